// Reads `emberglass.yaml`. A fault in one output is kept with that output, so that the others are still built.

import { YAML_FILE } from '../../formats/file-names.ts';
import type { Inputs } from '../../node/inputs.ts';
import { type Field, type Fields, schemaOf } from '../../options/fields.ts';
import { IMAGE_FIELDS } from '../../options/file-fields.ts';
import { check, isRecord, suggest } from '../../options/validate.ts';
import { EmberglassError, fail, failOption, inFile, type OptionPath, quote, underOption } from '../../pixels/errors.ts';
import { exporterOf } from '../../scene/exporters.ts';
import { type Flags, valuesOf } from '../../scene/flag-scene.ts';
import { parseScene } from '../../scene/scene-text.ts';
import { SHEET_FIELDS } from '../../scene/sheet-fields.ts';
import { EFFECT, EFFECT_KINDS, KINDS, type Kind, MEANINGS } from './kinds.ts';

/** What one line of `outputs` asks for. */
export interface Recipe {
  readonly kind: Kind;
  /** The values of the kind's `subject`. */
  readonly subject: Flags;
  readonly options: Flags;
  /** The keys of the options that came from the defaults. */
  readonly defaults: readonly string[];
}

export interface Entry {
  /** The output's name, perhaps with `{name}` in it. */
  readonly pattern: string;
  /** Throws if the entry is wrong. */
  recipe(): Recipe;
  /** The file and the line of one of its keys, of the default of that name, or else of the entry. */
  placeOf(key?: string): string;
}

const KIND_KEYS = ['preset', 'effect', 'scene', 'lighting'] as const;
/** These make tags, which only some formats hold. */
const TAGGING = ['phases', 'directions', 'variants'];
const EXAMPLE = 'as in "fx/torch.json: { preset: torch }"';

/** A bare value is a scene file, a picture or a preset's name. */
function longForm(written: unknown): Flags {
  if (isRecord(written)) return written;
  if (typeof written !== 'string') return fail(`expected a scene file or a set of keys, ${EXAMPLE}`);
  if (YAML_FILE.test(written) || /\.json$/i.test(written)) return { scene: written };
  return written.includes('.') ? { picture: written } : { preset: written };
}

function kindOf(keys: Flags): Kind {
  const [first, second] = KIND_KEYS.filter((key) => key in keys);
  if (second) failOption(second, `an output has one of ${KIND_KEYS.join(', ')}, and this one has ${first} too`);
  if (first === 'effect')
    return EFFECT_KINDS.get(underOption([first], () => check(EFFECT.schema, keys.effect))) as Kind;
  if (first) return KINDS[first];
  const stranger = Object.keys(keys).find((key) => !MEANINGS.has(key) && !(key in KINDS.convert.subject));
  if (stranger) failOption(stranger, `unknown key; ${suggest(stranger, KIND_KEYS)}`);
  const converts = Object.keys(keys).every((key) => key in KINDS.convert.subject || key in KINDS.convert.options);
  if (converts && ('picture' in keys || 'each' in keys)) return KINDS.convert;
  return fail(`it needs one of ${KIND_KEYS.join(', ')}, to say what to draw`);
}

function checkValue(key: string, value: unknown, field: Field): void {
  const fields = { [key]: field };
  check(schemaOf(fields), valuesOf({ [key]: value }, fields));
}

function fits(key: string, value: unknown, field: Field): boolean {
  try {
    checkValue(key, value, field);
    return true;
  } catch (error) {
    if (error instanceof EmberglassError) return false;
    throw error;
  }
}

/** The defaults that have a meaning for an output. */
function defaultsFor(pattern: string, keys: Flags, kind: Kind, defaults: Flags): Flags {
  const mayHavePicture = 'picture' in keys || 'each' in keys || kind === KINDS.scene;
  const applies = ([key, value]: [string, unknown]): boolean => {
    if (key in keys || !(key in kind.options) || !fits(key, value, kind.options[key])) return false;
    if (key in SHEET_FIELDS) return exporterOf(pattern)?.kind === 'sheet';
    if (TAGGING.includes(key)) return exporterOf(pattern)?.kind === 'sheet' || /\.ase(prite)?$/i.test(pattern);
    if (key in IMAGE_FIELDS || key === 'effectsOnly') return mayHavePicture;
    // A default `colors` is meant for flames. In lighting, that key lists the lamps' colors.
    return !(kind === KINDS.lighting && key === 'colors');
  };
  return Object.fromEntries(Object.entries(defaults).filter(applies));
}

function recipeOf(pattern: string, written: unknown, defaults: Flags): Recipe {
  const keys = longForm(written);
  const kind = kindOf(keys);
  const known = [...Object.keys(kind.subject), ...Object.keys(kind.options)];
  const stranger = Object.keys(keys).find((key) => !known.includes(key));
  if (stranger) failOption(stranger, `unknown key; ${suggest(stranger, known)}`);
  const among = (fields: Fields): Flags => Object.fromEntries(Object.entries(keys).filter(([key]) => key in fields));
  const subject = check<Flags>(schemaOf(kind.subject), among(kind.subject));
  if (kind.needsPicture && !subject.each && !subject.picture) fail(`${subject.effect} needs "picture" or "each"`);
  if (subject.each && subject.picture) failOption('each', 'this takes the place of picture, so leave out one of them');
  if (subject.each && !pattern.includes('{name}')) failOption('each', "put {name} in the output's name");
  if (!subject.each && pattern.includes('{name}'))
    fail('{name} needs "each", with the pictures to take the names from');
  const inherited = defaultsFor(pattern, keys, kind, defaults);
  return { kind, subject, options: { ...inherited, ...among(kind.options) }, defaults: Object.keys(inherited) };
}

/** Each default must be right for some command. */
function checkDefaults(defaults: Flags): void {
  for (const [key, value] of Object.entries(defaults)) {
    const fields = [...(MEANINGS.get(key) ?? failOption(key, `unknown key; ${suggest(key, [...MEANINGS.keys()])}`))];
    if (!fields.some((field) => fits(key, value, field))) checkValue(key, value, fields[0]);
  }
}

function setOfKeys(value: unknown, key: string): Flags {
  if (value === undefined || value === null) return {};
  return isRecord(value) ? value : failOption(key, `expected a set of keys, not ${quote(value)}`);
}

function topOf(written: unknown): Record<'defaults' | 'outputs', Flags> {
  if (!isRecord(written)) fail(`expected "outputs:", and under it a line for each file, ${EXAMPLE}`);
  const stranger = Object.keys(written).find((key) => !['$schema', 'defaults', 'outputs'].includes(key));
  if (stranger)
    failOption(
      stranger,
      `unknown key; ${exporterOf(stranger) ? 'indent it under "outputs:"' : suggest(stranger, ['defaults', 'outputs'])}`,
    );
  if (!('outputs' in written)) failOption('outputs', 'this is required');
  const defaults = setOfKeys(written.defaults, 'defaults');
  underOption(['defaults'], () => checkDefaults(defaults));
  return { defaults, outputs: setOfKeys(written.outputs, 'outputs') };
}

export function readBuildFile(name: string, inputs: Inputs): Entry[] {
  const { written, locate, lineOf } = parseScene(
    inFile(name, () => inputs.readText(name)),
    name,
  );
  try {
    const { defaults, outputs } = topOf(written);
    return Object.entries(outputs).map(([key, value]) => {
      const pattern = key.replaceAll('\\', '/');
      const pathOf = (option = ''): OptionPath =>
        option in defaults && !(isRecord(value) && option in value) ? ['defaults', option] : ['outputs', key, option];
      return {
        pattern,
        recipe: () => recipeOf(pattern, value, defaults),
        placeOf: (option) => `${name}:${lineOf(pathOf(option))}`,
      };
    });
  } catch (error) {
    throw locate(error);
  }
}

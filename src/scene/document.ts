// A scene or a preset as its file has it, and the schemas that check them.

import * as v from 'valibot';
import {
  choice,
  entriesOf,
  type Field,
  type Fields,
  flag,
  keyWithRole,
  number,
  required,
  schemaOf,
  text,
} from '../options/fields.ts';
import { IMAGE_FIELDS, picture, size } from '../options/file-fields.ts';
import { pairSchema, wordSchema } from '../options/motion-schema.ts';
import { expected, expectedUnquoted, isRecord, keyed, oneOf, type Schema, suggest } from '../options/validate.ts';
import { quote } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import type { Definition, Effects } from '../render/effect.ts';
import { PRESET_DOCUMENTS } from './presets/built-in.generated.ts';
import { SETTINGS } from './settings.ts';
import { type Edge, GROUP_FIELDS, HIDDEN, PRESET_LAYER_FIELDS } from './tree/nodes.ts';

export const SCENE_VERSION = 3;

/** It has one of `effect`, `group` and `preset`. */
export interface LayerDocument {
  effect?: string;
  group?: LayerDocument[];
  preset?: string;
  [key: string]: unknown;
}

/** Files are given by name. */
export interface SceneDocument {
  version: number;
  layers: LayerDocument[];
  [key: string]: unknown;
}

/** The keys that say how to read a picture stand beside it here, as well as inside `{ file }`. */
export const SCENE_FIELDS: Fields = {
  picture: picture('The first picture, whose palette the scene keeps'),
  ...IMAGE_FIELDS,
  ...SETTINGS,
};

/** An effect's keys in a scene file. */
export function layerFields({ fields }: Definition): Fields {
  return { ...fields, ...(keyWithRole(fields, 'overlay') && { tag: IMAGE_FIELDS.tag }) };
}

/** The name of a layer's effect, in any letter case. */
export const effectName = (layer: { effect?: unknown }): string => String(layer?.effect).trim().toLowerCase();

export const PRESET_NAMES: readonly string[] = Object.keys(PRESET_DOCUMENTS);

const isPresetName = (name: string): boolean => /[./\\]/.test(name) || PRESET_NAMES.includes(name.trim().toLowerCase());

/** A name with no dot or slash is one of ours. */
export const PRESET_FIELD: Field<string> = {
  kind: 'preset',
  about: "A built-in preset's name, or a preset file",
  hint: 'NAME|FILE',
  choices: PRESET_NAMES,
  required: true,
  schema: v.pipe(
    v.string(expected('the name of a preset or of its file')),
    v.check(isPresetName, ({ input }) => `there is no preset ${quote(input)}; ${suggest(input, PRESET_NAMES)}`),
  ),
};

const boxSide = (about: string): Field<number> => number(about, 1, LIMITS.side, true);

/** The keys that a layer has only in a preset. */
export const IN_PRESET_FIELDS = {
  minSize: boxSide("It is drawn only where the box's shorter side is at least this"),
  maxSize: boxSide("It is drawn only where the box's shorter side is at most this"),
  onlyIf: choice('It is drawn only where the preset is bold, or only where it is not', ['bold', 'flat']),
  ownColors: flag("The preset's `colors`, `color` and `outline` leave it alone"),
  sharesOutline: flag("With ownColors, it takes the preset's `outline` all the same"),
};

const EDGES = ['left', 'right', 'top', 'bottom'] as const;

const STRETCH = number('', 1, 100).schema as Schema<number>;
const STRETCHES = pairSchema(STRETCH, 'a number, or one for across and one for down', ['x', 'y']);

/** The keys of a preset file, beside `layers`. */
export const PRESET_FILE_FIELDS = {
  about: text('What it is, in a few words'),
  family: text('The heading that it is listed under', 'NAME'),
  size: required(size("Its own box. Its layers' lengths are those for this size, and are scaled with it")),
  pivot: { ...SETTINGS.pivot, about: 'The point in that box that its layers count from. By default the center' },
  frames: number('Its length. By default 24, or what its one-shots need', 2, LIMITS.frames, true),
  fps: SETTINGS.fps,
  plays: {
    ...SETTINGS.plays,
    about: 'Whether it plays once or loops. By default once if it has a one-shot',
    hint: '1|forever',
  },
  facing: { ...number('Where it points as it is drawn: 0 is up, and 90 is right', -360, 360), hint: 'DEG' },
  touches: {
    kind: 'list',
    about: 'The edges of its box that it stands on, or tiles across. It keeps a pixel clear of the others',
    hint: EDGES.join(','),
    schema: v.array(wordSchema(EDGES), expected('a list of edges, such as [bottom]')),
  } as Field<readonly Edge[]>,
  keepFlat: flag('It stays flat in a box of 24 pixels or less'),
  stretch: {
    kind: 'list',
    about:
      'How many times more it may be scaled one way than the other, or that for across and for down. By default 1, but a bold or small one fills its box',
    hint: 'N|X,Y',
    schema: oneOf([STRETCH, STRETCHES], (input) => (typeof input === 'number' ? STRETCH : STRETCHES)),
  } as Field<number | readonly [number, number]>,
  fits: choice("With sprite, its box is the first picture's figure, and it works on that", ['box', 'sprite']),
};

/** What `emberglass preset` and the editor start with, where they make a scene of a preset file. */
export const PRESET_START_FIELDS = {
  phases: SETTINGS.phases,
  directions: SETTINGS.directions,
  variants: SETTINGS.variants,
  style: SETTINGS.style,
  seed: GROUP_FIELDS.seed,
};

export const BOX_FIELD: Field = {
  kind: 'list',
  about:
    "Makes a group a preset that is written in place, and holds that preset's keys. The group then takes a preset's options",
  hint: '{ size, ... }',
  required: true,
  schema: schemaOf(PRESET_FILE_FIELDS),
};

export type LayerKind = 'effect' | 'group' | 'preset';

export function kindOf(layer: unknown): LayerKind {
  if (!isRecord(layer) || 'effect' in layer) return 'effect';
  return 'preset' in layer ? 'preset' : 'group' in layer ? 'group' : 'effect';
}

const layersSchema = (layer: Schema): Schema => v.array(layer, expected('a list of layers, each starting with "-"'));

/** Refuses a layer whose effect is none of these. */
function unknownLayerSchema(effects: Effects): Schema {
  return v.looseObject({ effect: wordSchema([...effects.keys()]) }, (issue) =>
    issue.expected === 'Object'
      ? expected('a layer such as { effect: fire }')(issue)
      : `this is required, unless the layer is a preset or a group; use one of ${[...effects.keys()].join(', ')}`,
  );
}

/** Any layer: an effect, a group or a preset. Each may have the `more` keys too. */
function layerSchema(effects: Effects, more: Fields = {}): Schema {
  const ofEffect = (effect: Definition): Schema =>
    keyed({
      effect: wordSchema([effect.name]),
      ...entriesOf({ ...layerFields(effect), ...effect.sceneFields, hidden: HIDDEN, ...more }),
    });
  const ofPreset = (): Schema => keyed(entriesOf({ preset: PRESET_FIELD, ...PRESET_LAYER_FIELDS, ...more }));
  const ofGroup = (): Schema => keyed({ group: layersSchema(layer), ...entriesOf({ ...GROUP_FIELDS, ...more }) });
  let inPreset: Schema | undefined;
  const ofBox = (): Schema => {
    inPreset ??= more === IN_PRESET_FIELDS ? layer : layerSchema(effects, IN_PRESET_FIELDS);
    return keyed({ group: layersSchema(inPreset), ...entriesOf({ box: BOX_FIELD, ...PRESET_LAYER_FIELDS, ...more }) });
  };
  const layer: Schema = v.lazy((input) => {
    // With no input, it is being written out as JSON Schema.
    if (input === undefined) return v.union([...[...effects.values()].map(ofEffect), ofPreset(), ofGroup(), ofBox()]);
    if (kindOf(input) === 'preset') return ofPreset();
    if (kindOf(input) === 'group') return 'box' in (input as object) ? ofBox() : ofGroup();
    const effect = effects.get(effectName(input as object));
    return effect ? ofEffect(effect) : unknownLayerSchema(effects);
  });
  return layer;
}

const version = v.picklist([1, 2, SCENE_VERSION], expectedUnquoted(expected(String(SCENE_VERSION))));

export function sceneSchema(effects: Effects): Schema {
  return keyed({
    $schema: v.optional(v.string()),
    version,
    ...entriesOf(SCENE_FIELDS),
    layers: v.optional(layersSchema(layerSchema(effects))),
  });
}

export function presetSchema(effects: Effects): Schema {
  return keyed({
    $schema: v.optional(v.string()),
    version: v.optional(version),
    ...entriesOf({ ...PRESET_FILE_FIELDS, ...PRESET_START_FIELDS }),
    layers: layersSchema(layerSchema(effects, IN_PRESET_FIELDS)),
  });
}

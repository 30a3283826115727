// The kinds of output that `emberglass.yaml` can list. Each is a command, and takes that command's options.

import * as v from 'valibot';
import { EFFECTS } from '../../effects/registry.ts';
import { choice, type Field, type Fields, keyWithRole, oneOrMany, required, text } from '../../options/fields.ts';
import type { Definition } from '../../render/effect.ts';
import { PRESET_FIELD } from '../../scene/document.ts';
import { convertMaker } from '../commands/convert.ts';
import { effectMaker } from '../commands/effect.ts';
import { lightingMaker } from '../commands/lighting.ts';
import { presetMaker } from '../commands/preset.ts';
import { renderMaker } from '../commands/render.ts';
import { fieldsWhere } from '../flags.ts';
import type { Maker } from '../job.ts';

export interface Kind {
  /** The keys that stand for the command's arguments, in their order. `each` may take the place of `picture`. */
  readonly args: readonly string[];
  /** The keys that say what to draw: `args`, and any others that are not flags of the command. */
  readonly subject: Fields;
  readonly options: Fields;
  readonly needsPicture?: boolean;
  make: Maker['make'];
}

const file = (about: string): Field<string> => {
  const plain = text(about, 'FILE');
  return { ...plain, schema: v.pipe(plain.schema, v.check(Boolean, 'expected the name of a file')) };
};
const files = (about: string): Field => ({ ...file(about), kind: 'list', schema: oneOrMany(file('').schema) });

export const EFFECT = required(choice('The effect to draw', [...EFFECTS.keys()]));
const PICTURES = {
  picture: file('Your picture'),
  each: files('Files, folders or patterns. There is an output for each picture, with {name} in its name'),
};

/** Flags that say where and how to write. An entry cannot give them. */
const NOT_OPTIONS = ['output', 'force', 'saveScene'];

function kind({ fields, make }: Maker, args: readonly string[], subject: Fields): Kind {
  return { args, subject, options: fieldsWhere(fields, (key) => !NOT_OPTIONS.includes(key)), make };
}

function effectKind(effect: Definition): Kind {
  const overlay = keyWithRole(effect.fields, 'overlay') && {
    overlay: required(file('The picture that is laid over yours')),
  };
  const name = required(choice(effect.about, [effect.name]));
  const subject = { effect: name, ...PICTURES, ...overlay };
  return {
    ...kind(effectMaker(effect), ['picture', 'overlay'], subject),
    needsPicture: Boolean(overlay) || !effect.standsAlone,
  };
}

export const KINDS: Readonly<Record<'preset' | 'scene' | 'lighting' | 'convert', Kind>> = {
  preset: kind(presetMaker(), ['preset', 'picture'], { preset: PRESET_FIELD, ...PICTURES }),
  scene: kind(renderMaker, ['scene', 'picture'], { scene: required(file('A scene file')), ...PICTURES }),
  lighting: kind(lightingMaker, ['lighting'], {
    lighting: required(files("The game's art, as files, folders or patterns. The output is its tables for Godot")),
  }),
  convert: kind(convertMaker, ['picture'], PICTURES),
};

export const EFFECT_KINDS: ReadonlyMap<string, Kind> = new Map(
  Array.from(EFFECTS, ([name, effect]) => [name, effectKind(effect)]),
);

export const ALL_KINDS: readonly Kind[] = [...Object.values(KINDS), ...EFFECT_KINDS.values()];

/** Each option, with the meanings that it has in one command or another. */
export const MEANINGS = new Map<string, Set<Field>>();
for (const [key, field] of ALL_KINDS.flatMap(({ options }) => Object.entries(options)))
  MEANINGS.set(key, (MEANINGS.get(key) ?? new Set()).add(field));

// A scene as its file has it, and the schema that checks one.

import * as v from 'valibot';
import { entriesOf, type Fields, flag, keyWithRole } from '../options/fields.ts';
import { IMAGE_FIELDS, picture } from '../options/file-fields.ts';
import { wordSchema } from '../options/motion-schema.ts';
import { expected, expectedUnquoted, keyed, type Schema } from '../options/validate.ts';
import type { Definition, Effects } from '../render/effect.ts';
import { SETTINGS } from './settings.ts';

export const SCENE_VERSION = 2;

export interface LayerDocument {
  effect: string;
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

export function layerSchema(effect: Definition): Schema {
  const fields = { ...layerFields(effect), ...effect.sceneFields, hidden: flag('Leaves the layer out') };
  return keyed({ effect: wordSchema([effect.name]), ...entriesOf(fields) });
}

/** Refuses a layer whose effect is none of these. */
export function unknownLayerSchema(effects: Effects): Schema {
  return v.looseObject({ effect: wordSchema([...effects.keys()]) }, (issue) =>
    issue.expected === 'Object'
      ? expected('a layer such as { effect: fire }')(issue)
      : `this is required; use one of ${[...effects.keys()].join(', ')}`,
  );
}

export function sceneSchema(layer: Schema): Schema {
  return keyed({
    $schema: v.optional(v.string()),
    version: v.picklist([1, SCENE_VERSION], expectedUnquoted(expected(String(SCENE_VERSION)))),
    ...entriesOf(SCENE_FIELDS),
    layers: v.optional(v.array(layer, expected('a list of layers, each starting with "-"'))),
  });
}

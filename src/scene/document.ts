import * as v from 'valibot';
import { EFFECTS } from '../effects/registry.ts';
import { entriesOf, type Fields, flag, picture, text } from '../options/fields.ts';
import { wordSchema } from '../options/motion-schema.ts';
import { check, expected, expectedUnquoted, isRecord, keyed, oneOf, type Schema } from '../options/validate.ts';
import { fail, failOption } from '../pixels/errors.ts';
import { checkLayerCount } from '../pixels/limits.ts';
import type { Definition } from '../render/effect.ts';
import { SETTINGS } from './settings.ts';

export const SCENE_VERSION = 1;

export interface LayerDocument {
  effect: string;
  [key: string]: unknown;
}

/** A scene as its file has it, with files by name. */
export interface SceneDocument {
  version: number;
  layers: LayerDocument[];
  [key: string]: unknown;
}

const TAG = { tag: text("Plays only this tag of an Aseprite file's frames", 'NAME') };

export const SCENE_FIELDS: Fields = {
  picture: picture('The first picture, whose palette the scene keeps'),
  ...TAG,
  ...SETTINGS,
};

/** An effect's keys in a scene file. */
export function layerFields({ fields }: Definition): Fields {
  return { ...fields, ...('picture' in fields && TAG) };
}

export function effectOf(layer: LayerDocument): Definition {
  return EFFECTS.get(layer.effect.trim().toLowerCase()) as Definition;
}

export function sceneSchema(): Schema {
  const named = wordSchema([...EFFECTS.keys()]);
  const common = entriesOf({ hidden: flag('Leaves the layer out') });
  const forms = new Map(
    [...EFFECTS].map(([name, effect]) => [
      name,
      keyed({ effect: wordSchema([name]), ...entriesOf(layerFields(effect)), ...common }),
    ]),
  );
  const unnamed = v.looseObject({ effect: named }, (issue) =>
    issue.expected === 'Object'
      ? expected('a layer such as { effect: fire }')(issue)
      : `this is required; use one of ${[...EFFECTS.keys()].join(', ')}`,
  );
  const layer = oneOf(
    [...forms.values()],
    (input) => (isRecord(input) && forms.get(String(input.effect).trim().toLowerCase())) || unnamed,
  );
  return keyed({
    $schema: v.optional(v.string()),
    version: v.literal(SCENE_VERSION, expectedUnquoted(expected(String(SCENE_VERSION)))),
    ...entriesOf(SCENE_FIELDS),
    layers: v.optional(v.array(layer, expected('a list of layers, each starting with "-"'))),
  });
}

/** Throws the first fault in a scene. It returns the scene as written, so that saving it changes nothing. */
export function checkScene(scene: unknown): SceneDocument {
  if (!isRecord(scene)) fail('not a scene: expected keys such as "version" and "layers"');
  if (typeof scene.version === 'number' && scene.version > SCENE_VERSION) {
    failOption(
      'version',
      `the scene is version ${scene.version}, and this emberglass reads version ${SCENE_VERSION}; upgrade emberglass`,
    );
  }
  const layers = scene.layers ?? [];
  if (Array.isArray(layers)) checkLayerCount(layers.length);
  check(sceneSchema(), { version: SCENE_VERSION, ...scene, layers });
  if (scene.version === undefined) failOption('version', `this is required; add "version: ${SCENE_VERSION}"`);
  return { ...scene, layers } as SceneDocument;
}

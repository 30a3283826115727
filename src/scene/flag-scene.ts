// The scene of one layer that a command's flags, or an element's attributes, stand for.

import { type Fields, keyWithRole } from '../options/fields.ts';
import { IMAGE_FIELDS } from '../options/file-fields.ts';
import { fromText } from '../options/option-text.ts';
import { underOption } from '../pixels/errors.ts';
import type { Definition } from '../render/effect.ts';
import { LIGHTING_KEYS } from '../render/lighting/fields.ts';
import { SCENE_FIELDS, SCENE_VERSION, type SceneDocument } from './document.ts';
import { presetScene } from './presets/scene.ts';
import { PRESET_LAYER_FIELDS } from './tree/nodes.ts';

/** An effect, or the name of a preset or of its file. */
export type Subject = Definition | string;

/** By key. Text is read as its field says. `picture` is the first picture, and `overlay` the one that a layer lays on it. */
export type Flags = Readonly<Record<string, unknown>>;

/** The flags that belong to the layer. Any other is the scene's. */
export function layerFlags(subject: Subject): Fields {
  const entries =
    typeof subject === 'string'
      ? Object.entries(PRESET_LAYER_FIELDS as Fields).filter(
          ([key]) => !(key in SCENE_FIELDS) && key !== 'hidden' && key !== 'stands',
        )
      : Object.entries(subject.fields).filter(([, { role }]) => role !== 'overlay' && role !== 'seed');
  return Object.fromEntries(entries);
}

/** The values given for these fields, as a scene file would have them. */
export function valuesOf(flags: Flags, fields: Fields): Record<string, unknown> {
  const given = Object.entries(flags).filter(([key, value]) => key in fields && value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [
      key,
      typeof value === 'string' ? underOption([key], () => fromText(fields[key], value)) : value,
    ]),
  );
}

/**
 * The flags that go to the layer. Two could also be the scene's: `bands` goes to a preset's flames unless there is light,
 * and a `speed` with a fraction goes to the scene, since a layer's is a whole number of turns in the loop.
 */
function ownFlags(subject: Subject, flags: Flags): Fields {
  const { speed, ...fields } = layerFlags(subject);
  const isLit = ['cast', ...LIGHTING_KEYS].some((key) => key !== 'bands' && flags[key] !== undefined);
  return {
    ...fields,
    ...(speed && !(Number(flags.speed) > 0 && Number(flags.speed) % 1) && { speed }),
    ...(typeof subject === 'string' && !isLit && { bands: PRESET_LAYER_FIELDS.bands }),
  };
}

export function sceneOfFlags(subject: Subject, flags: Flags): SceneDocument {
  const overlay = typeof subject === 'string' ? undefined : keyWithRole(subject.fields, 'overlay');
  // With no first picture, a tag can only be the overlay's.
  const fields = {
    ...ownFlags(subject, flags),
    ...(overlay && flags.picture === undefined && { tag: IMAGE_FIELDS.tag }),
  };
  const own = valuesOf(flags, fields);
  // Likewise, a grid can then only cut a shape's frames.
  const shape = typeof subject === 'string' ? undefined : keyWithRole(subject.fields, 'silhouette');
  const cuts =
    shape && flags.picture === undefined && /[./\\]/.test(String(own[shape])) ? valuesOf(flags, IMAGE_FIELDS) : {};
  if (shape && Object.keys(cuts).length) own[shape] = { file: own[shape], ...cuts };
  const settings = valuesOf(
    flags,
    Object.fromEntries(Object.entries(SCENE_FIELDS).filter(([key]) => !(key in fields || key in cuts))),
  );
  if (typeof subject === 'string') return presetScene(subject, own, settings);
  const layer = {
    effect: subject.name,
    ...(overlay && flags.overlay !== undefined && { [overlay]: flags.overlay }),
    ...own,
  };
  return { version: SCENE_VERSION, ...settings, layers: [layer] };
}

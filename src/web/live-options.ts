import type { Fields } from '../options/fields.ts';
import { type Assembled, partsOf } from '../scene/assemble.ts';
import type { Options, Scene } from '../scene/normalize.ts';
import { SETTINGS } from '../scene/settings.ts';
import type { Loaded } from './scene-loader.ts';

function plannedValues({ values }: Options, fields: Fields): unknown[] {
  return Object.entries(fields).map(([key, { live }]) => {
    if (live === 'always') return null;
    return live ? values[key] !== undefined : values[key];
  });
}

/** Scenes with the same shape differ only in options that can change while they play. */
export function shapeOf({ settings, files, layers }: Scene): string {
  const shapes = layers.map((layer) => [layer.effect.name, layer.hidden, plannedValues(layer, layer.effect.fields)]);
  return JSON.stringify([plannedValues(settings, SETTINGS), files, shapes]);
}

function copyLive(from: object, to: object, fields: Fields): void {
  for (const [key, field] of Object.entries(fields))
    if (field.live) Reflect.set(to, key, Reflect.get(from, key) ?? field.default);
}

/** Gives what is playing the live options of a scene of the same shape. */
export function copyLiveOptions({ scene, assets }: Loaded, playing: Assembled): void {
  const { settings, layers } = partsOf(scene, assets);
  copyLive(settings, playing.loop.lighting, SETTINGS);
  for (const [index, layer] of layers.entries()) copyLive(layer, playing.layers[index], layer.effect.fields);
}

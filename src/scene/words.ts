import { keyWithRole } from '../options/fields.ts';
import type { Assets, PresetFile } from './asset.ts';
import { allLayers, type SceneLayer } from './normalize.ts';

/** The words of a layer, if it has any. */
export function textOf({ effect, values }: SceneLayer): string {
  return String(values[keyWithRole(effect?.fields ?? {}, 'text') ?? ''] ?? '');
}

interface Layered {
  readonly layers: readonly SceneLayer[];
}

/** The layers that are not hidden. With `assets`, those in the user's presets are among them. */
export function shownLayers({ layers }: Layered, assets?: Assets): SceneLayer[] {
  return allLayers(layers)
    .filter(({ hidden }) => !hidden)
    .flatMap((layer) => {
      const file = layer.files.find(({ kind }) => kind === 'preset');
      const preset = file && (assets?.(file) as PresetFile | undefined);
      return [layer, ...(preset ? shownLayers(preset.scene, preset.assets) : [])];
    });
}

/** All the words that a scene shows. */
export function wordsOf(scene: Layered, assets?: Assets): string {
  return shownLayers(scene, assets)
    .flatMap((layer) => textOf(layer) || [])
    .join(' ');
}

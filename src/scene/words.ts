import { keyWithRole } from '../options/fields.ts';
import { allLayers, type Scene, type SceneLayer } from './normalize.ts';

/** The words of a layer, if it has any. */
export function textOf({ effect, values }: SceneLayer): string {
  return String(values[keyWithRole(effect?.fields ?? {}, 'text') ?? ''] ?? '');
}

/** All the words that a scene shows. */
export function wordsOf(scene: Scene): string {
  return allLayers(scene.layers)
    .flatMap((layer) => (layer.hidden ? [] : textOf(layer) || []))
    .join(' ');
}

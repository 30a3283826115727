// The settings that all of a scene's lights share.

import { LIGHTING_KEYS } from '../../render/lighting/fields.ts';
import { project } from './history.ts';
import { optionOf, type SceneOption } from './option.ts';
import { effectOf } from './project.ts';

/** Each is changed where it is written: in the scene, or else in the last light that gives it. */
export function lightingOptions(): SceneOption[] {
  const { scene, layerIds } = project.value;
  return LIGHTING_KEYS.map((key) => {
    const giver = scene.layers.findLastIndex(
      (layer) => !layer.hidden && layer[key] !== undefined && effectOf(layer).fields[key].shorthand,
    );
    return optionOf(scene[key] === undefined ? layerIds[giver] : undefined, key);
  });
}

export const canBeLit = (): boolean => project.value.scene.layers.some((layer) => effectOf(layer).light);

// A light may give the scene's lighting keys. They move to the scene once, when it is read.

import { isMoving } from '../../options/motion.ts';
import { LIGHTING_KEYS, type LightingKey, RELIEF_KEYS } from './fields.ts';

type Keys = Readonly<Record<string, unknown>>;

/** The keys on a light that are the scene's. */
export const sceneKeysOn = (light: Keys): LightingKey[] =>
  LIGHTING_KEYS.filter((key) => light[key] !== undefined && !(light.ownRelief && RELIEF_KEYS.includes(key)));

/** The scene's lighting keys. The scene's own value wins, and otherwise that of the last light that gives one. */
export function hoistedLighting(scene: Keys, lights: readonly Keys[]): Record<string, unknown> {
  const hoisted: Record<string, unknown> = {};
  for (const light of lights) for (const key of sceneKeysOn(light)) hoisted[key] = light[key];
  // An ambient that flickers goes by the seed of the light that gave it.
  const seed = lights.findLast(({ ambient }) => ambient !== undefined)?.seed;
  if (seed && scene.ambient === undefined && isMoving(hoisted.ambient) && 'flicker' in hoisted.ambient)
    hoisted.ambientSeed ??= seed;
  for (const key of LIGHTING_KEYS) if (scene[key] !== undefined) hoisted[key] = scene[key];
  return hoisted;
}

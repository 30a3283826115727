import { NIGHT_KEYS } from '../render/lighting/fields.ts';
import { givesLight } from '../render/lighting/is-lit.ts';
import type { Assets } from './asset.ts';
import { allLayers, type Options, type Scene, type SceneLayer } from './normalize.ts';
import { shownLayers } from './words.ts';

const isLamp = ({ effect, values }: SceneLayer): boolean => givesLight({ effect, options: values });
const isNightKey = (key: string): boolean => NIGHT_KEYS.some((each) => each === key);

/** The scene's settings as they are drawn. Hiding its last lamp hides its night too. */
export function shownSettings(scene: Scene, assets: Assets): Options {
  const { settings, layers } = scene;
  if (!allLayers(layers).some(isLamp) || shownLayers(scene, assets).some(isLamp)) return settings;
  return {
    values: Object.fromEntries(Object.entries(settings.values).filter(([key]) => !isNightKey(key))),
    files: settings.files.filter(({ key }) => !isNightKey(key)),
  };
}

import { SCENE_VERSION, type SceneDocument } from '../document.ts';

type Keys = Readonly<Record<string, unknown>>;

/**
 * The scene that draws one preset. Over a picture, `size` is the preset's box; alone, it is the canvas, which the preset
 * fills, as it does any number of `frames`.
 */
export function presetScene(preset: string, own: Keys = {}, { size, ...settings }: Keys = {}): SceneDocument {
  const isAlone = settings.picture === undefined;
  const fills = isAlone && settings.frames !== undefined && own.start === undefined;
  const sized = size === undefined ? {} : { size };
  return {
    version: SCENE_VERSION,
    ...settings,
    ...(isAlone && sized),
    layers: [{ preset, ...(fills && { end: 1 }), ...(!isAlone && sized), ...own }],
  };
}

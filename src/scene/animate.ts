import { isArt } from '../options/file-fields.ts';
import { fail } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import type { Layer } from '../render/effect.ts';
import { choosePalette } from './choose-palette.ts';
import { compile } from './compile.ts';
import { draft } from './draft.ts';
import { layOut } from './layout.ts';
import { createLoop, type Loop } from './loop.ts';
import type { Settings } from './settings.ts';
import { gatherWants } from './wants.ts';

/** Plans a scene's canvas, timing, palette and tables. With `null` for a picture, the layers draw on an empty canvas. */
export function animate(art: Art | null, layers: readonly Layer[], settings: Settings = {}): Loop {
  if (art && !isArt(art)) fail('expected a decoded picture, or null');
  const layout = layOut(art, layers, settings);
  const scene = draft(layout);
  return createLoop(compile(scene, choosePalette(gatherWants(scene), layout)));
}

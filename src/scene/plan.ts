import { isArt } from '../options/file-fields.ts';
import { fail } from '../pixels/errors.ts';
import { choosePalette } from './choose-palette.ts';
import { compile, type Plan } from './compile.ts';
import { draft } from './draft.ts';
import { type Layout, layOut, type Parts } from './layout.ts';
import { withTurnedFits } from './presets/turned-fit.ts';
import { withRoom } from './room.ts';
import { gatherWants } from './wants.ts';

/** Where and when everything is, on the canvas that it will have. */
export function finalLayout(parts: Parts): Layout {
  if (parts.art && !isArt(parts.art)) fail('expected a decoded picture, or null');
  return withRoom(withTurnedFits(layOut(parts)));
}

/** Builds a layout's layers, its palette and its tables. Those in `widened` get tables for every opacity. */
export function planOf(layout: Layout, widened?: ReadonlySet<number>): Plan {
  const scene = draft(layout, widened);
  return compile(scene, choosePalette(gatherWants(scene), layout));
}

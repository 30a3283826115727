// The `outline` option: a line round whatever a layer has stamped, to match art that has outlines.

import { Box } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import { colorOf, type Filled } from '../../options/fields.ts';
import type { BoundedTrack } from '../../options/track.ts';
import type { Context } from '../context.ts';
import type { OUTLINE_FIELDS } from '../fields.ts';
import type { TablePass } from '../pass.ts';
import { Scratch } from '../scratch.ts';
import { levelPass } from './level-pass.ts';
import type { LevelPlane } from './level-plane.ts';

/** The pass that outlines finished `levels`, if the layer asks for it. The area that they cover must leave it a pixel. */
export function outlinePasses(
  context: Context,
  { outline }: Filled<typeof OUTLINE_FIELDS>,
  levels: LevelPlane,
  opacity?: BoundedTrack,
): TablePass[] {
  if (outline === undefined) return [];
  const wanted = [colorOf(outline)];
  const line = new Scratch(context.workspace);
  const box = new Box();
  const pass = levelPass(context, { wanted, inPalette: () => wanted }, opacity, (table) => {
    const { shown, area, plane } = levels;
    if (shown.empty) return;
    line.cover(area);
    box.set(shown.left - 1, shown.top - 1, shown.width + 2, shown.height + 2);
    box.clip(area.left, area.top, area.width, area.height);
    const from = plane.at(box.left - levels.left, box.top - levels.top);
    kernels().findOutline(line.plane.at(0, 0), line.plane.stride, from, plane.stride, box.width, box.height);
    table.apply(context.screen, line.plane, box.left, box.top, box);
  });
  return [pass];
}

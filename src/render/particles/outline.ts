// The `outline` option: a line round whatever a layer has stamped, to match art that has outlines.

import { Box } from '../../kernels/plane.ts';
import { colorOf } from '../../options/fields.ts';
import type { BoundedTrack } from '../../options/track.ts';
import { sameSize } from '../../pixels/bitmap.ts';
import { Depths, PIXEL } from '../bold/depths.ts';
import type { Context, OutlinedLevels } from '../context.ts';
import { type Outlined, outlineOf } from '../fields.ts';
import type { TablePass } from '../pass.ts';
import { Scratch } from '../scratch.ts';
import { levelPass } from './level-pass.ts';
import type { LevelPlane } from './level-plane.ts';

/** The line round some levels. It may lie outside their area, so that it closes where they are cut off. */
class Line extends Scratch {
  readonly area = new Box();
  private readonly depths = new Depths();

  find({ plane, shown, used, left, top }: LevelPlane, width: number, screen: Box): void {
    const { area, depths } = this;
    area.set(shown.left - width, shown.top - width, shown.width + 2 * width, shown.height + 2 * width);
    this.cover(area);
    this.touch(0, 0, area.width, area.height);
    const { bytes, stride } = this.plane;
    const levels = plane.bytes;
    // What lies past the canvas's edge counts too, so that the line of a tile joins up.
    const first = shown.left === screen.left ? Math.max(area.left, left + used.left) : shown.left;
    const last = shown.right === screen.right ? Math.min(area.right, left + used.right) : shown.right;
    for (let y = shown.top; y < shown.bottom; y++)
      for (let x = first; x < last; x++)
        bytes[(y - area.top) * stride + x - area.left] = levels[(y - top) * plane.stride + x - left];
    depths.measure(this, true);
    const furthest = width * PIXEL + (width > 2 ? 1 : 0);
    for (let y = 0; y < area.height; y++) {
      for (let x = 0, row = depths.rowOf(y); x < area.width; x++) {
        const distance = depths.cells[row + x];
        bytes[y * stride + x] = distance > 0 && distance <= furthest ? 1 : 0;
      }
    }
    area.clip(screen.left, screen.top, screen.width, screen.height);
  }

  /** Leaves out what lies on another layer's pixels, so that the two have one line round them. */
  spare({ plane, shown, left, top }: OutlinedLevels['levels']): void {
    const { area } = this;
    const { bytes, stride } = this.plane;
    const levels = plane.bytes;
    for (let y = Math.max(area.top, shown.top); y < Math.min(area.bottom, shown.bottom); y++)
      for (let x = Math.max(area.left, shown.left); x < Math.min(area.right, shown.right); x++)
        if (levels[(y - top) * plane.stride + x - left]) bytes[(y - this.top) * stride + x - this.left] = 0;
  }
}

/** The pass that outlines finished `levels`, if the layer asks for it. The layer's bounds must leave it room. */
export function outlinePasses(
  context: Context,
  layer: Outlined & { readonly at?: unknown },
  levels: LevelPlane,
  opacity?: BoundedTrack,
): TablePass[] {
  if (layer.outline === undefined) return [];
  const wanted = [colorOf(layer.outline)];
  const width = outlineOf(layer);
  const line = new Line(context.workspace);
  const screen = new Box().set(0, 0, context.screen.width, context.screen.height);
  // What stands in a preset that fills the canvas stops short of the bottom edge, so that its line closes.
  const stands = layer.at !== undefined && context.box !== undefined && sameSize(context.box, context.screen);
  const own: OutlinedLevels = { screen: context.screen, levels, moment: undefined };
  const under = context.outlines?.filter((other) => other.screen === own.screen) ?? [];
  context.outlines?.push(own);
  const pass = levelPass(context, { wanted, inPalette: () => wanted }, opacity, (table, moment) => {
    own.moment = moment;
    if (stands) levels.shown.bottom = Math.min(levels.shown.bottom, screen.bottom - width);
    if (levels.shown.empty) return;
    line.find(levels, width, screen);
    for (let i = 0; i < under.length; i++) if (under[i].moment === moment) line.spare(under[i].levels);
    table.apply(context.screen, line.plane, line.left, line.top, line.area);
  });
  return [pass];
}

/** Widens a layer's bounds to hold its outline. */
export const withOutline = (box: Box, width: number): Box =>
  box.empty ? box : box.set(box.left - width, box.top - width, box.width + 2 * width, box.height + 2 * width);

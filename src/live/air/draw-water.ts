// Water on the plane. addons/emberglass/shaders/air.gdshaderinc has the same whole numbers.

import { HIGHEST_REFLECTED, swayed, swayOf } from '../../effects/mirror/surface.ts';
import { FAR, GROUND, WATER } from '../../kernels/constants.ts';
import { Box } from '../../kernels/plane.ts';
import { ACROSS, TINT, UP } from './air-plane.ts';
import { type Frame, TURN_SPEED } from './draw-air.ts';
import type { WaterLook } from './effects.ts';
import { TILES } from './tiles.ts';

/** The share of white in a glint. */
export const GLINT_SHARES = [0.42];
const WHITE = 0xffffff;
/** From the side, water reflects down to this depth. */
export const DEEPEST_REFLECTION = 112;

const wet = new Box();
/** For each column, the row at which its water starts, or `DRY`. */
let lines = new Int32Array(0);
const DRY = 1 << 30;

/** Finds the box round the water in view, and gives it its glints. */
function findWater(frame: Frame, hasGlints: boolean): boolean {
  const { plane, surfaces } = frame;
  const { view, data } = plane;
  const { kinds } = surfaces;
  const tile = TILES.glints;
  const glints = tile.at(frame);
  const glint = plane.addTints(WHITE, 256, GLINT_SHARES) + 1;
  let left = view.right;
  let right = view.left;
  let top = view.bottom;
  let bottom = view.top;
  for (let y = view.top; y < view.bottom; y++) {
    const surface = (y - surfaces.top) * surfaces.stride - surfaces.left;
    const inTile = (y & (tile.height - 1)) * tile.width;
    const line = plane.lineAt(y);
    for (let x = view.left; x < view.right; x++) {
      if (kinds[surface + x] !== WATER) continue;
      if (x < left) left = x;
      if (x >= right) right = x + 1;
      if (y < top) top = y;
      bottom = y + 1;
      if (hasGlints && glints[inTile + (x & (tile.width - 1))]) data[line + x * 4 + TINT] = glint;
    }
  }
  return left < right && plane.enter(wet.set(left, top, right - left, bottom - top));
}

/** From above: mirrors each thing about its foot. Lower rows are done later, and so hide what is behind them. */
function reflectFeet({ plane, surfaces }: Frame, ripple: number, turn: number): void {
  const { view, data } = plane;
  const { kinds, heights, stride } = surfaces;
  const reach = (ripple >> 4) + 1;
  const right = Math.min(view.right, wet.right + reach);
  for (let from = Math.max(view.top, wet.top - 2 * HIGHEST_REFLECTED); from < wet.bottom; from++) {
    const surface = (from - surfaces.top) * stride - surfaces.left;
    for (let column = Math.max(view.left, wet.left - reach); column < right; column++) {
      const height = heights[surface + column];
      if (height === 0 || height > HIGHEST_REFLECTED) continue;
      const up = 2 * height - 1;
      const y = from + up;
      if (y < wet.top || y >= wet.bottom) continue;
      const across = swayed(swayOf(y, turn), ripple, height);
      const x = column - across;
      if (x < wet.left || x >= wet.right || kinds[surface + up * stride + x] !== WATER) continue;
      data[plane.lineAt(y) + x * 4 + ACROSS] = across;
      data[plane.lineAt(y) + x * 4 + UP] = up;
    }
  }
}

/** From the side: mirrors all about the water's top edge. What stands in the water does not move that edge. */
function reflectLine({ plane, surfaces }: Frame, ripple: number, turn: number): void {
  const { data, view } = plane;
  if (lines.length < wet.width) lines = new Int32Array(view.width);
  lines.fill(DRY);
  for (let y = wet.top; y < wet.bottom; y++) {
    const surface = (y - surfaces.top) * surfaces.stride - surfaces.left;
    const line = plane.lineAt(y);
    const sway = swayOf(y, turn);
    for (let x = wet.left; x < wet.right; x++) {
      const kind = surfaces.kinds[surface + x];
      if (kind === GROUND || kind === FAR) lines[x - wet.left] = DRY;
      if (kind !== WATER) continue;
      lines[x - wet.left] = Math.min(lines[x - wet.left], y);
      const depth = y - lines[x - wet.left];
      // The top of the view is no line, since there is nothing to show above it.
      if (depth >= DEEPEST_REFLECTION || y - depth <= view.top) continue;
      data[line + x * 4 + ACROSS] = swayed(sway, ripple, depth);
      data[line + x * 4 + UP] = Math.min(y - view.top, 2 * depth + 1 + ((depth * 3) >> 4));
    }
  }
}

export function drawWater(look: WaterLook, isFromSide: boolean, frame: Frame): void {
  const ripple = Math.round(look.ripple * 16);
  if (!findWater(frame, ripple > 0)) return;
  frame.plane.moved.include(wet);
  frame.plane.tints[3] = Math.min(255, Math.round(look.opacity * 256));
  (isFromSide ? reflectLine : reflectFeet)(frame, ripple, (frame.time * TURN_SPEED) & 255);
}

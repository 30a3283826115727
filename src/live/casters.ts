// Sprites that cast shadows.

import type { Box, Plane } from '../kernels/plane.ts';
import type { Point } from '../options/motion.ts';
import { modulo } from '../pixels/math.ts';
import { measure } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Bitmap } from '../pixels/types.ts';
import { asArt, type GameArt } from './game-art.ts';
import { columnOf, rowOf } from './pixel-of.ts';

/** A sprite that is a wall wherever it is at least half opaque. Any of this may be changed between frames. */
export interface Caster {
  picture: GameArt;
  /** Its top left corner in the world. */
  at: Point;
  frame: number;
  /** Mirrors it from left to right. */
  flip: boolean;
}

const outlines = new WeakMap<GameArt, Bitmap[]>();

/** For each frame, 255 where light gets by. */
export function openingsOf(picture: GameArt): Bitmap[] {
  const known = outlines.get(picture);
  if (known) return known;
  const art = asArt(picture);
  const frames = art.frames.map((_, frame) => measure(art, frame, (color) => (alpha(color) < 128 ? 255 : 0)));
  outlines.set(picture, frames);
  return frames;
}

function shownBy({ picture, frame }: Caster): Bitmap {
  const frames = openingsOf(picture);
  return frames[modulo(frame | 0, frames.length)];
}

/** Whether the caster is a wall at this pixel. */
export function covers(caster: Caster, x: number, y: number): boolean {
  const column = x - columnOf(caster.at);
  const row = y - rowOf(caster.at);
  const { width, height } = caster.picture;
  if (column < 0 || row < 0 || column >= width || row >= height) return false;
  return shownBy(caster).data[row * width + (caster.flip ? width - 1 - column : column)] === 0;
}

/** Zeroes the caster's pixels in `floor`, whose top left holds `bounds` of the world. */
export function stand(caster: Caster, floor: Plane, bounds: Box): void {
  const x = columnOf(caster.at) - bounds.left;
  const y = rowOf(caster.at) - bounds.top;
  const { width, height, data } = shownBy(caster);
  const { bytes, stride } = floor;
  const right = Math.min(width, bounds.width - x);
  for (let row = Math.max(0, -y); row < Math.min(height, bounds.height - y); row++)
    for (let column = Math.max(0, -x); column < right; column++)
      bytes[(y + row) * stride + x + column] &= data[row * width + (caster.flip ? width - 1 - column : column)];
}

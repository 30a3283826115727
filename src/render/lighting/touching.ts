import { sum } from '../../pixels/math.ts';
import type { Context } from '../context.ts';

/** About this many pixels of a picture are looked at. */
const MOST_COUNTED = 400_000;
/** A color's edges with this many others are enough to keep its shapes. */
const MOST_NEIGHBORS = 10;
/** Large areas are compared even if an outline parts them, as mortar parts bricks. This is how much that counts. */
const IN_SIGHT = 1;

export interface Touching {
  readonly area: number;
  /** The weightiest first, each with the other slot's place in the list. */
  readonly edges: readonly (readonly [other: number, weight: number])[];
}

/** For each of `slots`, how much of the picture it covers and which others it touches. A photo has no such shapes. */
export function touching(context: Context, movedSlots: Uint8Array, slots: readonly number[]): Touching[] {
  const art = context.picture?.art;
  const pairs = new Uint32Array(256 * 256);
  if (art?.palette) {
    const { width, height, frames, palette } = art;
    const moved = palette.map(
      (color, slot) => movedSlots[context.palette[slot] === color ? slot : Math.max(0, context.palette.indexOf(color))],
    );
    const stride = Math.ceil((width * height * frames.length) / MOST_COUNTED);
    for (let line = 0; line < height * frames.length; line += stride) {
      const pixels = frames[Math.floor(line / height)];
      const row = (line % height) * width;
      const below = Math.min(row + width, pixels.length - width);
      for (let x = 0; x < width; x++) {
        const own = moved[pixels[row + x]] * 256;
        pairs[own + moved[pixels[row + Math.min(x + 1, width - 1)]]]++;
        pairs[own + moved[pixels[below + x]]]++;
      }
    }
  }
  const counts = slots.map((slot) => slots.map((other) => pairs[slot * 256 + other] + pairs[other * 256 + slot]));
  const areas = counts.map((row) => 1 + sum(row) / 4);
  // The outline of a broad shape says more than a line of texture that is as long.
  const breadths = counts.map((row, index) => Math.sqrt(1 + areas[index] / (1 + sum(row) - row[index])));
  const inSight = IN_SIGHT / sum(areas);
  return counts.map((row, index) => ({
    area: areas[index],
    edges: row
      .map(
        (count, other) =>
          [other, count * breadths[index] * breadths[other] + areas[index] * areas[other] * inSight] as const,
      )
      .filter(([other, weight]) => other !== index && weight > 0)
      .sort((p, q) => q[1] - p[1])
      .slice(0, MOST_NEIGHBORS),
  }));
}

// The light around pixels that shine by themselves. A large patch reaches further than a speck.

import { SPILL_REACH } from '../kernels/constants.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import type { Bitmap } from '../pixels/types.ts';

export { SPILL_REACH };

/** The most that the weights of the glows around a pixel add up to. */
const ALL_AROUND = (SPILL_REACH + 1) ** 4;
const STRONGEST = 110;

/** The level for each eighth of that sum. */
export const SPILL_LEVELS = Uint8Array.from({ length: ALL_AROUND / 8 + 1 }, (_, eighths) =>
  Math.min(STRONGEST, Math.floor(Math.sqrt(44 * Math.max(0, eighths - 2)))),
);

/** The levels around the pixels that are not 0. */
export function spillOf({ width, height, data }: Bitmap): Bitmap {
  const across = new Uint8Array(data.length);
  const near = new Uint16Array(data.length);
  const spill = createBitmap({ width, height });
  for (let i = 0; i < data.length; i++) {
    if (!data[i]) continue;
    const x = i % width;
    for (let dx = -Math.min(x, SPILL_REACH); dx <= Math.min(width - 1 - x, SPILL_REACH); dx++)
      across[i + dx] += SPILL_REACH + 1 - Math.abs(dx);
  }
  for (let i = 0; i < data.length; i++) {
    if (!across[i]) continue;
    const y = Math.floor(i / width);
    for (let dy = -Math.min(y, SPILL_REACH); dy <= Math.min(height - 1 - y, SPILL_REACH); dy++)
      near[i + dy * width] += across[i] * (SPILL_REACH + 1 - Math.abs(dy));
  }
  for (let i = 0; i < data.length; i++) spill.data[i] = SPILL_LEVELS[near[i] >> 3];
  return spill;
}

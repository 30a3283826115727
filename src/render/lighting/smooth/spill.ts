import { createBitmap } from '../../../pixels/bitmap.ts';
import type { Bitmap } from '../../../pixels/types.ts';

/** How far light spills from a single pixel, and from a patch that fills the square of `NEAR` around it. */
const LEAST_REACH = 2.5;
const MOST_REACH = 9;
const NEAR = 3;
/** The level right beside a glowing pixel. It is under that of full light. */
const STRONGEST = 150;

/** The light around the pixels that are set. A large patch reaches further than a speck. */
export function spillFrom({ width, height, data }: Bitmap): Bitmap {
  const spill = createBitmap({ width, height });
  const around = (x: number, y: number, reach: number, visit: (i: number, distance: number) => void): void => {
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
      for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
        visit(row * width + column, Math.sqrt((column - x) ** 2 + (row - y) ** 2));
      }
    }
  };
  data.forEach((isSet, i) => {
    if (!isSet) return;
    spill.data[i] = STRONGEST;
    if (data[i - 1] && data[i + 1] && data[i - width] && data[i + width]) return;
    const [x, y] = [i % width, Math.floor(i / width)];
    let company = 0;
    around(x, y, NEAR, (near) => {
      if (data[near]) company++;
    });
    const reach = LEAST_REACH + (MOST_REACH - LEAST_REACH) * Math.min(1, company / (2 * NEAR * (NEAR + 1)));
    around(x, y, Math.floor(reach), (near, distance) => {
      const left = Math.max(0, 1 - (distance - 1) / reach);
      spill.data[near] = Math.max(spill.data[near], Math.round(STRONGEST * Math.min(1, left * left)));
    });
  });
  return spill;
}

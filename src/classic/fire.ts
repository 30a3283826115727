// Shaun Dore's fire (FXFEU, 1997), as its published listing runs.
// The bottom row is random embers. Every other pixel becomes the average of four neighbors, three of them below it,
// so heat drifts up; and then loses 1, so it dies out.

import { borlandC } from './random.ts';
import { createDac, type Options, type Program, WIDTH } from './vga.ts';

/** Black to red, and then on toward yellow. */
export function fireDac(): Uint8Array {
  return createDac((index) => (index < 192 ? [(index * 63) / 192, 0, 0] : [63, index / 2 - 64, 0]));
}

export function fire({ seed }: Options): Program {
  const random = borlandC(seed);
  return {
    dac: fireDac(),
    step(screen) {
      // Column by column and in place, so a pixel sees some neighbors of this frame and some of the last.
      for (let x = 5; x <= 314; x++) {
        for (let y = 125; y <= 198; y++) {
          const at = y * WIDTH + x;
          const below = at + WIDTH;
          const average = (screen[below - 1] + screen[below + 1] + screen[at - WIDTH] + screen[below]) >> 2;
          const heat = y === 198 ? random(135) + 120 : average;
          screen[at] = Math.max(0, heat - 1);
        }
      }
    },
  };
}

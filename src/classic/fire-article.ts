// The same tutorial's fire as its prose describes it, which is not quite what its listing does.
// The prose gives no palette values, so this borrows the listing's.

import { fireDac } from './fire.ts';
import { borlandC } from './random.ts';
import { HEIGHT, type Options, type Program, WIDTH } from './vga.ts';

/** Off either side is cold. Below the screen, the last row goes on. */
function pixel(screen: Uint8Array, x: number, y: number): number {
  return x < 0 || x >= WIDTH ? 0 : screen[Math.min(y, HEIGHT - 1) * WIDTH + x];
}

export function fireArticle({ seed }: Options): Program {
  const random = borlandC(seed);
  return {
    dac: fireDac(),
    step(screen) {
      for (let x = 0; x < WIDTH; x++) {
        for (let y = 130; y < HEIGHT; y++) {
          const sum =
            pixel(screen, x - 1, y) + pixel(screen, x + 1, y) + pixel(screen, x, y + 1) + pixel(screen, x, y + 2);
          const heat = y === HEIGHT - 1 ? random(100) + 100 : sum >> 2;
          screen[y * WIDTH + x] = Math.max(0, heat - 1);
        }
      }
    },
  };
}

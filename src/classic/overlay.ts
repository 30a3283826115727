// The idea that transparency and the flashlight share: when the palette is one ramp, a pixel's number is its
// brightness, so multiplying two numbers lays one picture over the other.

import { createDac, HEIGHT, type Options, type Program, WIDTH } from './vga.ts';

export const SIDE = 128;
/** The overlay's value that lets all of the background through. */
export const CLEAR = 63;

/** Lays `overlay` on the XOR pattern. Everywhere else is multiplied by `outside`. */
export function multiplyOverlay(overlay: Uint8Array, outside: number, shades: Options['shades']): Program {
  return {
    // 256 shades fill the palette with each red four times. 64 leave the rest of it free for other art.
    dac: createDac((index) => [shades === 256 ? index / 4 : index < 64 ? index : 0, 0, 0]),
    step(screen, left, top) {
      for (let y = 0; y < HEIGHT; y++) {
        for (let x = 0; x < WIDTH; x++) {
          const covered = x >= left && x < left + SIDE && y >= top && y < top + SIDE;
          const factor = covered ? overlay[(y - top) * SIDE + x - left] : outside;
          const brightness = Math.trunc((((x ^ y) & 255) * factor) / CLEAR);
          screen[y * WIDTH + x] = shades === 64 ? brightness >> 2 : brightness;
        }
      }
    },
  };
}

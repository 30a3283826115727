// A flashlight is the same pane with another picture: a ball that darkens toward its rim, with black all around.

import { CLEAR, multiplyOverlay, SIDE } from './overlay.ts';
import type { Options, Program } from './vga.ts';

const RADIUS = SIDE / 2;

export function flashlight({ shades }: Options): Program {
  const ball = new Uint8Array(SIDE * SIDE);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const inside = RADIUS ** 2 - (x - RADIUS) ** 2 - (y - RADIUS) ** 2;
      ball[y * SIDE + x] = Math.max(0, (CLEAR * inside) / RADIUS ** 2);
    }
  }
  return multiplyOverlay(ball, 0, shades);
}

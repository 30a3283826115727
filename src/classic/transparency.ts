// A pane of frosted glass: each of its pixels lets through 40 to 49 parts in 63 of what is behind it.

import { CLEAR, multiplyOverlay, SIDE } from './overlay.ts';
import { borlandPascal } from './random.ts';
import type { Options, Program } from './vga.ts';

export function transparency({ seed, shades }: Options): Program {
  const random = borlandPascal(seed);
  const pane = Uint8Array.from({ length: SIDE * SIDE }, () => random(10) + 40);
  return multiplyOverlay(pane, CLEAR, shades);
}

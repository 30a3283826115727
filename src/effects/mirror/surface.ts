// What water does wherever it lies: it sways, it glints, and it shows what stands by it about that thing's own foot.

import { modulo, sequence } from '../../pixels/math.ts';
import type { Size } from '../../pixels/types.ts';
import { GOLDEN, roll, wave } from '../../render/particles/chance.ts';
import type { DrawLevels } from '../fog/banks.ts';
import { WAVE } from '../haze/shimmer.ts';

/** Nothing higher than this is reflected. */
export const HIGHEST_REFLECTED = 96;
/** One glint to so many pixels of water. */
const GLINT_AREA = 260;

/** From -768 to 768: how a row of the world sways. `turn` goes from 0 to 255 in a loop. */
export const swayOf = (y: number, turn: number): number =>
  2 * WAVE[(y * 29 - 2 * turn) & 255] + WAVE[(y * 16 + turn) & 255];

/** How far sideways the reflection of a pixel of this height moves. `ripple` is the furthest, in 16ths of a pixel. */
export const swayed = (sway: number, ripple: number, height: number): number =>
  (sway * ripple * Math.min((height >> 1) + 4, 21) + (1 << 17)) >> 18;

/** Short level strokes, at level 1, that come and go once in a loop. It tiles both ways. */
export function glintsOf(seed: number, { width, height }: Size): DrawLevels {
  const glints = sequence(Math.ceil((width * height) / GLINT_AREA)).map((index) => ({
    x: roll(seed, index, 0) * width,
    y: Math.floor(height * ((index * GOLDEN + roll(seed, index, 1) * 0.1) % 1)),
    length: 1.6 + 2.6 * roll(seed, index, 2),
    phase: roll(seed, index, 3),
  }));
  return (bytes, { phase }) => {
    bytes.fill(0);
    for (let index = 0; index < glints.length; index++) {
      const glint = glints[index];
      const age = (phase + glint.phase) % 1;
      const half = glint.length * wave(age * 0.7);
      const left = Math.round(glint.x + age * 3 - half) | 0;
      const right = Math.round(glint.x + age * 3 + half) | 0;
      for (let x = left; x < right && right - left > 1; x++) bytes[glint.y * width + modulo(x, width)] = 1;
    }
  };
}

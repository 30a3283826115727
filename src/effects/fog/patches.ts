// Fog from above: long flat patches that lie on the ground, and things that rise out of them.

import { modulo, sequence } from '../../pixels/math.ts';
import type { Size } from '../../pixels/types.ts';
import { GOLDEN, roll, wave } from '../../render/particles/chance.ts';
import { WAVE } from '../haze/shimmer.ts';
import type { Current, DrawLevels } from './banks.ts';

/** From the broadest to the thinnest: the ground that one patch has to itself, and half of its length and thickness. */
const SHEETS = [
  { ground: 3000, length: 62, thickness: 11, speed: 0.6 },
  { ground: 4200, length: 48, thickness: 6.5, speed: 1 },
  { ground: 3600, length: 30, thickness: 2.6, speed: 1.5 },
];
/** Each patch has a body that stays, and these many billows that swell, drift and sink once in a loop. */
const BILLOWS = 4;
/** Pixels a second in a full wind. */
const DRIFT = 30;
/** The fog on a standing thing thins by one level in so many rows. */
export const THINNING = 5;
/** How many sheets lie over a pixel, which has one bit for each. */
const LEVELS = Uint8Array.of(0, 1, 1, 2, 1, 2, 2, 3);

/** The next lens to draw. It is reused, since passing fractions as arguments may allocate. */
const lens = { x: 0.5, y: 0.5, length: 0.5, thickness: 0.5 };

/** Round above and flatter below, with drawn-out tips. It wraps round the edges. */
function drawLens(bytes: Uint8Array, { width, height }: Size, bit: number): void {
  for (let x = Math.ceil(lens.x - lens.length); x < lens.x + lens.length; x++) {
    const along = (x - lens.x) / lens.length;
    const thick = lens.thickness * (1 - along * along);
    const column = modulo(x | 0, width);
    const bottom = Math.round(lens.y + thick * 0.6) | 0;
    for (let y = Math.round(lens.y - thick * 1.3) | 0; y < bottom; y++)
      bytes[modulo(y, height) * width + column] |= bit;
  }
}

/** The number of sheets over each pixel. It tiles both ways. */
export function patchesOf(seed: number, size: Size, wind: Current): DrawLevels {
  const patches = SHEETS.flatMap(({ ground, length, thickness, speed }, sheet) => {
    const count = Math.ceil((size.width * size.height) / ground);
    return sequence(count).map((index) => {
      const chance = (salt: number): number => roll(seed, index, sheet * 8 + salt);
      const grown = 0.65 + 0.6 * chance(0);
      return {
        x: size.width * ((index * GOLDEN + roll(seed, 0, sheet + 32) + chance(1) * 0.12) % 1),
        y: (size.height * (index + chance(2) * 0.7)) / count,
        length: Math.min(size.width * 0.4, length * grown),
        thickness: Math.min(size.height * 0.1, thickness * grown),
        phase: chance(3),
        speed,
        bit: 1 << sheet,
      };
    });
  });
  return (bytes, { phase, clip }) => {
    bytes.fill(0);
    for (let index = 0; index < patches.length; index++) {
      const patch = patches[index];
      const way = (wind.value * patch.speed * DRIFT * clip.duration) / 1000;
      lens.x = patch.x + 1.5 * wave(phase + patch.phase);
      lens.y = patch.y;
      lens.length = patch.length;
      lens.thickness = patch.thickness * 0.75;
      drawLens(bytes, size, patch.bit);
      for (let billow = 0; billow < BILLOWS; billow++) {
        const age = (phase + patch.phase + billow * 0.38) % 1;
        const swell = wave(age / 2);
        lens.x = patch.x + patch.length * 1.1 * (((billow * GOLDEN + patch.phase) % 1) - 0.5) + way * (age - 0.5);
        lens.y = patch.y + patch.thickness * (billow % 2 ? 0.55 : -0.5) * swell;
        lens.length = patch.length * (0.3 + (billow % 2 ? 0.5 : 0.15) * swell);
        lens.thickness = patch.thickness * (billow % 2 ? 0.45 : 0.7) * swell;
        drawLens(bytes, size, patch.bit);
      }
    }
    for (let i = 0; i < bytes.length; i++) bytes[i] = LEVELS[bytes[i]];
  };
}

/** The most fog that lies on a pixel of this height, in column `x`. `turn` goes from 0 to 255 as its surface rolls. */
export function mostFogAt(height: number, x: number, turn: number): number {
  return Math.max(0, 3 - (((height + 1 + (WAVE[(x * 11 + turn) & 255] >> 7)) / THINNING) | 0));
}

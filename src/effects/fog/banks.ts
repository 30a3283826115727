import { clamp, modulo, sequence } from '../../pixels/math.ts';
import type { Size } from '../../pixels/types.ts';
import { GOLDEN, roll, wave } from '../../render/particles/chance.ts';

/** How much of the opacity one, two and three banks have. */
export const THICKNESS = [0.42, 0.72, 1];
/** From the back to the front: where each bank's crest lies and how far it billows, as shares of the fog's height. */
const BANKS = [
  { base: 0.52, billow: 0.32, speed: 0.6 },
  { base: 0.28, billow: 0.3, speed: 1 },
  { base: 0.06, billow: 0.26, speed: 1.5 },
];
/** Pixels a second in a full wind, for each pixel of the root of its height. */
const DRIFT = 7;

/** A billow or a wisp. It swells, drifts and sinks once in a loop, so the loop is exact at any speed. */
interface Lump {
  readonly x: number;
  /** These are shares of the fog's height. */
  readonly y: number;
  readonly length: number;
  readonly rise: number;
  readonly phase: number;
}

/** A place in a loop, and how long that is in milliseconds. */
export interface LoopTime {
  readonly phase: number;
  readonly clip: { readonly duration: number };
}

/** An option's value in the frame being drawn. */
export interface Current {
  readonly value: number;
}

/** Draws one frame's levels into all of `bytes`. */
export type DrawLevels = (bytes: Uint8Array, time: LoopTime) => void;

/** Fog from the side, as the number of banks over each pixel. */
export function banksOf(seed: number, size: Size, tallest: number, height: Current, wind: Current): DrawLevels {
  const { width, height: rows } = size;
  const lumps = (salt: number, spacing: number): Lump[] => {
    const count = Math.max(2, Math.round(width / Math.max(8, tallest * spacing)));
    return sequence(count).map((index) => ({
      x: ((index + roll(seed, index, salt) * 0.6) * width) / count,
      y: 0.3 + 0.66 * ((index * GOLDEN + roll(seed, index, salt + 1) * 0.2) % 1),
      length: Math.min(width / 2 / tallest, 0.3 + 0.35 * roll(seed, index, salt + 2)),
      rise: 0.55 + 0.45 * roll(seed, index, salt + 3),
      phase: index * 0.38 + roll(seed, index, salt + 4) * 0.2 + salt * 0.037,
    }));
  };
  const billows = BANKS.map((_, bank) => lumps(bank * 8, 0.5));
  const wisps = lumps(24, 0.3);
  const crest = new Float64Array(width);

  const drawBank = (bytes: Uint8Array, bank: number, { phase, clip }: LoopTime): void => {
    const { base, billow, speed } = BANKS[bank];
    const way = (wind.value * speed * DRIFT * Math.sqrt(height.value) * clip.duration) / 1000;
    crest.fill(0);
    for (let index = 0; index < billows[bank].length; index++) {
      const lump = billows[bank][index];
      const age = (phase + lump.phase) % 1;
      const middle = lump.x + way * (age - 0.5);
      const half = Math.max(3, lump.length * height.value);
      const rise = lump.rise * wave(age / 2);
      for (let x = Math.ceil(middle - half); x < middle + half; x++) {
        const along = (x - middle) / half;
        crest[modulo(x | 0, width)] += rise * (1 - along * along) * (rise * (1 - along * along));
      }
    }
    for (let x = 0; x < width; x++) {
      const top = Math.round(rows - (base + billow * Math.sqrt(crest[x])) * height.value);
      for (let y = Math.max(0, top); y < rows; y++) bytes[y * width + x]++;
    }
  };
  const drawWisp = (bytes: Uint8Array, wisp: Lump, { phase, clip }: LoopTime): void => {
    const age = (phase + wisp.phase) % 1;
    const middle = wisp.x + (wind.value * 1.4 * DRIFT * Math.sqrt(height.value) * clip.duration * (age - 0.5)) / 1000;
    const half = Math.max(4, wisp.length * height.value * 0.8) * wave(age / 2);
    const thickest = Math.max(1.6, height.value * 0.07 * wisp.rise) * wave(age / 2);
    for (let x = Math.ceil(middle - half); x < middle + half && half > 2; x++) {
      const along = (x - middle) / half;
      const foot = Math.round(rows - wisp.y * height.value + thickest * 0.45 * (1 + wave(along * 0.4 + wisp.phase)));
      const top = foot - Math.ceil(thickest * (1 - along * along));
      for (let y = clamp(top, 0, rows); y < Math.min(rows, foot); y++) {
        const at = y * width + modulo(x | 0, width);
        if (bytes[at] < BANKS.length) bytes[at]++;
      }
    }
  };

  return (bytes, time) => {
    bytes.fill(0);
    for (let bank = 0; bank < BANKS.length; bank++) drawBank(bytes, bank, time);
    for (let index = 0; index < wisps.length; index++) drawWisp(bytes, wisps[index], time);
  };
}

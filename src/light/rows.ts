// What the rows of a table of shades mean. Row 0 is the dark. Then each color of light has a row for each of its steps,
// then each mix of several colors has one, and the last is for pixels that glow.

import { sequence } from '../pixels/math.ts';
import { Steps } from './bands.ts';
import { Mixes } from './mixes.ts';

/** Lamps of more colors than this take the nearest of these. */
export const MOST_COLORS = 12;
/** A plane holds one byte. */
const MOST_ROWS = 256;
/** Single colors take at most this many rows, which leaves the rest to mixes. */
const MOST_SINGLE_ROWS = 160;
const STEPS_A_BAND = [8, 4, 2, 1];

export class Rows {
  readonly count: number;
  readonly glowRow: number;
  readonly steps: Steps;
  readonly mixes: Mixes;
  /** The row that a pixel goes on to when a color's light is added, at `(color * steps.count + step) * count + row`. */
  readonly adding: Uint8Array;
  private readonly colors: number;
  /** The first row that has several colors, and its mix's place in `mixes`. */
  private readonly firstMixedRow: number;
  private readonly firstMix: number;

  constructor(colors: number, bands: number, highlights: boolean) {
    const fits = (perBand: number): boolean => colors * ((bands - 1) * perBand + 2) <= MOST_SINGLE_ROWS;
    const steps = new Steps(bands, STEPS_A_BAND.find(fits) ?? 1, highlights);
    const top = steps.bandAt(steps.count - 1);
    this.colors = colors;
    this.steps = steps;
    this.firstMixedRow = 1 + colors * (steps.count - 1);
    this.firstMix = 1 + colors * top;
    this.mixes = new Mixes(colors, top, this.firstMix + MOST_ROWS - 1 - this.firstMixedRow);
    this.glowRow = this.firstMixedRow + this.mixes.all.length - this.firstMix;
    this.count = this.glowRow + 1;
    this.adding = new Uint8Array(colors * steps.count * this.count);
    for (const color of sequence(colors)) this.fillAdding(color);
  }

  /** The row of one color alone. */
  rowOf(color: number, step: number): number {
    return step && color * (this.steps.count - 1) + step;
  }

  /** The place in `mixes` of the light that a color of the art shows in a row. See `Steps.bandAt` for `lean`. */
  mixAt(row: number, lean = 0): number {
    if (row >= this.firstMixedRow) return this.firstMix + row - this.firstMixedRow;
    const band = this.steps.bandAt(this.stepOf(row), lean);
    const top = (this.firstMix - 1) / this.colors;
    return band && Math.floor((row - 1) / (this.steps.count - 1)) * top + band;
  }

  private stepOf(row: number): number {
    return row && ((row - 1) % (this.steps.count - 1)) + 1;
  }

  private fillAdding(color: number): void {
    const { steps, mixes, count } = this;
    const joined = new Map<number, number>();
    const rowWith = (row: number, step: number): number => {
      if (step === 0 || row === this.glowRow) return row;
      const [mix, band] = [this.mixAt(row), steps.bandAt(step)];
      // Light that is short of the first band joins no mix.
      if (mix === 0) return step > this.stepOf(row) ? this.rowOf(color, step) : row;
      if (band === 0) return row;
      const both = joined.get(mix * 256 + band) ?? mixes.indexOf(mixes.all[mix].with(color, band));
      joined.set(mix * 256 + band, both);
      if (both >= this.firstMix) return this.firstMixedRow + both - this.firstMix;
      return both === mix ? row : this.rowOf(color, step);
    };
    for (let step = 0; step < steps.count; step++)
      for (let row = 0; row < count; row++)
        this.adding[(color * steps.count + step) * count + row] = rowWith(row, step);
  }
}

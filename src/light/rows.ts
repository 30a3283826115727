// What the rows of a table of shades mean. Row 0 is the dark. Then each color of light has a row for each of its steps,
// then each mix of several colors has one. With a sun, those come again in its shade, and one more is for sunlit rims.
// The last is for pixels that glow.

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
  /** The row that each row becomes in the sun's shade. */
  private readonly shaded: Uint8Array;
  /** Where a pixel starts in the sun's shade and on a sunlit rim, before lamps are added. Both are 0 with no sun. */
  readonly shadeRow: number;
  readonly rimRow: number;
  private readonly colors: number;
  private readonly firstShadedRow: number;
  /** Whether each row has its own in the shade. Where they do not fit, each band of each color has one. */
  private readonly shadesEachRow: boolean;
  /** The first row that has several colors, and its mix's place in `mixes`. */
  private readonly firstMixedRow: number;
  private readonly firstMix: number;

  constructor(colors: number, bands: number, highlights: boolean, sun = false) {
    const fits = (perBand: number): boolean => colors * ((bands - 1) * perBand + 2) <= MOST_SINGLE_ROWS;
    const steps = new Steps(bands, STEPS_A_BAND.find(fits) ?? 1, highlights);
    const top = steps.bandAt(steps.count - 1);
    this.colors = colors;
    this.steps = steps;
    this.firstMixedRow = 1 + colors * (steps.count - 1);
    this.firstMix = 1 + colors * top;
    // Room is always left for the sun's rows, so that a night is the same with a sun and without.
    this.mixes = new Mixes(colors, top, MOST_ROWS - 2 - this.firstMixedRow);
    const lampRows = this.firstMixedRow + this.mixes.all.length - this.firstMix;
    this.firstShadedRow = lampRows;
    this.shadesEachRow = 2 * lampRows + 2 <= MOST_ROWS;
    this.shadeRow = sun ? lampRows : 0;
    this.rimRow = sun ? lampRows + (this.shadesEachRow ? lampRows : this.firstMix) : 0;
    this.glowRow = sun ? this.rimRow + 1 : lampRows;
    this.count = this.glowRow + 1;
    this.shaded = Uint8Array.from(sequence(this.count), (row) => (sun && row < lampRows ? this.inShade(row) : row));
    this.adding = new Uint8Array(colors * steps.count * this.count);
    for (const color of sequence(colors)) this.fillAdding(color);
  }

  /** The row of one color alone. */
  rowOf(color: number, step: number): number {
    return step && color * (this.steps.count - 1) + step;
  }

  /**
   * The place in `mixes` of the light that a color of the art shows in a row. Past their end come the same mixes in the
   * sun's shade, and then the rim. See `Steps.bandAt` for `lean`.
   */
  mixAt(row: number, lean = 0): number {
    const shaded = row - this.firstShadedRow;
    if (row && row === this.rimRow) return 2 * this.mixes.all.length;
    if (shaded >= 0) return this.mixes.all.length + (this.shadesEachRow ? this.mixAt(shaded, lean) : shaded);
    if (row >= this.firstMixedRow) return this.firstMix + row - this.firstMixedRow;
    const band = this.steps.bandAt(this.stepOf(row), lean);
    const top = (this.firstMix - 1) / this.colors;
    return band && Math.floor((row - 1) / (this.steps.count - 1)) * top + band;
  }

  private inShade(row: number): number {
    if (this.shadesEachRow) return this.firstShadedRow + row;
    const mix = this.mixes.all[this.mixAt(row)];
    const strongest = mix.indexOf(Math.max(...mix));
    return this.firstShadedRow + this.mixes.indexOf(mix.map((band, color) => (color === strongest ? band : 0)));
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
    const outOfShade = sequence(count).map((row) => this.shaded.indexOf(row));
    const afterSun = (row: number, step: number): number => {
      if (row < this.firstShadedRow || row === this.glowRow) return rowWith(row, step);
      if (row === this.rimRow) return steps.bandAt(step) ? rowWith(0, step) : row;
      return this.shaded[rowWith(outOfShade[row], step)];
    };
    for (let step = 0; step < steps.count; step++)
      for (let row = 0; row < count; row++)
        this.adding[(color * steps.count + step) * count + row] = afterSun(row, step);
  }
}

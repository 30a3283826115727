// A flash is sketched once for each step of its life, round [0, 0], pointing up, with a radius of 1.

import { sine } from '../../pixels/math.ts';

export type Spot = readonly [x: number, y: number];

/** A line that strokes follow. */
export interface Path {
  /** `along` runs from 0 to 1, and `aside` is a distance across it. */
  at(along: number, aside: number): Spot;
  readonly length: number;
  /** It is straight between corners, which part it into this many legs. */
  readonly legs?: number;
}

/** A stretch of a path. Its functions take a share of that stretch. */
export interface Stroke {
  readonly path: Path;
  readonly from: number;
  readonly to: number;
  /** From its middle to one side. */
  width(share: number): number;
  aside?(share: number): number;
}

/** A stroke, ready to fill. */
export interface Ribbon {
  /** For each rung: x and y of one side, then of the other. */
  readonly rungs: Float64Array;
  readonly level: number;
  /** It changes only what is drawn already, and may lower or erase it. Any other ribbon only raises the level. */
  readonly isStreak: boolean;
}

/** A sketch's rim lies this far past the last pixel of its radius, which makes a small circle round. */
export const OVERHANG = 0.4;
/** Pixels between rungs, and the most rungs that a whole path has. */
const RUNG_GAP = 2;
const MOST_RUNGS = 120;
/** Ends narrower than this, in pixels, are left off, since they would be hairs. */
const HAIR = 0.16;

/** The spot at a distance from the center, so many turns clockwise from up. */
export const polar = (turns: number, distance: number): Spot => [
  sine(turns) * distance,
  -sine(turns + 0.25) * distance,
];

/** Pointed at 0 and 1, and 1 at the `belly`. With no `bulge`, its sides are straight. */
export function lens(share: number, belly = 0.5, bulge = 0.8): number {
  const rise = share <= belly ? share / (belly || 1) : (1 - share) / (1 - belly);
  return rise * (1 + bulge * (1 - rise));
}

export class Sketch {
  readonly ribbons: Ribbon[] = [];
  /** The length of a pixel. */
  readonly pixel: number;
  /** Its height as a share of its width. */
  readonly roundness: number;
  /** The distance between two lines of pixels that run across it, which is less on a diagonal. */
  readonly row: number;

  /** The level that is drawn, for the one that a shape asks for. */
  levelOf = (level: number): number => level;
  private readonly fewestRungs: number;

  /** Its radius is `half` pixels long. A bold one has no spines to hide a coarse curve, so it takes more rungs. */
  constructor(half: number, roundness: number, isBold: boolean, angle: number) {
    this.pixel = 1 / half;
    this.row = this.pixel * (Math.abs(angle % 90) === 45 ? Math.SQRT1_2 : 1);
    this.fewestRungs = isBold ? 48 : 16;
    this.roundness = roundness;
  }

  fill(level: number, stroke: Stroke): void {
    this.add(level, stroke, false);
  }

  streak(level: number, stroke: Stroke): void {
    this.add(level, stroke, true);
  }

  /** Four corners, as two rungs, which are not squashed. */
  piece(level: number, corners: readonly number[]): void {
    this.ribbons.push({ rungs: Float64Array.from(corners), level: this.levelOf(level), isStreak: false });
  }

  /** The same, to erase. */
  cut(corners: readonly number[]): void {
    this.ribbons.push({ rungs: Float64Array.from(corners), level: 0, isStreak: true });
  }

  private add(level: number, { path, from, to, width, aside }: Stroke, isStreak: boolean): void {
    if (to <= from) return;
    // Rungs lie at the same places of a path in every stroke, so that bands line up and corners stay sharp.
    const legs = path.legs ?? 4;
    const steps =
      legs * Math.ceil(Math.min(MOST_RUNGS, Math.max(this.fewestRungs, path.length / this.pixel / RUNG_GAP)) / legs);
    const shares = [0];
    for (let step = Math.floor(from * steps) + 1; step < to * steps; step++)
      shares.push((step / steps - from) / (to - from));
    shares.push(1);
    const widths = shares.map(width);
    const least = Math.min(HAIR * this.pixel, Math.max(...widths) / 3);
    const first = widths.findIndex((each) => each > least);
    const last = widths.findLastIndex((each) => each > least);
    if (last <= first) return;
    const rungs = new Float64Array((last - first + 1) * 4);
    for (let i = first, at = 0; i <= last; i++) {
      const middle = aside?.(shares[i]) ?? 0;
      for (let side = -1; side <= 1; side += 2) {
        const [x, y] = path.at(from + (to - from) * shares[i], middle + side * Math.max(0, widths[i]));
        const beyond = Math.max(1, Math.sqrt(x * x + (y * this.roundness) ** 2));
        rungs[at++] = x / beyond;
        rungs[at++] = (y * this.roundness) / beyond;
      }
    }
    this.ribbons.push({ rungs, level: level && this.levelOf(level), isStreak });
  }
}

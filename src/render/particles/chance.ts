// Particles are worked out afresh in every frame, so their traits and waves must be cheap, and the same in every engine.

import { HASH_RANGE, hash, sine } from '../../pixels/math.ts';

const STEPS = 1024;
const SINES = Float64Array.from({ length: STEPS }, (_, step) => sine(step / STEPS));

/** The sine of a number of turns, from a table. */
export const wave = (turns: number): number => SINES[(turns * STEPS) & (STEPS - 1)];

/** The same for where a call must not return a fraction, which would allocate. */
export class Direction {
  turn = 0.5;
  sine = 0.5;
  cosine = 0.5;

  /** Points the way of an angle. */
  follow(degrees: { readonly value: number }): void {
    this.turn = degrees.value / 360;
    this.update();
    // Exact quarters keep a box that is turned by them from gaining a pixel.
    if (Math.abs(this.sine) < 1e-9) this.sine = 0;
    if (Math.abs(this.cosine) < 1e-9) this.cosine = 0;
  }

  update(): void {
    this.sine = SINES[(this.turn * STEPS) & (STEPS - 1)];
    this.cosine = SINES[((this.turn + 0.25) * STEPS) & (STEPS - 1)];
  }
}

/** A particle's traits are the bytes of one hash: this gives trait 0, 1 or 2, from 0 to 1. */
export const trait = (traits: number, which: number): number => ((traits >> (which * 8)) & 255) / 255;

/** A number from 0 to 1, for planning. */
export const roll = (seed: number, first: number, second: number): number => hash(seed, first, second) / HASH_RANGE;

/** Steps of the golden ratio cover a range evenly, however many are taken. */
export const GOLDEN = 0.618;

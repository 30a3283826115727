// An emitter is data: how many particles there are, and what each does as it ages.

import type { ShapeName } from './shapes.ts';

/** One value for a particle's whole life, or values at even steps from its birth to its end. */
export type Curve = number | readonly number[];

/** Lengths are shares of the height, which is how far the source throws. */
export interface Emitter {
  readonly shape: ShapeName;
  /** It is lit from within, and runs together with its neighbors. */
  readonly glows?: boolean;
  /** Particles in the air from each root. */
  readonly count: number;
  /** A particle's radius where `grow` is 1. */
  readonly size: number;
  /** How far to each side of its root a particle can be born. */
  readonly scatter?: number;
  /** The fan in which they leave, in degrees. Below 0, left and right change places. */
  readonly spread?: number;
  /** How much they differ in size, reach, brightness and life, from 0 to 1. */
  readonly variety?: number;
  /** Flattens the fan, as if it lay on the ground, from 0 to 1. */
  readonly squash?: number;
  /** The share of its life for which a particle's path stays drawn behind it. */
  readonly tail?: number;
  /** How far it has gone from its root. */
  readonly travel: Curve;
  readonly grow?: Curve;
  /** Its place on the ramp, from 0 at the darkest color to 1 at the brightest. */
  readonly heat: Curve;
  /** How much of it is torn away, from 0 to 1. */
  readonly wear?: Curve;
  /** How far it has risen toward the top of the canvas, wherever the source points. Below 0 it falls. */
  readonly lift?: Curve;
  /** How far it wanders from side to side. */
  readonly sway?: Curve;
  /** Degrees that it has gone round its root. */
  readonly swirl?: Curve;
}

/** A curve's value at one age. It is refilled in place, because returning a fraction would allocate. */
export class Sample {
  value = 0;
  readonly least: number;
  readonly most: number;
  private readonly points: Float64Array;

  constructor(curve: Curve) {
    const points = [curve].flat();
    this.points = Float64Array.of(...points, points[points.length - 1]);
    this.least = Math.min(...points);
    this.most = Math.max(...points);
  }

  seek({ age }: { readonly age: number }): void {
    const { points } = this;
    const place = age * (points.length - 2);
    const before = place | 0;
    this.value = points[before] + (points[before + 1] - points[before]) * (place - before);
  }
}

/** An emitter with its defaults filled in, in the form that a frame reads. */
export class FullRecord {
  readonly size: number = 0;
  readonly scatter: number = 0;
  readonly spread: number = 0;
  readonly variety: number = 0.5;
  readonly squash: number = 0;
  readonly tail: number = 0;
  readonly travel: Sample;
  readonly grow: Sample;
  readonly heat: Sample;
  readonly wear: Sample;
  readonly lift: Sample;
  readonly sway: Sample;
  readonly swirl: Sample;

  constructor(emitter: Emitter) {
    for (const key of ['size', 'scatter', 'spread', 'variety', 'squash', 'tail'] as const)
      this[key] = emitter[key] ?? this[key];
    this.travel = new Sample(emitter.travel);
    this.grow = new Sample(emitter.grow ?? 1);
    this.heat = new Sample(emitter.heat);
    this.wear = new Sample(emitter.wear ?? 0);
    this.lift = new Sample(emitter.lift ?? 0);
    this.sway = new Sample(emitter.sway ?? 0);
    this.swirl = new Sample(emitter.swirl ?? 0);
  }
}

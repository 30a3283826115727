// The life that every shape shares. A pose time counts its drawings: 0 is the first, and at 6 nothing is left.

import { clamp, HASH_RANGE, hash } from '../../pixels/math.ts';
import { measure } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art } from '../../pixels/types.ts';
import type { Sketch } from './sketch.ts';

export const DURATION = 6;
export const GATHERING_POSES = 3;

export const MOST_POSES = 256;

/** Whether a shape is the user's own frames, and not one silhouette or a name. */
export const isFrames = (shape: Art | string): shape is Art & { readonly frames: { readonly length: number } } =>
  typeof shape !== 'string' && shape.frames?.length > 1;

/** A picture's frames, less any empty ones at its end. */
export function drawnFrames(art: Art): number {
  let count = art.frames.length;
  while (count > 1 && !measure(art, count - 1, alpha).data.some(Boolean)) count--;
  return count;
}

interface Timed {
  readonly shape: Art | string;
  readonly poses?: readonly unknown[];
  readonly gather?: boolean;
  readonly impact?: boolean;
}

export function poseCountOf({ shape, poses, gather, impact }: Timed): number {
  const own = isFrames(shape) ? drawnFrames(shape) : (poses?.length ?? DURATION);
  return own + (gather ? GATHERING_POSES : 0) + (impact ? 1 : 0);
}

/** The level of the hottest color. The coolest is 1. */
export const WHITE_HOT = 5;

/** The value at a pose time, from a list with one value for each pose. */
export function keyed(time: number, values: readonly number[]): number {
  const last = values.length - 1;
  const before = clamp(Math.floor(time), 0, last);
  return values[before] + (values[Math.min(last, before + 1)] - values[before]) * clamp(time - before, 0, 1);
}

/** Gives a number from `low` to `high`, which is always the same for one `trait`. */
export type Chance = (trait: number, low: number, high: number) => number;

export const chanceOf =
  (seed: number, part: number): Chance =>
  (trait, low, high) =>
    low + ((high - low) * hash(seed, part, trait)) / HASH_RANGE;

/** What a shape is drawn from. Angles are in turns, and an option that was not given is the shape's to choose. */
export interface Look {
  readonly seed: number;
  readonly count?: number;
  readonly spread?: number;
  readonly belly?: number;
  readonly thickness: number;
  readonly curl: number;
}

export type Shape = (sketch: Sketch, time: number, look: Look) => void;

const HEAD_HEAT = [5.9, 5.9, 5.7, 4.8, 3.6, 2.3, 1];
const TAIL_HEAT = [4.2, 3.4, 2.6, 2.1, 1.5, 1, 1];

/** The level of the newest part of a flash. */
export const hottest = (time: number): number => Math.floor(keyed(time, HEAD_HEAT));
/** The level of its oldest part. */
export const coolest = (time: number): number => Math.floor(keyed(time, TAIL_HEAT));

import { HASH_RANGE, hash, sine } from '../pixels/math.ts';

/** A position in pixels from the canvas's top left corner. */
export type Point = readonly [x: number, y: number] | { readonly x: number; readonly y: number };

export const EASINGS = {
  smooth: (t: number): number => t * t * (3 - 2 * t),
  linear: (t: number): number => t,
  in: (t: number): number => t * t,
  out: (t: number): number => t * (2 - t),
  hold: (): number => 0,
};

export type Easing = keyof typeof EASINGS;

export interface Key<T> {
  /** A share of the loop, from 0 to 1. */
  readonly time: number;
  readonly value: T;
  readonly ease?: Easing;
}

interface Keyframes<T> {
  readonly keys: readonly T[] | readonly Key<T>[];
  readonly ease?: Easing;
}

interface Orbit<T> {
  readonly orbit: T;
  readonly radius: number | T;
  readonly turns?: number | T;
  readonly phase?: number;
}

interface Flicker<T> {
  readonly flicker: T;
  readonly amount: number | T;
  readonly speed?: number;
}

/** A value, or a way for it to change that closes the loop. */
export type Motion<T> = T | Keyframes<T> | Orbit<T> | Flicker<T>;

type Value = number | Point;

export interface Clock {
  readonly frames: number;
  /** The whole loop, in milliseconds. */
  readonly duration: number;
  readonly seed: number;
}

const FLICKERS_A_SECOND = 7;

export function isMoving(value: unknown): value is Keyframes<Value> | Orbit<Value> | Flicker<Value> {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || ArrayBuffer.isView(value)) return false;
  return 'keys' in value || 'orbit' in value || 'flicker' in value;
}

function component(value: Value, axis: number): number {
  if (typeof value === 'number') return value;
  return 'x' in value ? (axis ? value.y : value.x) : value[axis];
}

const isKey = (key: Value | Key<Value>): key is Key<Value> => typeof key === 'object' && 'time' in key;

function keyValue(key: Value | Key<Value>, axis: number): number {
  return component(isKey(key) ? key.value : key, axis);
}

function keyTime({ keys }: Keyframes<Value>, index: number): number {
  const key = keys[index];
  return isKey(key) ? key.time : index / keys.length;
}

function followKeys(motion: Keyframes<Value>, { frames }: Clock, frame: number, scale: number, axis: number): number {
  const { keys } = motion;
  const time = frame / frames;
  let passed = 0;
  while (passed < keys.length && keyTime(motion, passed) <= time) passed++;
  // Before the first key and after the last, the value is on its way round from the last to the first.
  const from = (passed + keys.length - 1) % keys.length;
  const to = passed % keys.length;
  const start = keyTime(motion, from) - (passed === 0 ? 1 : 0);
  const end = keyTime(motion, to) + (passed === keys.length ? 1 : 0);
  const key = keys[from];
  const share = EASINGS[(isKey(key) && key.ease) || motion.ease || 'smooth']((time - start) / (end - start));
  return Math.round((keyValue(key, axis) * (1 - share) + keyValue(keys[to], axis) * share) * scale) | 0;
}

function followOrbit(motion: Orbit<Value>, { frames }: Clock, frame: number, scale: number, axis: number): number {
  const angle = component(motion.turns ?? 1, axis) * (frame / frames + (motion.phase ?? 0));
  // A point starts to the right of its center and goes clockwise. A number starts at its middle and rises.
  const lead = typeof motion.orbit !== 'number' && axis === 0 ? 0.25 : 0;
  return Math.round((component(motion.orbit, axis) + component(motion.radius, axis) * sine(angle + lead)) * scale) | 0;
}

function followFlicker(motion: Flicker<Value>, clock: Clock, frame: number, scale: number, axis: number): number {
  const knots = Math.max(2, Math.round(((motion.speed ?? FLICKERS_A_SECOND) * clock.duration) / 1000));
  const knot = Math.floor((frame * knots) / clock.frames);
  const share = EASINGS.smooth((frame * knots) / clock.frames - knot);
  const noise = hash(clock.seed, knot, axis) * (1 - share) + hash(clock.seed, (knot + 1) % knots, axis) * share;
  const swing = (noise / HASH_RANGE) * 2 - 1;
  return Math.round((component(motion.flicker, axis) + component(motion.amount, axis) * swing) * scale) | 0;
}

/** The value at a frame, times `scale`. It is a whole number because returning a fraction would allocate. */
export function sample(motion: Motion<Value>, clock: Clock, frame: number, scale = 1, axis = 0): number {
  if (!isMoving(motion)) return Math.round(component(motion, axis) * scale) | 0;
  if ('keys' in motion) return followKeys(motion, clock, frame, scale, axis);
  if ('orbit' in motion) return followOrbit(motion, clock, frame, scale, axis);
  return followFlicker(motion, clock, frame, scale, axis);
}

/** The least and the most that a number can be. */
export function extent(motion: Motion<number>): [number, number] {
  if (typeof motion === 'number') return [motion, motion];
  if ('keys' in motion) {
    const values = motion.keys.map((key) => keyValue(key, 0));
    return [Math.min(...values), Math.max(...values)];
  }
  const [middle, reach] = 'orbit' in motion ? [motion.orbit, motion.radius] : [motion.flicker, motion.amount];
  return [middle - Math.abs(reach), middle + Math.abs(reach)];
}

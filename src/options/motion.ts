import type { Art } from '../pixels/types.ts';
import type { Moment, Time } from './time.ts';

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
  readonly time: Time;
  readonly value: T;
  readonly ease?: Easing;
}

export interface Keyframes<T> {
  readonly keys: readonly T[] | readonly Key<T>[];
  readonly ease?: Easing;
  /** By clip, each key's time as a share. The scene works these out for keys in a group, or with units. */
  readonly shares?: readonly (readonly number[])[];
}

export interface Orbit<T> {
  readonly orbit: T;
  readonly radius: number | T;
  readonly turns?: number | T;
  readonly phase?: number;
}

export interface Flicker<T> {
  readonly flicker: T;
  readonly amount: number | T;
  readonly speed?: number;
}

/** A place on the first picture in each of its frames: a slice's pivot, or the center of a marker's opaque pixels. */
export type Anchor = { readonly slice: string } | { readonly marker: Art };

/** A motion that the scene has worked out from others, such as the place of a layer in a group. */
export interface Derived {
  /** It follows an anchor, so it jumps from pose to pose, and is never anywhere between. */
  readonly jumps?: boolean;
  /** Sets a number, or a point's x and y. It is false where there is no value. */
  sample(moment: Moment, axes: Float64Array): boolean;
  /** The least and the most that a number can be. */
  extent?(): [number, number];
}

/** A value, or a way for it to change over time. */
export type Motion<T> = T | Keyframes<T> | Orbit<T> | Flicker<T> | Derived | (T extends Point ? Anchor : never);

export type Value = number | Point;

const hasKeys = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);

export function isMoving(value: unknown): value is Keyframes<Value> | Orbit<Value> | Flicker<Value> | Derived {
  return hasKeys(value) && ('keys' in value || 'orbit' in value || 'flicker' in value || 'sample' in value);
}

export const isKeyframes = (value: unknown): value is Keyframes<Value> => hasKeys(value) && 'keys' in value;

export const isAnchor = (value: unknown): value is Anchor => hasKeys(value) && ('slice' in value || 'marker' in value);

export function component(value: Value, axis: number): number {
  if (typeof value === 'number') return value;
  return 'x' in value ? (axis ? value.y : value.x) : value[axis];
}

export const isKey = (key: Value | Key<Value>): key is Key<Value> => typeof key === 'object' && 'time' in key;

export function keyValue(key: Value | Key<Value>, axis: number): number {
  return component(isKey(key) ? key.value : key, axis);
}

/** Keys with no times are spread evenly: round a loop, or from the first frame to the last of what plays `once`. */
export function keyTime({ keys }: Keyframes<Value>, index: number, once: boolean): number {
  const key = keys[index];
  // Units have become shares by now.
  return isKey(key) ? (key.time as number) : index / (once ? Math.max(1, keys.length - 1) : keys.length);
}

/** The least and the most that a number can be. */
export function extent(motion: Motion<number>): [number, number] {
  if (typeof motion === 'number') return [motion, motion];
  if ('sample' in motion) return motion.extent?.() ?? [0, 0];
  if ('keys' in motion) {
    const values = motion.keys.map((key) => keyValue(key, 0));
    return [Math.min(...values), Math.max(...values)];
  }
  const [middle, reach] = 'orbit' in motion ? [motion.orbit, motion.radius] : [motion.flicker, motion.amount];
  return [middle - Math.abs(reach), middle + Math.abs(reach)];
}

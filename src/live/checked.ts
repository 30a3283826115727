// What a game changes between frames is checked as it is set. A throw from inside an engine's rendering would stop the
// game for good, far from its cause.

import { parseColor } from '../color/names.ts';
import { isArt } from '../options/file-fields.ts';
import { failOption, quote } from '../pixels/errors.ts';
import type { Color } from '../pixels/types.ts';
import { isRgba } from './game-art.ts';

/** A color as text, or as the number that engines use, such as `0xffd090`. */
export type LiveColor = string | number;

export type Check = (key: string, value: unknown) => unknown;

/** Anything else stays as it is, for a schema to judge. */
export function colorAsText<T>(value: T): T | string {
  const isColor = typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= 0xffffff;
  return isColor ? `#${value.toString(16).padStart(6, '0')}` : value;
}

export function checkedColor(key: string, value: unknown): Color {
  const text = colorAsText(value);
  const color = typeof text === 'string' ? parseColor(text) : undefined;
  return color ?? failOption(key, `expected a color such as '#ff8800' or 0xff8800, not ${quote(value)}`);
}

/** Any number will do, since a tween may overshoot. */
export const checkNumber: Check = (key, value) =>
  Number.isFinite(value) || failOption(key, `expected a number, not ${quote(value)}`);

export const checkPoint: Check = (key, value) => {
  const point = Object(value);
  const isPoint =
    'x' in point
      ? Number.isFinite(point.x) && Number.isFinite(point.y)
      : Number.isFinite(point[0]) && Number.isFinite(point[1]);
  if (!isPoint)
    failOption(key, `expected a position such as [40, 20], or something with an x and a y, not ${quote(value)}`);
};

export const checkPicture: Check = (key, value) =>
  isArt(value) || isRgba(value) || failOption(key, `expected a decoded picture or RGBA, not ${quote(value)}`);

export const optional =
  (check: Check): Check =>
  (key, value) =>
    value === undefined || check(key, value);

const VALUES = Symbol('values');
type Front = { readonly [VALUES]: Record<string, unknown> };

/** Gives a function that makes what a game holds: an object that reads `values`, and checks what is written to them. */
export function checkedFronts<T extends object>(checks: Record<keyof T, Check>): (values: T) => T {
  const keys: PropertyDescriptorMap = {};
  for (const [key, check] of Object.entries<Check>(checks)) {
    keys[key] = {
      enumerable: true,
      get(this: Front) {
        return this[VALUES][key];
      },
      set(this: Front, value: unknown) {
        check(key, value);
        this[VALUES][key] = value;
      },
    };
  }
  return (values) => Object.defineProperty(Object.defineProperties({}, keys), VALUES, { value: values }) as T;
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

/** Unlike `%`, never negative. */
export function modulo(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sequence(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function smoothstep(low: number, high: number, value: number): number {
  const t = clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

/** The sine of a number of turns. Engines differ in the last bit, so it is rounded to give the same bytes in all. */
export function sine(turns: number): number {
  return Math.fround(Math.sin(turns * 2 * Math.PI));
}

/** A well-mixed 24-bit number from three integers. */
export function hash(seed: number, x: number, y: number): number {
  let bits = Math.imul(seed, 0x9e3779b1) ^ Math.imul(x + 1, 0x85ebca6b) ^ Math.imul(y + 1, 0xc2b2ae35);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 13), 0x297a2d39);
  return (bits ^ (bits >>> 16)) >>> 8;
}

/** The `x2` for which `hash(to, x2, y)` equals `hash(from, x, y)`. 0xa5cb9243 is the inverse of 0x85ebca6b. */
export function rehashed(x: number, from: number, to: number): number {
  const bits = Math.imul(from, 0x9e3779b1) ^ Math.imul(to, 0x9e3779b1) ^ Math.imul(x + 1, 0x85ebca6b);
  return (Math.imul(bits, 0xa5cb9243) - 1) >>> 0;
}

export const HASH_RANGE = 1 << 24;

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** The ordered dither, 0 to 15, fixed to the canvas. A share of n sixteenths covers the thresholds below n. */
export function threshold(x: number, y: number): number {
  return BAYER[(y & 3) * 4 + (x & 3)];
}

/** Whether a coverage from 0 to 255 takes this pixel of the pattern. */
export function covers(coverage: number, x: number, y: number): boolean {
  return coverage > threshold(x, y) * 16 + 8;
}

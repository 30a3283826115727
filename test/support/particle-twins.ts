// The particles' kernels in plain TypeScript, one pixel at a time, and with no rounding on the way.

import { clamp } from '../../src/pixels/math.ts';

const [OUTLINE, FULL] = [64, 160];

export function unite(one: number, other: number, softness: number): number {
  const nearness = Math.max(0, softness - Math.abs(one - other));
  return Math.min(255, Math.max(one, other) + Math.min((nearness * nearness) / softness, one, other) / 4);
}

/** A tongue's heat at a pixel. */
export function tongue(numbers: readonly number[], x: number, y: number): number {
  const [middleX, middleY, radius, length, foot, lean, curl, hook, heat, footHeat, unit] = numbers;
  const above = middleY - y;
  const t = clamp(above / length, 0, 1);
  const below = Math.max(0, -above / foot);
  const half = radius * (1 - t * t) * (0.25 + 0.75 * (1 - t * t) * (1 - t / 2)) - Math.max(0, above - length);
  const depth = ((half - Math.hypot(x - middleX - t * (lean + t * (curl + t * hook)), below * radius)) * FULL) / unit;
  return Math.max(0, OUTLINE + depth * (depth > 0 ? heat + footHeat * Math.min(1, below * below * 1.5) : 1));
}

export function band(heat: number, bands: number): number {
  return heat < OUTLINE ? 0 : 1 + Math.min(bands - 1, ((heat - OUTLINE) * Math.floor((bands * 256) / FULL)) >> 8);
}

/** A puff's level at a pixel, if it covers it. */
export function puff(numbers: readonly number[], x: number, y: number): number | undefined {
  const [middleX, middleY, radius, lightX, lightY, peak, falloff, lowest, highest, biteX, biteY, biteRadius] = numbers;
  const square = (fromX: number, fromY: number): number => (x - fromX) ** 2 + (y - fromY) ** 2;
  if (square(middleX, middleY) >= radius ** 2 || square(biteX, biteY) < biteRadius ** 2) return undefined;
  return Math.floor(clamp(peak - falloff * square(lightX, lightY), lowest, highest));
}

/** Mends all but the border, in reading order. */
export function mendLonePixels(levels: Uint8Array, stride: number, width: number, rows: number): Uint8Array {
  const mended = levels.slice();
  for (let y = 1; y <= rows; y++) {
    for (let i = y * stride + 1; i <= y * stride + width; i++) {
      const around = [mended[i - 1], mended[i + 1], mended[i - stride], mended[i + stride]].sort((p, q) => p - q);
      if (!around.includes(mended[i])) mended[i] = mended[i] > around[2] ? around[2] : around[1];
    }
  }
  return mended;
}

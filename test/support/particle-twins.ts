// The particles' kernels in plain TypeScript, one pixel at a time, and with no rounding on the way.

import { BRIGHTER, CUT, FULL_HEAT as FULL, JOIN, OUTLINE_HEAT as OUTLINE, UNDER } from '../../src/kernels/constants.ts';
import { clamp } from '../../src/pixels/math.ts';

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

/** The heat that a stroke leaves at a pixel, and how far inside its outline that is. */
export function stroke(numbers: readonly number[], x: number, y: number, before: number): [number, number] {
  const [middleX, middleY, radius, length, foot, lean, curl, hook, blunt, mode] = numbers;
  const [edge, limit, run, tipRun, fade, margin, gate, fullness] = numbers.slice(10);
  const above = middleY - y;
  const t = clamp(above / length, 0, 1);
  const below = Math.max(0, -above / foot);
  const hollowness = 0.75 * (1 - fullness);
  const waist = 1 - hollowness + hollowness * (1 - t * t) * (1 - t / 2);
  const half = blunt ? radius : radius * (1 - t * t) * waist - Math.max(0, above - length);
  const middle = middleX + t * (lean + t * (curl + t * hook)) - (below * lean * Math.max(0, foot - radius)) / length;
  const depth = half - Math.hypot(x - middle, (below + (blunt ? Math.max(0, above / length) : 0)) * radius);
  const change = depth > 0 ? depth / (run + t * (tipRun - run)) : (depth * fade) / margin;
  if (depth <= -margin || above > length + margin || above <= -foot - margin) return [before, depth];
  if (mode === CUT) return [Math.min(before, Math.max(limit, edge - change)), depth];
  const raised = mode === JOIN ? unite(before, edge + change, OUTLINE) : before >= gate ? edge + change : 0;
  return [Math.max(before, Math.min(limit, raised)), depth];
}

/** How far a point is from the cracks round the nearest of some middles. */
export function crackDistance(middles: readonly number[][], x: number, y: number): number {
  const [first, second, third] = middles.map(([u, v]) => Math.hypot(x - u, y - v)).sort((p, q) => p - q);
  return ((second - first) * (third - first)) / (second + third - 2 * first + 0.01);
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

/** The level that a blob leaves at a pixel. */
export function blob(numbers: readonly number[], x: number, y: number, before: number): number {
  const [middleX, middleY, , acrossX, skew, downY, bend, phaseX, phaseY, tight] = numbers;
  const [lightX, lightY, peak, falloff, highest, hatch, arcs, biteX, biteY, biteTight, shows] = numbers.slice(19);
  const others = numbers[12] ? [10, 13, 16].map((at) => numbers.slice(at, at + 3)) : [];
  const lobes = (u: number, v: number): number =>
    Math.min(...[[0, 0, tight], ...others].map(([p, q, own]) => ((u - p) ** 2 + (v - q) ** 2) * own));
  const ripple = (turns: number): number =>
    (turns - Math.round(turns)) * (8 - 16 * Math.abs(turns - Math.round(turns)));
  const [flatU, flatV] = [(x - middleX) * acrossX + (y - middleY) * skew, (x - middleX) * skew + (y - middleY) * downY];
  const [u, v] = [flatU + bend * ripple(phaseX + flatV * 0.42), flatV + bend * ripple(phaseY + flatU * 0.42)];
  const isBitten = biteTight > 0 && lobes((biteX - u) * biteTight, (biteY - v) * biteTight) < 1;
  if (lobes(u, v) >= 1 || isBitten || (shows === UNDER && before)) return before;
  const shade = lobes(u - lightX, v - lightY);
  const depth = clamp(ripple(phaseY + u * 0.5 + v * 0.4), 0, shade * 2.5);
  const lit = peak - falloff * clamp(shade, 0.16, 1.8) + hatch * depth * ripple(Math.sqrt(shade) * arcs);
  return Math.max(Math.floor(clamp(lit, 1, highest)), shows === BRIGHTER ? before : 0);
}

import { gcd } from '../pixels/math.ts';
import type { Bitmap } from '../pixels/types.ts';

export type Point = readonly [x: number, y: number];
/** Closed polygons, filled by the nonzero rule. */
export type Outline = readonly (readonly Point[])[];

const CURVE_SEGMENTS = 8;
const SUBROWS = 4;

function onCurve(points: readonly Point[], t: number): Point {
  if (points.length === 1) return points[0];
  const between = points
    .slice(1)
    .map(([x, y], i): Point => [points[i][0] * (1 - t) + x * t, points[i][1] * (1 - t) + y * t]);
  return onCurve(between, t);
}

export function flatten(path: string): Outline {
  const contours: Point[][] = [];
  let pen: Point = [0, 0];
  for (const [, command, written] of path.matchAll(/([MLQC])([^MLQC]+)/g)) {
    const numbers = written.split(' ').map(Number);
    const points = [pen];
    for (let i = 0; i < numbers.length; i += 2) {
      pen = [pen[0] + numbers[i], pen[1] + numbers[i + 1]];
      points.push(pen);
    }
    if (command === 'M' || contours.length === 0) contours.push([]);
    const contour = contours[contours.length - 1];
    if (points.length > 2) for (let i = 1; i < CURVE_SEGMENTS; i++) contour.push(onCurve(points, i / CURVE_SEGMENTS));
    contour.push(pen);
  }
  return contours;
}

/** A font on a finer grid than this is no pixel font. */
export const MOST_CELLS_AN_EM = 64;

/** The side, in outline units, of the squares that a pixel font is drawn with. It is 1 or less for any other font. */
export function gridOf(paths: readonly string[]): number {
  if (paths.some((path) => /[QC]/.test(path))) return 1;
  return (paths.join('').match(/\d+/g) ?? []).map(Number).reduce(gcd, 0);
}

/** Sets to 1 each pixel that the outline half covers, with its origin at `x` and the baseline at `y`. */
export function fill(target: Bitmap, outline: Outline, scale: number, x: number, y: number): void {
  const crossings = new Map<number, Point[]>();
  let [left, right] = [target.width, 0];
  for (const contour of outline) {
    contour.forEach(([x0, y0], index) => {
      const [x1, y1] = contour[(index + 1) % contour.length];
      [left, right] = [Math.min(left, x + x0 * scale - 1), Math.max(right, x + x0 * scale + 1)];
      const [from, to] = [(y - y0 * scale) * SUBROWS, (y - y1 * scale) * SUBROWS];
      for (let row = Math.ceil(Math.min(from, to) - 0.5); row + 0.5 < Math.max(from, to); row++) {
        const at = x + (x0 + ((x1 - x0) * (row + 0.5 - from)) / (to - from)) * scale;
        crossings.set(row, [...(crossings.get(row) ?? []), [at, Math.sign(to - from)]]);
      }
    });
  }
  const coverage = new Float32Array(target.width);
  for (const line of new Set([...crossings.keys()].map((row) => Math.floor(row / SUBROWS)))) {
    if (line < 0 || line >= target.height) continue;
    for (let row = line * SUBROWS; row < (line + 1) * SUBROWS; row++) addSpans(coverage, crossings.get(row) ?? []);
    for (let column = Math.max(0, Math.floor(left)); column < Math.min(right, target.width); column++) {
      if (coverage[column] >= SUBROWS * 0.48) target.data[line * target.width + column] = 1;
      coverage[column] = 0;
    }
  }
}

function addSpans(coverage: Float32Array, crossings: Point[]): void {
  let winding = 0;
  crossings.sort((p, q) => p[0] - q[0]);
  crossings.forEach(([start, direction], index) => {
    winding += direction;
    if (winding === 0) return;
    const end = crossings[index + 1][0];
    for (let column = Math.max(0, Math.floor(start)); column < Math.min(end, coverage.length); column++) {
      coverage[column] += Math.min(end, column + 1) - Math.max(start, column);
    }
  });
}

import { alpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { toLab } from './oklab.ts';

/** Colors, each with how much it matters: roughly, the share of the canvas that it covers. */
export type Swatches = Map<Color, number>;

export function addSwatch(swatches: Swatches, color: Color, weight: number): void {
  if (alpha(color) > 0 && weight > 0) swatches.set(color, (swatches.get(color) ?? 0) + weight);
}

/** The `count` colors that matter most. */
export function heaviest(swatches: Swatches, count: number): Swatches {
  return swatches.size <= count ? swatches : new Map([...swatches].sort((p, q) => q[1] - p[1]).slice(0, count));
}

function toPoints(colors: readonly Color[]): Float32Array {
  const points = new Float32Array(colors.length * 4);
  colors.forEach((color, index) => {
    const { l, a, b } = toLab(color);
    points[index * 4] = l;
    points[index * 4 + 1] = a;
    points[index * 4 + 2] = b;
    points[index * 4 + 3] = alpha(color) / 255;
  });
  return points;
}

/** Lowers each point's need to its weighted distance from a new color, and returns the neediest point, or -1. */
function serve(points: Float32Array, weights: Float32Array, needs: Float32Array, served: Float32Array): number {
  const [l, a, b, opacity] = served;
  let neediest = -1;
  let most = 0;
  for (let i = 0; i < needs.length; i++) {
    const dl = points[i * 4] - l;
    const da = points[i * 4 + 1] - a;
    const db = points[i * 4 + 2] - b;
    const dOpacity = points[i * 4 + 3] - opacity;
    const need = Math.min(needs[i], (dl * dl + da * da + db * db + dOpacity * dOpacity) * weights[i]);
    needs[i] = need;
    if (need > most) {
      most = need;
      neediest = i;
    }
  }
  return neediest;
}

/**
 * Again and again, the wanted color that is worst served by those before it, and how badly: its squared distance from
 * them, times the root of its weight. The root keeps small bright details from losing every slot to large dull areas.
 */
export function* byNeed(wanted: Swatches, existing: readonly Color[]): Generator<{ color: Color; need: number }> {
  const have = new Set(existing);
  const colors = [...wanted.keys()].filter((color) => !have.has(color));
  const points = toPoints(colors);
  const weights = Float32Array.from(colors, (color) => Math.sqrt(wanted.get(color) ?? 0));
  const needs = new Float32Array(colors.length).fill(Number.POSITIVE_INFINITY);
  let next = weights.indexOf(weights.reduce((most, weight) => Math.max(most, weight), 0));
  for (const color of have) next = serve(points, weights, needs, toPoints([color]));
  while (next >= 0) {
    yield { color: colors[next], need: needs[next] };
    next = serve(points, weights, needs, points.subarray(next * 4, next * 4 + 4));
  }
}

/** Shares out `room` slots. Picking wanted colors, and not averages of them, keeps flat areas exact and free of dither. */
export function pickColors(wanted: Swatches, existing: readonly Color[], room: number): Color[] {
  const have = new Set(existing);
  const colors = [...wanted.keys()].filter((color) => !have.has(color));
  if (colors.length <= room) return colors;
  const picked: Color[] = [];
  for (const { color } of room ? byNeed(wanted, existing) : []) if (picked.push(color) === room) break;
  return picked;
}

// Fewer colors for drawn art. Unlike quantizing, it invents none: a color stays exactly, or becomes its nearest.

import { alpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { squaredDistance, toLab } from './oklab.ts';
import type { Swatches } from './planner.ts';

export interface Merge {
  readonly color: Color;
  /** The squared distance to what it becomes, times the root of its weight. */
  readonly cost: number;
}

/** Gives the squared distance between two of the colors. The fainter they are, the less their hues show. */
function distancesAmong(colors: readonly Color[]): (one: number, other: number) => number {
  const labs = colors.map(toLab);
  const alphas = colors.map((color) => alpha(color) / 255);
  return (p, q) => squaredDistance(labs[p], labs[q]) * Math.max(alphas[p], alphas[q]) + (alphas[p] - alphas[q]) ** 2;
}

/** Up to `count` visible colors that can best be spared, the cheapest first. */
export function cheapestMerges(swatches: Swatches, count: number): Merge[] {
  const [colors, weights] = [[...swatches.keys()], [...swatches.values()]];
  const distance = distancesAmong(colors);
  const left = new Set(colors.keys());
  const nearestTo = (own: number): { to: number; gap: number } => {
    const nearest = { to: -1, gap: Number.POSITIVE_INFINITY };
    for (const other of left) {
      const gap = other === own ? nearest.gap : distance(own, other);
      if (gap < nearest.gap) [nearest.to, nearest.gap] = [other, gap];
    }
    return nearest;
  };
  const nearest = colors.map((_, own) => nearestTo(own));
  const merges: Merge[] = [];
  while (merges.length < count && left.size > 1) {
    let [cheapest, cost] = [-1, Number.POSITIVE_INFINITY];
    for (const own of left) {
      const price = nearest[own].gap * Math.sqrt(weights[own]);
      if (price < cost) [cheapest, cost] = [own, price];
    }
    merges.push({ color: colors[cheapest], cost });
    left.delete(cheapest);
    weights[nearest[cheapest].to] += weights[cheapest];
    for (const own of left) if (nearest[own].to === cheapest) nearest[own] = nearestTo(own);
  }
  return merges;
}

/** What each color becomes when only `count` of them may stay. */
export function mergedTo(swatches: Swatches, count: number): Map<Color, Color> {
  const colors = [...swatches.keys()];
  const gone = new Set(cheapestMerges(swatches, colors.length - count).map(({ color }) => color));
  const kept = [...colors.keys()].filter((index) => !gone.has(colors[index]));
  const distance = distancesAmong(colors);
  const nearest = (own: number): number => kept.reduce((p, q) => (distance(own, q) < distance(own, p) ? q : p));
  return new Map(colors.map((color, own) => [color, gone.has(color) ? colors[nearest(own)] : color]));
}

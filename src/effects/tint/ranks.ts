import { toLab } from '../../color/oklab.ts';
import { sum } from '../../pixels/math.ts';
import type { Color } from '../../pixels/types.ts';

/** Colors nearer than this in lightness rank together. */
const SAME = 0.015;

/**
 * Gives a color one of so many steps by its rank in lightness among the art's. Rank keeps the shading of art that is
 * all dark or all pale. `counts` is how many pixels each of the art's colors has: a common one takes more of the range.
 */
export function ranking(counts: readonly (readonly [Color, number])[], steps: number): (color: Color) => number {
  const groups: { lightness: number; count: number }[] = [];
  for (const [lightness, count] of counts.map(([color, n]) => [toLab(color).l, n]).sort((p, q) => p[0] - q[0])) {
    const last = groups.at(-1);
    if (last && lightness - last.lightness < SAME) last.count += count;
    else groups.push({ lightness, count });
  }
  const weights = groups.map(({ count }) => Math.sqrt(count));
  const middles = weights.map((weight, index) => sum(weights.slice(0, index)) + weight / 2);
  const span = middles[middles.length - 1] - middles[0];
  return (color) => {
    const { l } = toLab(color);
    const gaps = groups.map(({ lightness }) => Math.abs(lightness - l));
    const rank = span > 0 ? (middles[gaps.indexOf(Math.min(...gaps))] - middles[0]) / span : l;
    return Math.min(steps - 1, Math.floor(rank * steps));
  };
}

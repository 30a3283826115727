// Shading in a palette that cannot grow. Each color takes one other, as near to the wanted one as it can while it stays
// apart from the colors that it touches in the picture. That is what keeps shapes readable in the dark.

import { sum } from '../pixels/math.ts';
import { squaredDistance } from './oklab.ts';
import type { Shade } from './scene-palette.ts';
import { asSeen, edgeError, errorOf, type Shading, strayHue } from './shade-errors.ts';

/** Only this many of the nearest colors are tried. */
const SHORTLIST = 10;
const SWEEPS = 4;
/** Colors move one at a time, and can block each other. So the search starts from several lightnesses. */
const STARTS = [0, 0.07, 0.14];
/** With this many there is room for all, and one start will do. */
const MANY_COLORS = 64;
/** No edge is worth a hue that strays this much further than that of the best color. */
const WIDEST_STRAY = 0.05;

interface Choice {
  readonly shade: Shade;
  readonly error: number;
}

/** The `count` best choices, the best first. */
function shortlist(color: Shading, count: number): Choice[] {
  const wanted = asSeen(color.wanted);
  const best: Choice[] = [];
  for (const shade of color.choices) {
    // No error is less than the plain distance, which is quick to work out.
    if (best.length === count && squaredDistance(asSeen(shade), wanted) >= best[count - 1].error) continue;
    const error = errorOf(color, shade);
    best.splice(best.findLastIndex((other) => other.error <= error) + 1, 0, { shade, error });
    if (best.length > count) best.pop();
  }
  const worstHue = strayHue(color, best[0].shade) + WIDEST_STRAY ** 2;
  return best.filter(({ shade }) => strayHue(color, shade) <= worstHue);
}

/** A solid color for each of the picture's. `detail` is how much the edges count, up to 1. */
export function solidShades(colors: readonly Shading[], detail: number): Shade[] {
  const shortlists = colors.map((color) => shortlist(color, detail ? SHORTLIST : 1));
  if (!detail) return shortlists.map(([best]) => best.shade);
  const edgeCost = ({ own, edges }: Shading, shade: Shade, chosen: readonly Choice[]): number =>
    edges.reduce(
      (cost, [other, weight]) => cost + detail * weight * edgeError(own, colors[other].own, shade, chosen[other].shade),
      0,
    );
  // From bright to dark, since the dark colors have nowhere to go, and the bright ones must make way for them.
  const order = [...colors.keys()].sort((p, q) => colors[q].own.l - colors[p].own.l);
  const settle = (lift: number): Choice[] => {
    const chosen = shortlists.map((list) => cheapest(list, ({ shade, error }) => error - 3 * lift * shade.l));
    for (let sweep = 0, moved = true; moved && sweep < SWEEPS; sweep++) {
      moved = false;
      for (const index of order) {
        const color = colors[index];
        const best = cheapest(
          shortlists[index],
          ({ shade, error }) => error * color.area + edgeCost(color, shade, chosen),
        );
        moved ||= best !== chosen[index];
        chosen[index] = best;
      }
    }
    return chosen;
  };
  const total = (chosen: readonly Choice[]): number =>
    sum(chosen.map(({ shade, error }, i) => error * colors[i].area + edgeCost(colors[i], shade, chosen) / 2));
  const starts = colors.length > MANY_COLORS ? [0] : STARTS;
  return cheapest(starts.map(settle), total).map(({ shade }) => shade);
}

function cheapest<T>(items: readonly T[], costOf: (item: T) => number): T {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

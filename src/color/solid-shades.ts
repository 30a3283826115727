// Shading in a palette that cannot grow. Each color takes one other, as near to the wanted one as it can while it stays
// apart from the colors that it touches in the picture. That is what keeps shapes readable in the dark.

import { sum } from '../pixels/math.ts';
import type { Shade } from './scene-palette.ts';
import { edgeError, errorOf, plainError, type Shading, seenStep, strayHue } from './shade-errors.ts';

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
  const { own, wanted, pool } = color;
  const best: Choice[] = [{ shade: own, error: errorOf(color, own) }];
  /** Says whether a shade that is further off in lightness could still be better. */
  const weigh = (shade: Shade): boolean => {
    const worst = best.length < count ? Number.POSITIVE_INFINITY : best[count - 1].error;
    if (plainError(color, shade) >= worst || !color.fits(shade)) return seenStep(shade, wanted) ** 2 < worst;
    const error = errorOf(color, shade);
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && best[place - 1].error > error; place--) best[place] = best[place - 1];
    if (error < worst) best[place] = { shade, error };
    return true;
  };
  // Outward from the wanted lightness, so that the best come early.
  let above = pool.findLastIndex(({ l }) => l < wanted.l) + 1;
  for (let below = above - 1; below >= 0 || above < pool.length; below--, above++) {
    if (below >= 0 && !weigh(pool[below])) below = -1;
    if (above < pool.length && !weigh(pool[above])) above = pool.length;
  }
  const worstHue = strayHue(color, best[0].shade) + WIDEST_STRAY ** 2;
  return best.filter(({ shade }) => strayHue(color, shade) <= worstHue);
}

/** A solid color for each of the picture's. `detail` is how much the edges count, up to 1. */
export function solidShades(colors: readonly Shading[], detail: number): Shade[] {
  const shortlists = colors.map((color) => shortlist(color, detail ? SHORTLIST : 1));
  if (!detail) return shortlists.map(([best]) => best.shade);
  const edgeCost = ({ own, edges }: Shading, shade: Shade, chosen: readonly Choice[]): number => {
    let cost = 0;
    for (const edge of edges) cost += edge[1] * edgeError(own, colors[edge[0]].own, shade, chosen[edge[0]].shade);
    return detail * cost;
  };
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

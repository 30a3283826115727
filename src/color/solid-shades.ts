// Shading in a palette that cannot grow. Each color takes one other, as near to the wanted one as it can while it stays
// apart from the colors that it touches in the picture. That is what keeps shapes readable in the dark.

import { clamp, sum } from '../pixels/math.ts';
import { type Lab, squaredDistance } from './oklab.ts';
import type { Shade } from './scene-palette.ts';

/** Only this many of the nearest colors are tried. */
const SHORTLIST = 10;
const SWEEPS = 4;
/** Colors move one at a time, and can block each other. So the search starts from several lightnesses. */
const STARTS = [0, 0.07, 0.14];
/** With this many there is room for all, and one start will do. */
const MANY_COLORS = 64;
/** How much each error counts, beside that of being too dark: too bright, off the wanted hue, and of a hue that strays. */
const TOO_BRIGHT = 2;
const OFF_HUE = 1.5;
const STRAY_HUE = 9;
/** A color that should darken does so by this much at least, or the light would not show on it. */
const STEP = 0.1;
const TOO_SMALL_A_STEP = 2.5;
/** Touching colors should keep this share of their distance, though they need no more than `APART`. */
const CONTRAST = 0.5;
const APART = 0.09;
/** How much a lost edge counts, beside the error of a pixel. */
const EDGE = 10;
/** The same for an edge that becomes harsher than it was. */
const HARSH_EDGE = 0.5;

/** One color of the picture, and what it may become. */
export interface Shading {
  readonly own: Shade;
  readonly wanted: Lab;
  /** Other hues that it may turn toward, such as the night's. */
  readonly casts: readonly Lab[];
  /** It has at least one. */
  readonly choices: readonly Shade[];
  /** How many pixels have it, and how much its edges with other colors count, by their place in the list. */
  readonly area: number;
  readonly edges: readonly (readonly [other: number, weight: number])[];
}

interface Choice {
  readonly shade: Shade;
  readonly error: number;
}

/** How far a color's hue is from the line between two others, squared. */
function fromLine({ a, b }: Lab, from: Lab, to: Lab): number {
  const [da, db] = [to.a - from.a, to.b - from.b];
  const along = clamp(((a - from.a) * da + (b - from.b) * db) / (da * da + db * db + 1e-9), 0, 1);
  return (a - from.a - da * along) ** 2 + (b - from.b - db * along) ** 2;
}

/** A palette seldom has the hue that is wanted. Any on the way from the color's own to it or to a cast will do. */
function errorOf({ own, wanted, casts }: Shading, shade: Shade): number {
  // Yellow and orange shade toward red, never toward green.
  const warmth = own.a > -0.4 * own.b ? Math.max(0, own.b) * Math.max(0, own.l - shade.l) * 2.5 : 0;
  const shaded = { l: 0, a: own.a + warmth, b: own.b - warmth / 2 };
  const stray = casts.reduce(
    (least, cast) => Math.min(least, fromLine(shade, shaded, cast), fromLine(shade, wanted, cast)),
    fromLine(shade, shaded, wanted),
  );
  const missedStep = Math.max(0, Math.min(STEP, own.l - wanted.l) - Math.abs(own.l - shade.l));
  const greener = Math.max(0, Math.min(own.a, wanted.a, 0) - shade.a) * (shade.b > -0.01 ? 1 : 0);
  const offHue = (shade.a - wanted.a) ** 2 + (shade.b - wanted.b) ** 2;
  return (
    (shade.l > wanted.l ? TOO_BRIGHT : 1) * (shade.l - wanted.l) ** 2 +
    TOO_SMALL_A_STEP * missedStep ** 2 +
    OFF_HUE * offHue +
    STRAY_HUE * (stray + 2 * greener ** 2)
  );
}

/** The `count` best choices, the best first. */
function shortlist(color: Shading, count: number): Choice[] {
  const best: Choice[] = [];
  for (const shade of color.choices) {
    // No error is less than the plain distance, which is quick to work out.
    if (best.length === count && squaredDistance(shade, color.wanted) >= best[count - 1].error) continue;
    const error = errorOf(color, shade);
    best.splice(best.findLastIndex((other) => other.error <= error) + 1, 0, { shade, error });
    if (best.length > count) best.pop();
  }
  return best;
}

/** What it costs to draw the edge between two colors with two others. One that turns over is worse than none. */
function edgeError(own: Shade, otherOwn: Shade, shade: Shade, otherShade: Shade): number {
  const before = Math.sqrt(squaredDistance(own, otherOwn));
  const after = Math.sqrt(squaredDistance(shade, otherShade));
  const needed = Math.min(APART, CONTRAST * before);
  const step = own.l - otherOwn.l;
  const isReversed = Math.abs(step) > 0.02 && step * (shade.l - otherShade.l) < 0;
  const lost = isReversed ? needed + Math.abs(shade.l - otherShade.l) / 2 : Math.max(0, needed - after);
  return EDGE * lost ** 2 + HARSH_EDGE * Math.max(0, after - before) ** 2;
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

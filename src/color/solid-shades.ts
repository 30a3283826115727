// Shading in a palette that cannot grow. Each color takes one other, as near to the wanted one as it can while it stays
// apart from the colors that it touches in the picture. That is what keeps shapes readable in the dark.

import { clamp } from '../pixels/math.ts';
import { type Lab, squaredDistance } from './oklab.ts';
import type { Shade } from './scene-palette.ts';

/** Only this many of the nearest colors are tried. */
const SHORTLIST = 8;
const SWEEPS = 4;
/** How much each error counts, beside that of being too dark: too bright, off the wanted hue, and of a hue that strays. */
const TOO_BRIGHT = 2;
const OFF_HUE = 0.8;
const STRAY_HUE = 9;
const GRAY: Lab = { l: 0, a: 0, b: 0 };
/** Touching colors should keep this share of their distance, though they need no more than `APART`. */
const CONTRAST = 0.5;
const APART = 0.07;
/** How much a lost edge counts, beside the error of a pixel. */
const EDGE = 10;
/** The same for an edge that becomes harsher than it was. */
const HARSH_EDGE = 1.2;

/** One color of the picture, and what it may become. */
export interface Shading {
  readonly own: Shade;
  readonly wanted: Lab;
  /** The hue of the light, or of the dark, which any color may take on. */
  readonly cast: Lab;
  /** It has at least one. */
  readonly choices: readonly Shade[];
  /** How many pixels have it, and how many edges it shares with other colors, by their place in the list. */
  readonly area: number;
  readonly edges: readonly (readonly [other: number, count: number])[];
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

/** A palette seldom has the hue that is wanted. Any on the way from the color's own to gray or to the light's will do. */
function errorOf({ own, wanted, cast }: Shading, shade: Shade): number {
  // Yellow and orange shade toward red, never toward green.
  const warmth = own.a > -0.4 * own.b ? Math.max(0, own.b) * Math.max(0, own.l - shade.l) * 2.5 : 0;
  const shaded = { l: 0, a: own.a + warmth, b: own.b - warmth / 2 };
  const stray = Math.min(
    fromLine(shade, GRAY, shaded),
    fromLine(shade, shaded, wanted),
    fromLine(shade, wanted, cast),
    fromLine(shade, GRAY, wanted),
  );
  const offHue = (shade.a - wanted.a) ** 2 + (shade.b - wanted.b) ** 2;
  return (shade.l > wanted.l ? TOO_BRIGHT : 1) * (shade.l - wanted.l) ** 2 + OFF_HUE * offHue + STRAY_HUE * stray;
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

/** A solid color for each of the picture's. */
export function solidShades(colors: readonly Shading[]): Shade[] {
  const shortlists = colors.map((color): Choice[] =>
    color.choices
      .map((shade) => ({ shade, error: errorOf(color, shade) }))
      .sort((p, q) => p.error - q.error)
      .slice(0, SHORTLIST),
  );
  const chosen = shortlists.map(([best]) => best.shade);
  const costOf = ({ own, area, edges }: Shading, { shade, error }: Choice): number =>
    edges.reduce(
      (cost, [other, count]) => cost + count * edgeError(own, colors[other].own, shade, chosen[other]),
      error * area,
    );
  // From bright to dark, since the dark colors have nowhere to go, and the bright ones must make way for them.
  const order = [...colors.keys()].sort((p, q) => colors[q].own.l - colors[p].own.l);
  for (let sweep = 0, moved = true; moved && sweep < SWEEPS; sweep++) {
    moved = false;
    for (const index of order) {
      const costs = shortlists[index].map((choice) => costOf(colors[index], choice));
      const { shade } = shortlists[index][costs.indexOf(Math.min(...costs))];
      moved ||= shade !== chosen[index];
      chosen[index] = shade;
    }
  }
  return chosen;
}

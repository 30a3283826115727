// How wrong a palette color looks as the shade of another. Errors are squared distances in Oklab.

import { clamp } from '../pixels/math.ts';
import { chroma, type Lab } from './oklab.ts';
import type { Shade } from './scene-palette.ts';

/** What these faults cost, on top of the distance from the wanted color. */
const OFF_HUE = 0.6;
const OFF_TINT = 3;
const TOO_BRIGHT = 1.3;
const TOO_SMALL_A_STEP = 3;
const STRAY_HUE = 9;
/** A color that should darken does so by this much at least, or the light would not show on it. */
const STEP = 0.1;
const URGENT_STEP = 0.16;
/** A shade looks drained with less than this share of its color's chroma, and never lurid with less than this much. */
const LEAST_CHROMA = 0.35;
const CALM_CHROMA = 0.105;
const REDDENING = 2;
const SLIGHT_RED = 0.015;
const BLACKEST = 0.13;
/** Touching colors should keep this share of their distance, though they need no more than `APART`. */
const CONTRAST = 0.5;
const APART = 0.09;
/** How much a lost edge counts, beside the error of a pixel. */
const EDGE = 18;
/** The same for an edge that becomes harsher than it was, in lightness and in hue. */
const HARSH_EDGE = 0.5;
const CLASHING_EDGE = 3;

/** One color of the picture, and what it may become. */
export interface Shading {
  readonly own: Shade;
  readonly wanted: Lab;
  /** The hue was asked for, and is not just our idea of a shadow. */
  readonly isTinted?: boolean;
  /** How many times more than usual it matters that the color changes by a step that shows. */
  readonly urgency?: number;
  /** Other hues that it may turn toward, such as the night's. */
  readonly casts: readonly Lab[];
  /** It may stay as it is, or become one of these that `fits`. They are darkest first. */
  readonly pool: readonly Shade[];
  fits(shade: Shade): boolean;
  /** How many pixels have it, and how much its edges with other colors count, by their place in the list. */
  readonly area: number;
  readonly edges: readonly (readonly [other: number, weight: number])[];
}

const squaredHueGap = (p: Lab, q: Lab): number => (p.a - q.a) ** 2 + (p.b - q.b) ** 2;

/** How far a color's hue is from the line between two others, squared. */
function fromLine({ a, b }: Lab, from: Lab, to: Lab): number {
  const da = to.a - from.a;
  const db = to.b - from.b;
  const along = clamp(((a - from.a) * da + (b - from.b) * db) / (da * da + db * db + 1e-9), 0, 1);
  return (a - from.a - da * along) ** 2 + (b - from.b - db * along) ** 2;
}

/**
 * How wrong a hue looks, squared. A palette seldom has the one that is wanted, so any will do on the way from the
 * color's own to that or to a cast, unless it is greener, drained, lurid or bloody.
 */
export function strayHue({ own, wanted, casts, isTinted }: Shading, shade: Shade): number {
  // Yellow and orange shade toward red.
  const warmth = own.a > -0.4 * own.b ? Math.max(0, own.b) * Math.max(0, own.l - shade.l) * REDDENING : 0;
  const shaded = { l: 0, a: own.a + warmth, b: own.b - warmth / 2 };
  let offCourse = fromLine(shade, shaded, wanted);
  for (const cast of casts)
    offCourse = Math.min(offCourse, fromLine(shade, shaded, cast), fromLine(shade, wanted, cast));
  const greener =
    shade.b > -0.01 ? Math.max(0, Math.min(shaded.a, warmth && !isTinted ? 0 : wanted.a, 0) - shade.a) : 0;
  const drained = Math.max(0, Math.min(chroma(own) * LEAST_CHROMA, chroma(wanted)) - chroma(shade));
  // A gray may turn blue in the dark, but not brown.
  const calm = shade.b < 0 ? CALM_CHROMA : Math.min(CALM_CHROMA, chroma(own) * 1.5);
  const lurid = Math.max(0, chroma(shade) - Math.max(chroma(own), chroma(wanted), calm));
  // A dark color looks the redder for its darkness, so sand that keeps its red turns to blood.
  const reddest = Math.max((own.a * shade.l) / (own.l || 1), isTinted ? wanted.a : 0, 0) + SLIGHT_RED;
  const bloody = shade.b > 0 && own.b > own.a ? Math.max(0, shade.a - reddest) : 0;
  // Water and sky may turn violet, but not wine red or brown.
  const reddened = own.b < -0.04 && own.a < 0 && shade.b > -0.03 ? Math.max(0, shade.a) + Math.max(0, shade.b) : 0;
  // Grass cools in the dark, and does not turn olive.
  const olive =
    !isTinted && shade.l < own.l && own.a < -0.035 && own.b > 0.02 && shade.b > 0.02
      ? Math.max(0, shade.a - (own.a * shade.b) / own.b)
      : 0;
  return offCourse + 5 * (greener ** 2 + lurid ** 2 + reddened ** 2 + olive ** 2) + 2.5 * bloody ** 2 + drained ** 2;
}

/** The step in lightness between two colors. Oklab puts black much further from the darkest than it looks on a screen. */
export const seenStep = (p: Lab, q: Lab): number => Math.max(BLACKEST, p.l) - Math.max(BLACKEST, q.l);

/** The part of the error that is quick to work out. */
export const plainError = ({ wanted, isTinted }: Shading, shade: Shade): number =>
  seenStep(shade, wanted) ** 2 + (1 + (isTinted ? OFF_TINT : OFF_HUE)) * squaredHueGap(shade, wanted);

export function errorOf(color: Shading, shade: Shade): number {
  const { own, wanted, urgency = 1 } = color;
  const step = urgency > 1 ? Math.min(URGENT_STEP, Math.abs(own.l - wanted.l)) : Math.min(STEP, own.l - wanted.l);
  const missedStep = Math.max(0, step - Math.abs(own.l - shade.l));
  return (
    plainError(color, shade) +
    TOO_BRIGHT * Math.max(0, shade.l - wanted.l) ** 2 +
    TOO_SMALL_A_STEP * urgency * missedStep ** 2 +
    STRAY_HUE * strayHue(color, shade)
  );
}

/** What it costs to draw the edge between two colors with two others. One that turns over is worse than none. */
export function edgeError(own: Shade, otherOwn: Shade, shade: Shade, otherShade: Shade): number {
  const step = own.l - otherOwn.l;
  const newStep = shade.l - otherShade.l;
  const hueGap = squaredHueGap(own, otherOwn);
  const newHueGap = squaredHueGap(shade, otherShade);
  const needed = Math.min(APART, CONTRAST * Math.sqrt(step ** 2 + hueGap));
  // A difference of hue keeps an edge only as far as there was one. Gray stones must not turn red and green.
  const kept = Math.sqrt(newStep ** 2 + Math.min(hueGap, newHueGap));
  const isReversed = Math.abs(step) > 0.02 && step * newStep < 0;
  const lost = isReversed ? needed + Math.abs(newStep) / 2 : Math.max(0, needed - kept);
  const harsher = Math.max(0, Math.abs(newStep) - Math.abs(step));
  const clash = Math.max(0, Math.sqrt(newHueGap) - Math.sqrt(hueGap));
  return EDGE * lost ** 2 + HARSH_EDGE * harsher ** 2 + CLASHING_EDGE * clash ** 2;
}

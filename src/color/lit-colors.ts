// How a painter lights a color. Multiplying it by the light turns orange to mud under a blue night. Here it loses some
// of its own hue, and takes on the light's.

import { clamp } from '../pixels/math.ts';
import { channels, fromHex, rgba } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { illuminate } from './mix.ts';
import { chroma, type Lab, toLab } from './oklab.ts';

/** The hue of the dark, where the scene gives it none. It is at full strength from `NIGHTFALL` down. */
const NIGHT = toLab(fromHex('1c2860'));
const NIGHTFALL = 0.35;
/** How much of its own hue a color loses in the dark, and how much of the dark's it takes on. */
const FADE = 0.74;
const CAST = 0.72;
/** The dark's lightness is raised by this much, which keeps its colors apart. */
const LIFT = 0.08;
/** Colors darker than this take on less hue, so that outlines stay black. */
const OUTLINE = 0.36;
/** A light with this much chroma tints as strongly as any. */
const SATURATED = 0.1;
/** A black ambient light is this share as bright as a white one. */
const DIMMEST = 0.5;
/** How far a warm color swings toward red on its way into the dark, where it would otherwise pass through gray. */
const BLUSH = 0.028;
/** The share of a lamp's color that is laid on, and not multiplied in. */
const GLAZE = 0.7;
const HIGHLIGHT = 0.1;

export const between = (from: Lab, to: Lab, share: number): Lab => ({
  l: from.l + (to.l - from.l) * share,
  a: from.a + (to.a - from.a) * share,
  b: from.b + (to.b - from.b) * share,
});

/** A color's strongest channel, from 0 to 1. */
export const peakOf = (color: Color): number => Math.max(...channels(color)) / 255;

/** The color at full brightness. Black counts as white. */
export function brightest(color: Color): Color {
  const peak = peakOf(color);
  const [r, g, b] = channels(color).map((value) => (peak ? Math.round(value / peak) : 255));
  return rgba(r, g, b);
}

/** A color where only the ambient light falls. */
export function inTheDark(own: Lab, ambient: number, ambientColor?: Color): Lab {
  const hue = ambientColor === undefined ? NIGHT : toLab(ambientColor);
  const light = ambientColor === undefined ? ambient : ambient * (DIMMEST + (1 - DIMMEST) * peakOf(ambientColor));
  const gloom = Math.min(1, (1 - light) / (1 - NIGHTFALL));
  const tinting = Math.min(1, chroma(hue) / SATURATED) * (ambientColor === undefined ? gloom : 1);
  // A tint takes some of the light away.
  const scale = light * (1 - 0.1 * tinting * (1 - gloom));
  const l = Math.min(own.l, own.l * scale + LIFT * gloom * Math.min(1, light * 5));
  const kept = Math.min(
    1 - FADE * tinting * (0.45 + 0.55 * gloom),
    Math.sqrt(l / (own.l || 1)),
    l / (own.l * 0.6 || 1),
  );
  const body = Math.min(1, l / OUTLINE);
  const cast = (CAST * SATURATED * tinting * (0.75 + 0.25 * gloom) * body * Math.sqrt(body)) / (chroma(hue) || 1);
  // Blue under a sunset would cancel to gray, so it goes round by violet.
  const canceled = clamp(Math.min(-own.b * kept, hue.b * cast), 0, 1);
  return { l, a: own.a * kept + hue.a * cast + canceled * 0.7, b: own.b * kept + hue.b * cast - canceled * 0.5 };
}

/** A color in the full light of a lamp. `tint` is at full brightness. The stronger the ambient, the less it shows. */
export function underLamp(color: Color, tint: Color, ambient: number): Lab {
  const strength = Math.min(1, (1 - ambient) / (1 - NIGHTFALL / 2));
  const [r, g, b] = channels(tint).map((value) => 1 - strength * (1 - value / 255));
  const own = toLab(color);
  if (r + g + b === 3) return own;
  const light = toLab(illuminate(0xffffffff, r, g, b));
  const kept = 1 - 0.75 * Math.min(1, chroma(light) / (SATURATED * 1.5));
  const glazed = {
    l: own.l * (0.75 + 0.25 * light.l),
    a: own.a * kept + light.a * own.l,
    b: own.b * kept + light.b * own.l,
  };
  return between(toLab(illuminate(color, r, g, b)), glazed, GLAZE);
}

/** A color with a `share` of the light, from 0 in the dark to 1 when fully lit. Any more is a highlight. */
export function partlyLit(dark: Lab, lit: Lab, share: number): Lab {
  if (share > 1) return { l: Math.min(1, lit.l + HIGHLIGHT), a: lit.a * 0.9, b: lit.b * 0.9 };
  const { l, a, b } = between(dark, lit, share);
  const warmth = clamp((lit.b - dark.b) / SATURATED, 0, 1) * clamp(2 + lit.a / (0.03 + Math.abs(lit.b) / 8), 0, 1);
  const cooled = clamp((lit.b * (dark.l / (lit.l || 1)) - dark.b) / 0.04, 0, 1);
  return { l, a: a + BLUSH * warmth * cooled * 4 * share * (1 - share) * (1.25 - share), b };
}

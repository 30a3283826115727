// What stands in for a washed color where the palette cannot grow.

import { type Ink, pair } from '../pixels/table.ts';
import type { Color } from '../pixels/types.ts';
import { toLab } from './oklab.ts';
import type { ScenePalette } from './scene-palette.ts';

/** Lightness counts this much more than hue, which keeps the shading of what is under the wash. */
const LIGHTNESS = 3;
/** The share of the wash's change of hue that is sought. */
const HUE = 0.6;
/** What it costs for a color to have a hue that is neither the wash's nor that of what is under it. */
const STRANGE_HUE = 3;
/** A color's error counts this many times if it stays as it is, so that a faint wash still shows. */
const STAYING = 3;
/** What a pattern costs in itself, and for each unit of contrast, squared, between its colors. */
const PATTERN = 0.0035;
const GRAIN = 0.04;
/** A change of lightness against the wash's is a wrong one from this size on. */
const LEAST_STEP = 0.02;

/** One color of the palette, or else one dotted over the slot itself, which a wash of `color` would make `wanted`. */
export function washInk(slot: number, color: Color, wanted: Color, { shades, usable, rules }: ScenePalette): Ink {
  const [from, to, wash] = [shades[slot], toLab(wanted), toLab(color)];
  const [lighter, a, b] = [to.l - from.l, (to.a - from.a) * HUE, (to.b - from.b) * HUE];
  const [towardA, towardB] = [wash.a - from.a, wash.b - from.b];
  let best = slot;
  let least = (LIGHTNESS * lighter * lighter + a * a + b * b) * STAYING;
  for (const shade of usable) {
    const stepL = shade.l - from.l;
    const stepA = shade.a - from.a;
    const stepB = shade.b - from.b;
    if (shade.slot === slot || (stepL * lighter < 0 && Math.abs(stepL) > LEAST_STEP)) continue;
    const along = Math.max(0, Math.min(1, (stepA * towardA + stepB * towardB) / (towardA ** 2 + towardB ** 2 || 1)));
    const strange = STRANGE_HUE * ((stepA - along * towardA) ** 2 + (stepB - along * towardB) ** 2);
    for (let sixteenths = 16; sixteenths >= (rules.dither ? 4 : 16); sixteenths /= 2) {
      const share = sixteenths / 16;
      const error = LIGHTNESS * (stepL * share - lighter) ** 2 + (stepA * share - a) ** 2 + (stepB * share - b) ** 2;
      const grain = share < 1 ? PATTERN + GRAIN * (stepL * stepL + stepA * stepA + stepB * stepB) : 0;
      if (error + strange * share + grain >= least) continue;
      least = error + strange * share + grain;
      best = pair(slot, shade.slot, sixteenths);
    }
  }
  return best;
}

// The smooth style's dark, where the scene gives it a color.

import { peakOf } from '../../../color/lit-colors.ts';
import { chroma, type Lab, toLab } from '../../../color/oklab.ts';
import { clamp } from '../../../pixels/math.ts';
import type { Color } from '../../../pixels/types.ts';

/** The dark is at full strength from this light down. */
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

/** A color where only the ambient light falls. */
export function inTheDark(own: Lab, ambient: number, ambientColor: Color): Lab {
  const hue = toLab(ambientColor);
  const light = ambient * (DIMMEST + (1 - DIMMEST) * peakOf(ambientColor));
  const gloom = Math.min(1, (1 - light) / (1 - NIGHTFALL));
  const tinting = Math.min(1, chroma(hue) / SATURATED);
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

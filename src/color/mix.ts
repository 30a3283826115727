// Colors are mixed as sRGB values, the way Aseprite and CSS mix them.

import { alpha, blue, green, red, rgba } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';

/** One channel, 0 to 255, from the backdrop's and the source's. */
export type BlendMode = (backdrop: number, source: number) => number;

export const BLEND_MODES = {
  normal: (_, source) => source,
  multiply: (backdrop, source) => (backdrop * source) / 255,
  add: (backdrop, source) => Math.min(255, backdrop + source),
  screen: (backdrop, source) => backdrop + source - (backdrop * source) / 255,
} satisfies Record<string, BlendMode>;

function overChannel(backdrop: number, source: number, below: number, share: number, mode: BlendMode): number {
  const blended = source + (mode(backdrop, source) - source) * below;
  return (backdrop + (blended - backdrop) * share + 0.5) | 0;
}

/** `source` laid over `backdrop`, honoring the alpha of both. */
export function over(backdrop: Color, source: Color, opacity = 1, mode: BlendMode = BLEND_MODES.normal): Color {
  const above = (alpha(source) / 255) * opacity;
  if (above === 0) return backdrop;
  const below = alpha(backdrop) / 255;
  const total = above + below * (1 - above);
  const share = above / total;
  return rgba(
    overChannel(red(backdrop), red(source), below, share, mode),
    overChannel(green(backdrop), green(source), below, share, mode),
    overChannel(blue(backdrop), blue(source), below, share, mode),
    Math.round(total * 255),
  );
}

/** The color under light of the given red, green and blue strength. Past 1, a channel rises toward white. */
export function illuminate(color: Color, r: number, g: number, b: number): Color {
  return rgba(lit(red(color), r), lit(green(color), g), lit(blue(color), b), alpha(color));
}

function lit(value: number, strength: number): number {
  const raised = strength <= 1 ? value * strength : value + (strength - 1) * (value + 100);
  return Math.min(255, Math.round(raised));
}

import { COLORMAP_SHADES } from '../color/doom.ts';
import type { Color } from '../pixels/types.ts';

/** All that a table of shades depends on, and that can change with time. */
export interface Illumination {
  readonly ambient: number;
  readonly ambientColor?: Color;
  /** Each color of light, at full brightness. */
  readonly tints: readonly Color[];
}

/** Flat light counts the ambient in this many steps, so that the time of day needs only so many tables. */
export const AMBIENT_STEPS = 100;

/** The row of a repainted colormap for a share of a lamp's light. */
export function colormapRow(ambient: number, share: number): number {
  const darkness = (1 - ambient) * Math.max(0, 1 - share);
  return Math.min(COLORMAP_SHADES - 1, Math.round(darkness * COLORMAP_SHADES));
}

/** How unlike two colors of light are, in steps of a channel. */
export function colorGap(p: Color, q: Color): number {
  let gap = 0;
  for (let shift = 0; shift < 24; shift += 8) gap += Math.abs(((p >> shift) & 255) - ((q >> shift) & 255));
  return gap;
}

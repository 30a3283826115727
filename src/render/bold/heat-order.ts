import { toLab } from '../../color/oklab.ts';
import type { Color } from '../../pixels/types.ts';

/** An effect's colors from the coolest to the hottest. Light is hot, whatever its hue. */
export const coolToHot = (colors: readonly Color[]): Color[] =>
  colors
    .map((color) => ({ color, lightness: toLab(color).l }))
    .sort((p, q) => p.lightness - q.lightness || p.color - q.color)
    .map(({ color }) => color);

import { alpha, withAlpha } from './rgba.ts';
import type { Palette } from './types.ts';

/**
 * `palette` with the colors of `swap`, slot for slot. Slots past the end of `swap` stay. Most palette files cannot say
 * what is transparent, so each slot keeps its own opacity.
 */
export function swapped(palette: Palette, swap: Palette): Palette {
  return palette.map((color, slot) => (slot < swap.length ? withAlpha(swap[slot], alpha(color)) : color));
}

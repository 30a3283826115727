// `swap` and `speed`, which change a result's colors and times and none of its indices.

import { optionOf } from '../options/fields.ts';
import { swapped } from '../pixels/swap.ts';
import type { Art, Palette } from '../pixels/types.ts';
import type { Layer } from '../render/effect.ts';
import type { Settings } from './settings.ts';

const mixesColors = (layer: Layer): boolean => !layer.effect.standsAlone || Boolean(optionOf(layer, 'cast'));

/**
 * A swap is made in the finished palette. But shades that effects mix from the picture's colors would then keep the old
 * hues, so a swap that has no colors for those is made in the picture.
 */
export function placeSwap(
  art: Art | null,
  swap: Palette | undefined,
  layers: readonly Layer[],
  { lock, palette }: Settings,
): { art: Art | null; swap?: Palette } {
  const addsShades = !lock && palette === undefined && layers.some(mixesColors);
  if (!swap || !art?.palette || !addsShades || swap.length > art.palette.length) return { art, swap };
  return { art: { ...art, palette: swapped(art.palette, swap) } };
}

export const atSpeed = (durations: readonly number[], speed = 1): number[] => durations.map((time) => time / speed);

import { brightest } from '../color/lit-colors.ts';
import { sum } from '../pixels/math.ts';
import { channels, rgba, WHITE } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import type { Illumination } from './illumination.ts';
import type { Mixes } from './mixes.ts';

/** The light of one mix. */
export interface MixedLight {
  /** From 0 in the dark to 1 in full light, and 2 in a highlight. */
  readonly share: number;
  readonly tint: Color;
  /** How many colors of light it has. */
  readonly colors: number;
  /** An earlier mix with one band less, or -1. */
  readonly dimmer: number;
}

/** Colors of light add up, and the stronger decides most of the hue. `full` is the band of full light. */
export function lightsOf(mixes: Mixes, full: number, { tints }: Illumination): MixedLight[] {
  return mixes.all.map((mix) => {
    const squares = mix.map((band) => Math.min(band, full) ** 2);
    const total = sum(squares);
    if (total === 0) return { share: 0, tint: WHITE, colors: 0, dimmer: -1 };
    const [r, g, b] = [0, 1, 2].map((channel) =>
      Math.round(sum(tints.map((tint, color) => channels(tint)[channel] * squares[color])) / total),
    );
    const top = Math.max(...mix);
    return {
      share: top > full ? 2 : Math.min(full, Math.round(Math.sqrt(total))) / full,
      tint: brightest(rgba(r, g, b)),
      colors: mix.filter(Boolean).length,
      dimmer: mixes.indexOf(mix.with(mix.indexOf(top), top - 1)),
    };
  });
}

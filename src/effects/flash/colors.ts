import { nearestDarker } from '../../color/nearest-ramp.ts';
import { sequence } from '../../pixels/math.ts';
import { fromHex, WHITE } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import { type ColorList, colorsIn, FLAMES, isNamed, rampColors } from '../../render/particles/color-lists.ts';
import type { LevelColors } from '../../render/particles/level-pass.ts';
import { WHITE_HOT } from './life.ts';

const DARK = fromHex('100818');
/** The colors below white. A flash has few frames to cool in, so they turn in hue more than a flame's, and end brighter. */
const RAMPS = {
  ...FLAMES,
  fire: 'c42078 f5502c ff9c20 ffdc3c',
  ice: '7c64e4 449cf0 48ccf0 90f4ec',
  poison: 'a040c8 30a858 88d42c d8f450',
  holy: 'd85890 f08040 fcb430 ffdc60',
  arcane: '5c58f0 b038ec ff50c0 ffb0e4',
  blue: '8c44e8 3470f8 2cb4ff 78ecff',
  green: '2080b8 14b474 68dc38 ccf450',
  pink: '9434d4 e02080 ff5078 ffa0b4',
  purple: '4864e8 8c48f4 cc68ff ffa8f0',
};

/** From the coolest to the hottest. */
export function rampOf(written: ColorList): Color[] {
  const own = colorsIn(written, RAMPS);
  return isNamed(written, FLAMES) ? [...own.slice(0, WHITE_HOT - 1), WHITE] : own;
}

/** So many levels along a ramp, and then any dark frame's. The user's own colors are all that is used. */
export function flashColors(
  ramp: readonly Color[],
  count: number,
  { colors = 'fire', impact }: { readonly colors?: ColorList; readonly impact?: boolean },
): LevelColors {
  const named = isNamed(colors, FLAMES);
  const levels = (own: readonly Color[], dark: Color): Color[] => [
    ...sequence(count).map((level) => own[Math.round((count > 1 ? level / (count - 1) : 1) * (own.length - 1))]),
    ...(impact ? [dark] : []),
  ];
  return {
    wanted: levels(ramp, named ? DARK : ramp[0]),
    inPalette(palette) {
      const own = rampColors(ramp).inPalette(palette);
      return levels(own, named ? nearestDarker(DARK, own[0], palette) : own[0]);
    },
  };
}

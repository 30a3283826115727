import { over } from '../../../color/mix.ts';
import { sequence } from '../../../pixels/math.ts';
import { BLACK } from '../../../pixels/rgba.ts';
import type { Color } from '../../../pixels/types.ts';
import { type ColorList, colorsIn, FLAMES, type NamedLists } from '../../../render/particles/color-lists.ts';
import { HEAT_LEVELS } from './heat.ts';

/** From the tips to the core. Those written here start darker than the flat bands of the same names, since they fade in. */
const GRADIENTS: NamedLists = {
  ...FLAMES,
  fire: 'b81e0e ea4a0c fb8418 ffb832 ffe36e fffbd6',
  blue: '1a2cc4 1f62f0 28a0ff 62d4ff b4f2ff f2ffff',
  green: '0c7a24 1fb022 5cdc28 a4f53e dcff8a f6ffe0',
  pink: '9c1480 dc2a9c ff56ae ff8cc6 ffc6e2 fff4fa',
  purple: '5a1cb8 8434ec ac62ff cd96ff e8caff fbf4ff',
  white: '5c6478 8a93a8 b4bdce d6dde8 eef2f8 ffffff',
};

/** The level by which a flame has faded in, and has its first color. */
export const TIP_LEVELS = 8;

/** The flame's color at each level of heat, seen against black. Each given color is one of them, exactly. */
export function flameRamp(written: ColorList): Color[] {
  const given = colorsIn(written, GRADIENTS);
  const own = given[0] === BLACK && given.length > 1 ? given.slice(1) : given;
  // The last level is seldom reached, so the core's color starts a little before it.
  const core = HEAT_LEVELS - 3;
  const first = own.length > core - TIP_LEVELS ? 1 : TIP_LEVELS;
  const stops = [BLACK, ...own];
  const levels = [
    0,
    ...own.map((_, index) => first + Math.round(((core - first) * index) / Math.max(1, own.length - 1))),
  ];
  return sequence(HEAT_LEVELS).map((level) => {
    const next = levels.findIndex((stop) => stop > level);
    if (next < 0) return stops[stops.length - 1];
    return over(stops[next - 1], stops[next], (level - levels[next - 1]) / (levels[next] - levels[next - 1]));
  });
}

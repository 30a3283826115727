// The `colors` option: a name, or the user's own list.

import * as v from 'valibot';
import { over } from '../../color/mix.ts';
import { hexList, parseColor } from '../../color/names.ts';
import { nearestRamp } from '../../color/nearest-ramp.ts';
import { colorOf, type Field, oneOrMany } from '../../options/fields.ts';
import { expected } from '../../options/validate.ts';
import { sequence } from '../../pixels/math.ts';
import type { Color } from '../../pixels/types.ts';
import type { LevelColors } from './level-pass.ts';

export type ColorList = string | readonly string[];

/** Colors by name, from the darkest to the brightest. */
export type NamedLists = Readonly<Record<string, string>>;

/** Five flat bands from the tips to the core. Each turns in hue as it brightens, as a hand would pick them. */
export const FLAMES: NamedLists = {
  fire: 'd9381e f7771e ffb938 ffe680 fffbe0',
  ice: '4670b8 58b2dc 96e6ea d6fcf6 ffffff',
  poison: '5c2c80 44913c 8ecc2c d6f048 f6ffbc',
  holy: 'cc8430 f2b83e ffe074 fff6c2 ffffff',
  arcane: '4a24a4 a030d8 f464d4 a0e8ff f6ffff',
  shadow: '241836 3e2660 603a8c 9060b8 c8a4e0',
  blue: '2b3fd0 2a7cf5 3cc2ff a2efff f2ffff',
  green: '12803c 34b82c 8ae234 d6fa78 f8ffe0',
  pink: 'a8187c e63296 ff6eb0 ffb8d8 fff4fa',
  purple: '5426b4 8a3cec c070ff e6b8ff fbf4ff',
  white: '667090 97a2bc c4cddd e6ecf4 ffffff',
};

const parts = (written: ColorList): string[] =>
  String(written)
    .toLowerCase()
    .split(',')
    .map((part) => part.trim());

/** `order` says which end of a list comes first. */
export function colorList(named: NamedLists, order: string): Field<ColorList> {
  const names = Object.keys(named);
  const message = expected(`${names.join(', ')}, or colors ${order} such as '#a01000,#ff8000,#ffffa0'`);
  const isValid = (written: string): boolean =>
    names.includes(written.toLowerCase()) || parts(written).every((part) => parseColor(part) !== undefined);
  return {
    kind: 'text',
    role: 'colors',
    main: true,
    about: `${names.join(', ')}, or your own ${order}`,
    hint: "NAME|'#rrggbb,...'",
    choices: names,
    schema: v.pipe(
      oneOrMany(v.pipe(v.string(message), v.check(isValid, message))),
      v.check((written) => isValid(String(written)), message),
      v.check((written) => parts(written as ColorList).length <= 256, 'the list has over 256 colors'),
    ),
  };
}

export const flameColors = colorList(FLAMES, 'from tip to core');

export const isNamed = (written: ColorList, named: NamedLists): boolean =>
  Object.hasOwn(named, String(written).toLowerCase());

export function colorsIn(written: ColorList, named: NamedLists): Color[] {
  return isNamed(written, named) ? hexList(named[String(written).toLowerCase()]) : parts(written).map(colorOf);
}

/** `count` colors along a list. Fewer are picked from it, and more are mixed between its own. */
export function resampled(colors: readonly Color[], count: number): Color[] {
  return sequence(count).map((index) => {
    const place = count === 1 ? (colors.length - 1) / 2 : (index * (colors.length - 1)) / (count - 1);
    const below = Math.floor(place);
    return count <= colors.length
      ? colors[Math.round(place)]
      : over(colors[below], colors[Math.ceil(place)], place - below);
  });
}

/** The most bands that heat can be cut into. */
const MOST_BANDS = 32;

/** A flame's bands from its tips to its core: those listed, or as many of a name's as its height has room for. */
export function flameBands(written: ColorList, height: number, count?: number): Color[] {
  const colors = colorsIn(written, FLAMES);
  if (count !== undefined || !isNamed(written, FLAMES))
    return resampled(colors, count ?? Math.min(MOST_BANDS, colors.length));
  const [tip, second, third, fourth, core] = colors;
  return height < 9
    ? [second, third, core]
    : height < 16
      ? [tip, second, third, core]
      : [tip, second, third, fourth, core];
}

/** The same for the flat style, whose core has a rim of its own only from this height on. */
const FINE_FROM = 22;
export const flatBands = (written: ColorList, height: number, count?: number): Color[] =>
  flameBands(written, height < FINE_FROM ? Math.min(height, 15) : height, count);

/** Levels in these colors. In a fixed palette they become a clean ramp of its own, unless it has every one. */
export function rampColors(wanted: readonly Color[]): LevelColors {
  return { wanted, inPalette: (scenePalette) => nearestRamp(wanted, scenePalette) };
}

/** The colors with `shades` levels from each color to the next. A fixed palette keeps the flat colors. */
export function graded(colors: LevelColors, shades: number): LevelColors {
  const count = (colors.wanted.length - 1) * shades + 1;
  return {
    wanted: resampled(colors.wanted, count),
    inPalette(palette) {
      const own = colors.inPalette(palette);
      return sequence(count).map((level) => own[Math.round(level / shades)]);
    },
  };
}

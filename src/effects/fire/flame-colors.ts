import * as v from 'valibot';
import { over } from '../../color/mix.ts';
import { hexList, parseColor } from '../../color/names.ts';
import { colorOf, type Field, oneOrMany } from '../../options/fields.ts';
import { expected } from '../../options/validate.ts';
import { sequence } from '../../pixels/math.ts';
import { BLACK } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import { HEAT_LEVELS } from './smooth/heat.ts';

/** From the tips to the core. */
const NAMED = new Map(
  Object.entries({
    fire: 'b81e0e ea4a0c fb8418 ffb832 ffe36e fffbd6',
    blue: '1a2cc4 1f62f0 28a0ff 62d4ff b4f2ff f2ffff',
    green: '0c7a24 1fb022 5cdc28 a4f53e dcff8a f6ffe0',
    pink: '9c1480 dc2a9c ff56ae ff8cc6 ffc6e2 fff4fa',
    purple: '5a1cb8 8434ec ac62ff cd96ff e8caff fbf4ff',
    white: '5c6478 8a93a8 b4bdce d6dde8 eef2f8 ffffff',
  }),
);

/** The level by which a flame has faded in, and has its first color. */
export const TIP_LEVELS = 8;

export type FlameColors = string | readonly string[];

const parts = (written: FlameColors): string[] =>
  String(written)
    .toLowerCase()
    .split(',')
    .map((part) => part.trim());

const message = expected(
  `${[...NAMED.keys()].join(', ')}, or colors from tip to core such as '#a01000,#ff8000,#ffffa0'`,
);
const isValid = (written: string): boolean =>
  NAMED.has(written.toLowerCase()) || parts(written).every((part) => parseColor(part) !== undefined);

export const flameColors: Field<FlameColors> = {
  kind: 'text',
  role: 'colors',
  main: true,
  about: `${[...NAMED.keys()].join(', ')}, or your own from tip to core`,
  hint: "NAME|'#rrggbb,...'",
  choices: [...NAMED.keys()],
  schema: v.pipe(
    oneOrMany(v.pipe(v.string(message), v.check(isValid, message))),
    v.check((written) => isValid(String(written)), message),
  ),
};

/** The flame's color at each level of heat, seen against black. Each given color is one of them, exactly. */
export function flameRamp(written: FlameColors): Color[] {
  const named = NAMED.get(String(written).toLowerCase());
  const given = named ? hexList(named) : parts(written).map(colorOf);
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

// Fog, haze and shafts in a game's world, and the look of its water: what a game can set.

import { WORLD_REACH } from '../../light/world-bytes.ts';
import {
  choice,
  color,
  type Field,
  type Fields,
  type Filled,
  type Given,
  number,
  orElse,
  required,
  schemaOf,
  withDefaults,
} from '../../options/fields.ts';
import { numberSchema } from '../../options/motion-schema.ts';
import { check, isRecord, keyed, suggest } from '../../options/validate.ts';
import { fail, quote } from '../../pixels/errors.ts';
import type { Rect } from '../../pixels/types.ts';
import { colorAsText, type LiveColor } from '../checked.ts';

const [place, side] = [numberSchema(-WORLD_REACH, WORLD_REACH), numberSchema(0, 2 * WORLD_REACH)];
const area = required<Rect>({
  kind: 'text',
  about: 'The rectangle of the world that it lies in',
  schema: keyed({ x: place, y: place, width: side, height: side }),
} as Field<Rect>);

const AIR_FIELDS = {
  fog: {
    area,
    height: number("Makes it banks that reach this far up from the area's bottom", 0, WORLD_REACH),
    color: orElse(color('Its color'), '#dce4f0'),
    wind: orElse(number('Drifts it left or right', -1, 1), 0.3),
    opacity: orElse(number('How much its thickest part hides', 0, 1), 0.65),
  },
  haze: {
    area,
    height: number("How far up from the area's bottom it reaches", 0, WORLD_REACH),
    strength: orElse(number('The furthest a pixel moves sideways', 0, 16), 2),
    wavelength: orElse(number('The height of a ripple', 2, 512), 10),
    speed: orElse(number('Ripples that rise past in two seconds', -50, 50), 3),
  },
  shafts: {
    area,
    angle: orElse(number('Where the light goes: 0 is up, 90 is right', -WORLD_REACH, WORLD_REACH), 155),
    color: orElse(color('The color of the light'), '#ffe8a8'),
    length: number('How far it goes', 1, WORLD_REACH),
    opacity: orElse(number('How strong its brightest part is', 0, 1), 0.45),
  },
};

export const WATER_FIELDS = {
  from: choice('Where it is seen from. By default the side, once anything far has been drawn', ['above', 'side']),
  opacity: orElse(number("How much the water's own colors hide the reflection", 0, 1), 0.4),
  ripple: orElse(number('The furthest a pixel sways. At 0 it is still, and has no glints', 0, 16), 2),
};

export type AirName = keyof typeof AIR_FIELDS;
export type AirOptions<Name extends AirName> = Changeable<Given<(typeof AIR_FIELDS)[Name]>>;
type Changeable<T> = { -readonly [Key in keyof T]: Key extends 'color' ? LiveColor : T[Key] };

/** Its options may be changed between frames. */
export type AirEffect<Name extends AirName = AirName> = Name extends AirName
  ? Changeable<Filled<(typeof AIR_FIELDS)[Name]>> & { readonly name: Name; isRemoved: boolean; remove(): void }
  : never;
export type WaterLook = Changeable<Filled<typeof WATER_FIELDS>>;

/** An engine's rectangle has more keys than ours, and its color is a number. */
function plain(options: object): object {
  const { area: given, color: hue } = options as { area?: unknown; color?: unknown };
  return {
    ...options,
    ...(isRecord(given) && { area: { x: given.x, y: given.y, width: given.width, height: given.height } }),
    ...(hue !== undefined && { color: colorAsText(hue) }),
  };
}

/** The options with their defaults, as an object that refuses a bad value at the line that sets it. */
export function guarded<T>(fields: Fields, options: object): T {
  const schema = schemaOf(fields);
  const checked = (given: object): object => withDefaults(fields, check<object>(schema, plain(given)));
  const values = checked(options) as Record<string, unknown>;
  const guard = {};
  for (const key of Object.keys(fields))
    Object.defineProperty(guard, key, {
      enumerable: true,
      get: () => values[key],
      set(value: unknown) {
        Object.assign(values, { [key]: undefined }, checked({ ...values, [key]: value }));
      },
    });
  return guard as T;
}

export function airEffect<Name extends AirName>(
  name: Name,
  options: AirOptions<Name>,
  remove: () => void,
): AirEffect<Name> {
  const names = Object.keys(AIR_FIELDS);
  if (!names.includes(name)) fail(`no effect of the light is named ${quote(name)}; ${suggest(String(name), names)}`);
  return Object.assign(guarded<AirEffect<Name>>(AIR_FIELDS[name], options ?? {}), { name, isRemoved: false, remove });
}

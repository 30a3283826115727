// The keys that say which colors effects may use. A scene and a game's light both have them.

import * as v from 'valibot';
import { namedPalette, PALETTE_NAMES } from '../color/names.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { failOption, quote, underOption } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Palette } from '../pixels/types.ts';
import {
  choice,
  colorOf,
  colorSchema,
  type Field,
  flag,
  type Given,
  labeled,
  orElse,
  slots,
  slotsSchema,
} from './fields.ts';
import { fileSchema } from './file-fields.ts';
import { listSlots, type Slots } from './slots.ts';
import { expected, oneOf, suggest } from './validate.ts';

const paletteFile = fileSchema(ArrayBuffer.isView);
const paletteList = v.pipe(
  v.array(colorSchema()),
  v.minLength(1, 'the list is empty'),
  v.maxLength(256, 'a palette has at most 256 colors'),
);

const palette: Field<Palette | string | readonly string[]> = {
  kind: 'palette',
  about: `Maps everything onto this palette and adds no color: a palette file, a picture, or ${PALETTE_NAMES.join(', ')}`,
  hint: 'FILE|NAME',
  choices: PALETTE_NAMES,
  schema: oneOf([paletteFile, paletteList], (input) => (Array.isArray(input) ? paletteList : paletteFile)),
};

const ramps: Field<readonly Slots[]> = {
  kind: 'list',
  role: 'output-slots',
  about: 'Slots that shade into one another; give it once for each ramp. Light keeps their colors within it',
  hint: 'A-B,C',
  schema: v.pipe(
    v.array(slotsSchema(), expected('a list of ramps, such as [1-4, "5,9,12"]')),
    v.maxLength(256, 'there are over 256 ramps'),
  ),
};

export const PALETTE_FIELDS = {
  palette,
  lock: labeled('Lock the palette', flag("Adds no color: effects use only the first picture's palette")),
  dither: orElse(
    choice('Whether a color that the palette lacks may be drawn as a pattern of two that it has', ['none', 'ordered']),
    'ordered',
  ),
  ramps,
  reserve: labeled('Reserved colors', slots('Slots that effects must not use', 'output-slots')),
};

export type PaletteOptions = Given<typeof PALETTE_FIELDS>;

export function paletteOf(given: PaletteOptions['palette'], key = 'palette'): Palette | undefined {
  if (given === undefined) return undefined;
  if (typeof given === 'string')
    return (
      namedPalette(given) ?? failOption(key, `no palette is named ${quote(given)}; ${suggest(given, PALETTE_NAMES)}`)
    );
  if (!(given instanceof Uint32Array)) return Uint32Array.from(given, colorOf);
  return given.length >= 1 && given.length <= 256 ? given : failOption(key, 'a palette has 1 to 256 colors');
}

/** A finished palette, with the ways in which the options let effects paint with it. */
export function withRules(
  palette: Palette,
  fixed: boolean,
  reserved: readonly number[],
  options: PaletteOptions,
): ScenePalette {
  if (reserved.length && sequence(palette.length).every((slot) => reserved.includes(slot) || !alpha(palette[slot])))
    failOption('reserve', 'this leaves the effects no color');
  const ramps = (options.ramps ?? []).map((ramp, index) =>
    underOption(['ramps', index], () => listSlots(ramp, palette.length)),
  );
  return new ScenePalette(palette, { fixed, dither: options.dither !== 'none', reserved, ramps });
}

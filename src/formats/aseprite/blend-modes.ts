// Aseprite's blend modes, rounded as it rounds them, so that a file gives exactly the colors of its export.

import { blue, channels, green, red, rgba } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';

/** The color that a layer has, before any opacity, over an opaque backdrop. */
export type BlendMode = (backdrop: Color, source: Color) => Color;

type Channel = (backdrop: number, source: number) => number;

/** `a * b / 255`, which for a negative product is not quite the nearest. */
export function times(a: number, b: number): number {
  const product = a * b + 128;
  return ((product >> 8) + product) >> 8;
}

/** `a * 255 / b`, up to 255, where nothing stays nothing. */
const divide: Channel = (a, b) => (a === 0 ? 0 : a >= b ? 255 : Math.floor((a * 255 + (b >> 1)) / b));
const screen: Channel = (b, s) => b + s - times(b, s);
const hardLight: Channel = (b, s) => (s < 128 ? times(b, s * 2) : screen(b, s * 2 - 255));

function softLight(backdrop: number, source: number): number {
  const [b, s] = [backdrop / 255, source / 255];
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return Math.floor((s <= 0.5 ? b - (1 - 2 * s) * b * (1 - b) : b + (2 * s - 1) * (lifted - b)) * 255 + 0.5);
}

function eachChannel(mix: Channel): BlendMode {
  return (b, s) => rgba(mix(red(b), red(s)), mix(green(b), green(s)), mix(blue(b), blue(s)));
}

/** Red, green and blue from 0 to 1. */
type Shares = readonly number[];

const luminosity = ([r, g, b]: Shares): number => 0.3 * r + 0.59 * g + 0.11 * b;
const saturation = (color: Shares): number => Math.max(...color) - Math.min(...color);

function withSaturation(color: Shares, wanted: number): Shares {
  const [least, range] = [Math.min(...color), saturation(color)];
  return color.map((value) => (range > 0 ? ((value - least) * wanted) / range : 0));
}

/** A color that would leave the range is drawn toward its gray. */
function withLuminosity(color: Shares, wanted: number): Shares {
  const shift = wanted - luminosity(color);
  let moved = color.map((value) => value + shift);
  const [gray, least, most] = [luminosity(moved), Math.min(...moved), Math.max(...moved)];
  if (least < 0) moved = moved.map((value) => gray + ((value - gray) * gray) / (gray - least));
  return most > 1 ? moved.map((value) => gray + ((value - gray) * (1 - gray)) / (most - gray)) : moved;
}

function wholeColor(mix: (backdrop: Shares, source: Shares) => Shares): BlendMode {
  const shares = (color: Color): Shares => channels(color).map((value) => value / 255);
  return (backdrop, source) => {
    const [r, g, b] = mix(shares(backdrop), shares(source)).map((value) => Math.trunc(value * 255));
    return rgba(r, g, b);
  };
}

/** In the order of their numbers in a file. */
export const BLEND_MODES = Object.entries<BlendMode>({
  normal: (_, source) => source,
  multiply: eachChannel(times),
  screen: eachChannel(screen),
  overlay: eachChannel((b, s) => hardLight(s, b)),
  darken: eachChannel(Math.min),
  lighten: eachChannel(Math.max),
  colorDodge: eachChannel((b, s) => divide(b, 255 - s)),
  colorBurn: eachChannel((b, s) => 255 - divide(255 - b, s)),
  hardLight: eachChannel(hardLight),
  softLight: eachChannel(softLight),
  difference: eachChannel((b, s) => Math.abs(b - s)),
  exclusion: eachChannel((b, s) => b + s - 2 * times(b, s)),
  hue: wholeColor((b, s) => withLuminosity(withSaturation(s, saturation(b)), luminosity(b))),
  saturation: wholeColor((b, s) => withLuminosity(withSaturation(b, saturation(s)), luminosity(b))),
  color: wholeColor((b, s) => withLuminosity(s, luminosity(b))),
  luminosity: wholeColor((b, s) => withLuminosity(b, luminosity(s))),
  addition: eachChannel((b, s) => Math.min(255, b + s)),
  subtract: eachChannel((b, s) => Math.max(0, b - s)),
  divide: eachChannel(divide),
}).map(([name, blend]) => ({ blend, needsColor: ['hue', 'saturation', 'color', 'luminosity'].includes(name) }));

const MODE_NAMES =
  `normal multiply screen overlay darken lighten color_dodge color_burn hard_light soft_light difference
  exclusion hsl_hue hsl_saturation hsl_color hsl_luminosity addition subtract divide`.split(/\s+/);

/** The number of the mode that Aseprite's JSON or Tiled names. Any other is normal. */
export const blendModeNamed = (name: unknown): number =>
  Math.max(0, MODE_NAMES.indexOf(name === 'add' ? 'addition' : String(name).replace('-', '_')));

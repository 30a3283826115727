import { sequence } from '../pixels/math.ts';
import { alpha, BLACK, green, luma, red, rgba, withAlpha } from '../pixels/rgba.ts';
import type { Bitmap, Color, Palette } from '../pixels/types.ts';
import { Matcher } from './matcher.ts';
import { type BlendMode, over } from './mix.ts';
import { chroma, type Lab, squaredDistance, toLab } from './oklab.ts';

/** A COLORMAP's rows of light. Two more follow them. */
export const COLORMAP_SHADES = 32;

/** The cosine of the widest turn of hue that still reads as the same color. */
const SAME_HUE = 0.6;
/** Below this chroma a color is a gray, and goes with any hue. */
const GRAY = 0.02;

/** In Oklab. A shade in fog may be this far from the tints that lie between its color and the fog's. */
const OFF_COURSE = 0.025;

export interface ColormapOptions {
  /** What the rows fade to, in place of black. */
  readonly fog?: Color;
  /** Slots that shade into one another. */
  readonly ramps?: readonly (readonly number[])[];
  /** Slots that no other color may turn into. */
  readonly reserved?: readonly number[];
}

export interface TranmapOptions {
  /** The foreground's share. */
  readonly opacity?: number;
  readonly mode?: BlendMode;
  readonly reserved?: readonly number[];
}

function usableSlots(palette: Palette, reserved: readonly number[]): number[] {
  const usable = sequence(palette.length).filter((slot) => alpha(palette[slot]) > 0 && !reserved.includes(slot));
  return usable.length ? usable : [0];
}

const leansGreen = (color: Color): boolean => green(color) > red(color);

function sharesHue(p: Lab, q: Lab): boolean {
  return Math.min(chroma(p), chroma(q)) < GRAY || p.a * q.a + p.b * q.b > SAME_HUE * chroma(p) * chroma(q);
}

/** The distance between two colors, lightness aside. */
const tintGap = (p: Lab, q: Lab): number => Math.sqrt((p.a - q.a) ** 2 + (p.b - q.b) ** 2);

/** Whether `next` is `above` faded further: no farther from the fog, and no more vivid. */
function fadesOn(above: Lab, next: Lab, fog: Lab): boolean {
  return (
    squaredDistance(next, fog) <= squaredDistance(above, fog) &&
    chroma(next) <= Math.max(chroma(above), chroma(fog) + GRAY / 2)
  );
}

/** Doom's COLORMAP: 32 rows from full light down, the inverted gray of invulnerability, and black. */
export function colormap(palette: Palette, { fog = BLACK, ramps = [], reserved = [] }: ColormapOptions = {}): Bitmap {
  const labs = Array.from(palette, toLab);
  const usable = usableSlots(palette, reserved);
  const nearest = (color: Color, slots: readonly number[]): number => {
    const lab = toLab(color);
    return slots.reduce((p, q) => (squaredDistance(labs[q], lab) < squaredDistance(labs[p], lab) ? q : p));
  };
  const rampOf = (slot: number): number[] | undefined =>
    ramps.find((ramp) => ramp.includes(slot))?.filter((member) => member === slot || usable.includes(member));
  const fogSlot = nearest(fog, usable);

  const fogLab = toLab(fog);
  const faded = (slot: number, row: number): Color =>
    over(fog, withAlpha(palette[slot], 255), 1 - row / COLORMAP_SHADES);

  /** The nearest color of all would turn a dark yellow green, so each slot keeps to its hue or its ramp. */
  const choicesFor = (slot: number): number[] => {
    const ramp = rampOf(slot);
    if (ramp) return fog === BLACK ? ramp : [...ramp, ...(rampOf(fogSlot) ?? [fogSlot])];
    const course = sequence(COLORMAP_SHADES).map((row) => toLab(faded(slot, row)));
    const isOnCourse = (other: number): boolean =>
      chroma(labs[other]) < GRAY || course.some((lab) => tintGap(lab, labs[other]) < OFF_COURSE);
    // Yellow shades toward orange and brown.
    const isWarm = labs[slot].b > GRAY && !leansGreen(palette[slot]);
    const keepsHue = (other: number): boolean =>
      sharesHue(labs[slot], labs[other]) && !(isWarm && leansGreen(palette[other]));
    return [fogSlot, ...usable.filter(fog === BLACK ? keepsHue : isOnCourse)];
  };

  /** A color never gets brighter as the light falls, and in fog it only fades. */
  const follows = (above: number, next: number): boolean =>
    fog === BLACK ? labs[next].l <= labs[above].l : next === fogSlot || fadesOn(labs[above], labs[next], fogLab);

  const [width, height] = [palette.length, COLORMAP_SHADES + 2];
  const data = Uint8Array.from({ length: width * height }, (_, i) => i % width);
  palette.forEach((own, slot) => {
    if (!alpha(own)) return;
    const all = choicesFor(slot);
    for (let row = 1; row < COLORMAP_SHADES; row++) {
      const above = data[(row - 1) * width + slot];
      const choices = all.filter((other) => follows(above, other));
      const shade = choices.length ? nearest(faded(slot, row), choices) : above;
      // A color that stays as it is keeps its slot, even a duplicate.
      data[row * width + slot] = palette[shade] === own ? slot : shade;
    }
    const gray = 255 - Math.round(luma(own));
    data[COLORMAP_SHADES * width + slot] = nearest(rgba(gray, gray, gray), usable);
    data[(COLORMAP_SHADES + 1) * width + slot] = nearest(BLACK, usable);
  });
  return { width, height, data };
}

/** Boom's TRANMAP: a row for each background, a column for each foreground. */
export function tranmap(palette: Palette, { opacity = 0.66, mode, reserved = [] }: TranmapOptions = {}): Bitmap {
  const size = palette.length;
  const colors = new Uint32Array(size * size);
  for (let row = 0, i = 0; row < size; row++) {
    const background = withAlpha(palette[row], 255);
    for (let column = 0; column < size; column++) colors[i++] = over(background, palette[column], opacity, mode);
  }
  const data = new Uint8Array(new Matcher(palette, usableSlots(palette, reserved)).match(colors));
  // A cell that wants the very color of its column or its row keeps that slot, even a duplicate.
  for (let row = 0, i = 0; row < size; row++) {
    for (let column = 0; column < size; column++, i++) {
      if (opacity > 0 && (colors[i] === palette[column] || !alpha(palette[column]))) data[i] = column;
      else if (opacity === 0 || colors[i] === palette[row]) data[i] = row;
    }
  }
  return { width: size, height: size, data };
}

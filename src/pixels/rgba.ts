import type { Color, Palette } from './types.ts';

export const CLEAR: Color = 0;
export const BLACK: Color = 0xff000000;
export const WHITE: Color = 0xffffffff;

export function rgba(r: number, g: number, b: number, a = 255): Color {
  return (r | (g << 8) | (b << 16) | (a << 24)) >>> 0;
}

export const red = (color: Color): number => color & 255;
export const green = (color: Color): number => (color >>> 8) & 255;
export const blue = (color: Color): number => (color >>> 16) & 255;
export const alpha = (color: Color): number => color >>> 24;

export function channels(color: Color): [number, number, number] {
  return [red(color), green(color), blue(color)];
}

export function withAlpha(color: Color, opacity: number): Color {
  return ((color & 0xffffff) | (opacity << 24)) >>> 0;
}

/** Brightness from 0 to 255, by the television weights that paint programs and Doom use. */
export function luma(color: Color): number {
  return 0.299 * red(color) + 0.587 * green(color) + 0.114 * blue(color);
}

/** `rrggbb`. */
export function toHex(color: Color): string {
  return ((1 << 24) | (red(color) << 16) | (green(color) << 8) | blue(color)).toString(16).slice(1);
}

/** From `rrggbb`. */
export function fromHex(digits: string): Color {
  const value = Number.parseInt(digits, 16);
  return rgba(value >> 16, (value >> 8) & 255, value & 255);
}

/** The VGA's six bits as eight, so that 63 becomes 255. */
export function widenSixBits(value: number): number {
  return ((value << 2) | (value >> 4)) & 255;
}

/** The first fully transparent slot, or -1. */
export function clearSlot(palette: Palette): number {
  return palette.findIndex((color) => alpha(color) === 0);
}

/** The palette with a transparent slot after its last, if it lacks one and has room. */
export function withClearSlot(palette: Palette): Palette {
  if (clearSlot(palette) >= 0 || palette.length === 256) return palette;
  return Uint32Array.of(...palette, withAlpha(palette[palette.length - 1], 0));
}

import { threshold } from '../pixels/math.ts';
import { firstOf, secondOf, shareOf } from '../pixels/table.ts';
import type { Color, Palette, Photo, Picture, Position } from '../pixels/types.ts';
import { over } from './mix.ts';
import { ScenePalette } from './scene-palette.ts';

/** Pixels matched at a time. */
const BATCH = 1 << 18;

export interface PhotoMapping extends Position {
  readonly palette: Palette;
  /** What shows through the photo. */
  readonly background: Color;
  /** The pattern is fixed to a canvas on which the photo stands at `x`, `y`. */
  readonly dither: boolean;
}

/** Gives each pixel the palette's nearest color, with nothing lost to quantizing on the way. */
export function mapPhoto(photo: Photo, { palette, background, dither, x, y }: PhotoMapping): Picture {
  const matcher = new ScenePalette(palette, { fixed: true, dither, reserved: [], ramps: [] });
  const { width } = photo;
  const frames = photo.frames.map((colors) => {
    const slots = new Uint8Array(colors.length);
    for (let start = 0; start < colors.length; start += BATCH) {
      const inks = matcher.match(colors.subarray(start, start + BATCH).map((color) => over(background, color)));
      for (let i = start; i < start + inks.length; i++) {
        const ink = inks[i - start];
        slots[i] = threshold(x + (i % width), y + Math.floor(i / width)) < shareOf(ink) ? secondOf(ink) : firstOf(ink);
      }
    }
    return slots;
  });
  return { ...photo, frames, palette };
}

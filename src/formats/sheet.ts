import { createBitmap, paste } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { checkSize, LIMITS } from '../pixels/limits.ts';
import { sequence } from '../pixels/math.ts';
import { playOrder } from '../pixels/picture.ts';
import { clearSlot, withClearSlot } from '../pixels/rgba.ts';
import type { Animation, Tag } from '../pixels/types.ts';
import { stillPng } from './png/encode.ts';

export interface SheetOptions {
  /** The files are `name.json` and `name.png`, and the whole loop is the animation of this name. */
  readonly name: string;
  /** By default the sheet is about square. */
  readonly columns?: number;
  /** Transparent pixels between frames. */
  readonly padding?: number;
}

/** Aseprite's hash form, which Phaser reads, with the `animations` that PixiJS reads. */
function describe(
  animation: Animation,
  name: string,
  size: object,
  places: readonly { x: number; y: number }[],
): string {
  const { width: w, height: h, durations, origin = { x: 0, y: 0 } } = animation;
  const whole: Tag = { name, from: 0, to: animation.frames - 1, direction: 'forward' };
  const own = animation.tags ?? [];
  const frameTags = own.some((tag) => tag.name === name) ? own : [whole, ...own];
  let time = 0;
  const frames = places.map((place, index) => {
    const start = Math.round(time);
    time += durations[index];
    const duration = Math.round(time) - start;
    return {
      frame: { ...place, w, h },
      rotated: false,
      trimmed: false,
      spriteSourceSize: { x: 0, y: 0, w, h },
      sourceSize: { w, h },
      duration,
    };
  });
  const sheet = {
    frames: { ...frames },
    animations: Object.fromEntries(frameTags.map((tag) => [tag.name, playOrder(tag).map(String)])),
    meta: { app: 'emberglass', version: '1', image: `${name}.png`, format: 'I8', size, scale: '1', origin, frameTags },
  };
  return `${JSON.stringify(sheet, null, 1)}\n`;
}

/** A sprite sheet: its picture, and the JSON that describes it. */
export function encodeSheet(
  animation: Animation,
  options: SheetOptions,
): { png: Uint8Array<ArrayBuffer>; json: string } {
  const { width, height, frames } = animation;
  const { name, padding = 0 } = options;
  const square = Math.min(
    Math.ceil(Math.sqrt((frames * height) / width)),
    Math.floor((LIMITS.side + padding) / (width + padding)),
  );
  // A count that divides the frames leaves no empty cell, which loaders that only know a grid would play.
  const tidy = sequence(square + 1).findLast((count) => count * 2 > square && frames % count === 0) ?? square;
  const columns = Math.min(frames, options.columns ?? tidy);
  if (!Number.isInteger(columns) || columns < 1 || !Number.isInteger(padding) || padding < 0)
    fail('columns and padding must be whole numbers');
  const rows = Math.ceil(frames / columns);
  const [w, h] = [columns * (width + padding) - padding, rows * (height + padding) - padding];
  checkSize(w, h);

  const palette = padding || columns * rows > frames ? withClearSlot(animation.palette) : animation.palette;
  const sheet = createBitmap({ width: w, height: h });
  sheet.data.fill(Math.max(0, clearSlot(palette)));
  const frame = createBitmap(animation);
  const places = sequence(frames).map((index) => {
    const [x, y] = [(index % columns) * (width + padding), Math.floor(index / columns) * (height + padding)];
    animation.draw(index, frame);
    paste(sheet, frame, x, y);
    return { x, y };
  });
  return { png: stillPng(sheet, palette), json: describe(animation, name, { w, h }, places) };
}

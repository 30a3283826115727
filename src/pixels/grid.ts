import { fail } from './errors.ts';
import { checkFrameCount } from './limits.ts';
import { sequence } from './math.ts';
import { DEFAULT_DURATION } from './picture.ts';
import { alpha } from './rgba.ts';
import type { Art, Rect } from './types.ts';

/** The pixels of a rectangle that lies within a still, as slots or as colors like the still's own. */
export function pixelsIn(sheet: Art, { x, y, width, height }: Rect): Uint8Array | Uint32Array {
  const pixels = sheet.palette ? new Uint8Array(width * height) : new Uint32Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * sheet.width + x;
    pixels.set(sheet.frames[0].subarray(start, start + width), row * width);
  }
  return pixels;
}

export function isEmptyFrame({ palette, frames }: Art, frame: number): boolean {
  for (const value of frames[frame]) if (alpha(palette ? palette[value] : value)) return false;
  return true;
}

/** Each cell of a still as a frame, in reading order. Slices and offsets belong to the sheet, and stay behind. */
export function cutGrid(sheet: Art, width: number, height: number): Art {
  if (sheet.frames.length > 1)
    fail(`it cuts a still sheet, and this picture already has ${sheet.frames.length} frames`);
  const [columns, rows] = [sheet.width / width, sheet.height / height];
  if (![width, height, columns, rows].every((value) => Number.isInteger(value) && value > 0))
    fail(`cells of ${width}x${height} do not divide the picture, which is ${sheet.width}x${sheet.height}`);
  checkFrameCount(columns * rows);
  const cells = sequence(columns * rows);
  const frames = cells.map((cell) =>
    pixelsIn(sheet, { x: (cell % columns) * width, y: Math.floor(cell / columns) * height, width, height }),
  );
  const { tags: _tags, slices: _slices, pivots: _pivots, offset: _offset, ...rest } = sheet;
  const durations = cells.map(() => DEFAULT_DURATION);
  return { ...rest, width, height, frames, durations, grid: { columns, cells } } as Art;
}

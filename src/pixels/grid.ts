import { fail } from './errors.ts';
import { checkFrameCount } from './limits.ts';
import { sequence } from './math.ts';
import { DEFAULT_DURATION } from './picture.ts';
import { alpha } from './rgba.ts';
import type { Art, Rect, Size } from './types.ts';

/** How a sheet is laid out: a cell's size, the border round them all, and the gap between two. */
export interface Cells extends Size {
  readonly margin: number;
  readonly spacing: number;
}

/** The pixels of a rectangle that lies within a still, as slots or as colors like the still's own. */
export function pixelsIn(sheet: Art, { x, y, width, height }: Rect): Uint8Array | Uint32Array {
  const pixels = sheet.palette ? new Uint8Array(width * height) : new Uint32Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * sheet.width + x;
    pixels.set(sheet.frames[0].subarray(start, start + width), row * width);
  }
  return pixels;
}

function areClear({ palette }: Art, pixels: Uint8Array | Uint32Array): boolean {
  for (const value of pixels) if (alpha(palette ? palette[value] : value)) return false;
  return true;
}

export const isEmptyFrame = (art: Art, frame: number): boolean => areClear(art, art.frames[frame]);
export const isEmptyArea = (sheet: Art, area: Rect): boolean => areClear(sheet, pixelsIn(sheet, area));

/** The whole cells that a sheet holds. As in Tiled and Phaser, the last need no margin after them. */
export function countCells(sheet: Size, { width, height, margin, spacing }: Cells): { columns: number; rows: number } {
  const count = (length: number, side: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  return { columns: count(sheet.width, width), rows: count(sheet.height, height) };
}

export function cellRect({ width, height, margin, spacing }: Cells, columns: number, cell: number): Rect {
  const [column, row] = [cell % columns, Math.floor(cell / columns)];
  return { x: margin + column * (width + spacing), y: margin + row * (height + spacing), width, height };
}

/** Whether something is drawn beyond the last whole cells and the border after them. */
export function hasLeftover(sheet: Art, cells: Cells): boolean {
  const { columns, rows } = countCells(sheet, cells);
  const last = cellRect(cells, columns, columns * rows - 1);
  const border = Math.max(cells.margin, cells.spacing);
  const x = Math.min(sheet.width, last.x + last.width + border);
  const y = Math.min(sheet.height, last.y + last.height + border);
  return (
    !isEmptyArea(sheet, { x, y: 0, width: sheet.width - x, height: sheet.height }) ||
    !isEmptyArea(sheet, { x: 0, y, width: sheet.width, height: sheet.height - y })
  );
}

/** Each whole cell of a still as a frame, in reading order. Slices and offsets belong to the sheet, and stay behind. */
export function cutGrid(sheet: Art, layout: Cells): Art {
  const { width, height } = layout;
  const { columns, rows } = countCells(sheet, layout);
  if (columns * rows === 0)
    fail(`no cell of ${width}x${height} fits in the picture, which is ${sheet.width}x${sheet.height}`);
  checkFrameCount(columns * rows);
  const cells = sequence(columns * rows);
  const frames = cells.map((cell) => pixelsIn(sheet, cellRect(layout, columns, cell)));
  const { tags: _tags, slices: _slices, pivots: _pivots, offset: _offset, ...rest } = sheet;
  const durations = cells.map(() => DEFAULT_DURATION);
  return { ...rest, width, height, frames, durations, grid: { columns, cells } } as Art;
}

import { createBitmap, paste } from '../../pixels/bitmap.ts';
import { clearSlot, withClearSlot } from '../../pixels/rgba.ts';
import type { Animation, Bitmap, Rect } from '../../pixels/types.ts';
import { stillPngChunks } from '../png/still.ts';
import { type Layout, placeOf } from './layout.ts';

/** Repeats a rectangle's edge outward, so that a filtered texture shows nothing of its neighbors. */
function extrude({ data, width: stride }: Bitmap, { x, y, width, height }: Rect, reach: number): void {
  const at = (row: number): number => row * stride + x;
  for (let row = y; row < y + height; row++) {
    data.fill(data[at(row)], at(row) - reach, at(row));
    data.fill(data[at(row) + width - 1], at(row) + width, at(row) + width + reach);
  }
  const repeat = (from: number, to: number): unknown =>
    data.copyWithin(at(to) - reach, at(from) - reach, at(from) + width + reach);
  for (let step = 1; step <= reach; step++) {
    repeat(y, y - step);
    repeat(y + height - 1, y + height - 1 + step);
  }
}

/** A sheet's PNG, in short steps between which a caller can stop. Most steps give no bytes. */
export function* sheetPngChunks(animation: Animation, layout: Layout): Generator<Uint8Array> {
  const { width, height, frames, profile, ratio } = animation;
  const hasGaps = layout.spacing > 2 * layout.margin || layout.columns * layout.rows > frames;
  const palette = hasGaps ? withClearSlot(animation.palette) : animation.palette;
  const sheet = createBitmap(layout);
  sheet.data.fill(Math.max(0, clearSlot(palette)));
  const bitmap = createBitmap(animation);
  for (const { cell, frame } of [...layout.cells.map((cell, frame) => ({ cell, frame })), ...(layout.copies ?? [])]) {
    const { x, y } = placeOf(cell, animation, layout);
    animation.draw(frame, bitmap);
    paste(sheet, bitmap, x, y);
    if (layout.margin) extrude(sheet, { x, y, width, height }, layout.margin);
    yield new Uint8Array(0);
  }
  yield* stillPngChunks(sheet, palette, { profile, ratio });
}

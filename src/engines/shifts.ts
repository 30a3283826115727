// Under a zoom, an engine draws a sprite between the art's pixels, and its light would show beside it as a fringe.
// So the shader is told how far off the grid the sprite at each pixel is, and looks the light up that far back.

import { WALL } from '../kernels/constants.ts';
import { Box } from '../kernels/plane.ts';
import { touches } from '../light/piece.ts';
import type { Bitmap, Rect } from '../pixels/types.ts';
import type { ShiftedPiece } from './pieces.ts';

export const NO_SHIFTS: Bitmap = { width: 1, height: 1, data: new Uint8Array(4) };

const changed = new Box();
const box = new Box();

const byteOf = (shift: number): number => Math.min(127, Math.round(shift * 256)) & 255;

/** Marks each cell of the view that one of a piece's pixels lies on, wholly or in part. */
function mark({ cutout, x, y, shiftX, shiftY }: ShiftedPiece, view: Rect, cells: Uint16Array): void {
  const value = byteOf(shiftX) | (byteOf(shiftY) << 8);
  const { data, width } = cutout;
  const across = Math.sign(shiftX);
  const down = Math.sign(shiftY) * view.width;
  const right = Math.min(cutout.right, view.x + view.width - 1 - x);
  const bottom = Math.min(cutout.bottom, view.y + view.height - 1 - y);
  for (let row = Math.max(cutout.top, view.y + 1 - y); row < bottom; row++) {
    for (let column = Math.max(cutout.left, view.x + 1 - x); column < right; column++) {
      if (!data[row * width + column]) continue;
      const cell = (y + row - view.y) * view.width + x + column - view.x;
      cells[cell] = cells[cell + across] = cells[cell + down] = cells[cell + across + down] = value;
    }
  }
}

/**
 * Two signed bytes for each pixel of the view but its outermost, in 256ths of a pixel, as RGBA. It reuses the bytes of
 * `last`.
 */
export function shiftsOf(pieces: readonly ShiftedPiece[], view: Rect, last: Bitmap): Bitmap {
  const size = 2 * view.width * view.height;
  let data: Uint8Array | undefined;
  let cells: Uint16Array | undefined;
  for (const piece of pieces) {
    const isShifted = piece.shiftX !== 0 || piece.shiftY !== 0;
    if (piece.kind === WALL || !(isShifted || (cells && touches(piece, changed)))) continue;
    box.set(piece.x - 1, piece.y - 1, piece.cutout.width + 2, piece.cutout.height + 2);
    if (!cells) {
      data = last.data.length === size ? last.data.fill(0) : new Uint8Array(size);
      cells = new Uint16Array(data.buffer);
      changed.set(box.left, box.top, box.width, box.height);
    } else if (isShifted) changed.include(box);
    mark(piece, view, cells);
  }
  return data ? { width: view.width / 2, height: view.height, data } : NO_SHIFTS;
}

// How far each pixel of a plane is from the contour of what is drawn on it.

import type { Scratch } from '../scratch.ts';

/** Distances are in fifths of a pixel. A diagonal step is 7 and a knight's move 11, which keeps circles round. */
export const PIXEL = 5;
const DIAGONAL = 7;
const KNIGHT = 11;
const FAR = 30_000;
/** Cells round those that are measured, so that a knight's move never leaves the array. */
const EDGE = 2;

export class Depths {
  /** For the plane's used part. `rowOf` says where each row is. */
  cells = new Int16Array(0);
  /** The greatest of them. */
  most = 0;
  private stride = 0;
  private left = 0;
  private top = 0;

  /** Add a column of the plane to this, for that pixel's cell. */
  rowOf(y: number): number {
    return (y - this.top + EDGE) * this.stride + EDGE - this.left;
  }

  /** Measures inward from the empty pixels, or `outward` from the drawn ones. What lies past the plane is neither. */
  measure({ plane, used }: Scratch, outward = false): void {
    const { bytes } = plane;
    const stride = used.width + 2 * EDGE;
    const count = stride * (used.height + 2 * EDGE);
    if (this.cells.length < count) this.cells = new Int16Array(count * 2);
    const { cells } = this;
    this.stride = stride;
    this.left = used.left;
    this.top = used.top;
    cells.fill(FAR, 0, count);
    for (let y = used.top; y < used.bottom; y++)
      for (let x = used.left, row = this.rowOf(y); x < used.right; x++)
        if (bytes[y * plane.stride + x] > 0 === outward) cells[row + x] = 0;
    for (let y = used.top; y < used.bottom; y++) this.sweep(this.rowOf(y) + used.left, used.width, 1);
    for (let y = used.bottom - 1; y >= used.top; y--) this.sweep(this.rowOf(y) + used.right - 1, used.width, -1);
  }

  /** Lowers each cell of a row to the shortest way there from the cells before it. */
  private sweep(first: number, count: number, step: number): void {
    const { cells } = this;
    const row = this.stride * step;
    if (step > 0) this.most = 0;
    for (let at = first, left = count; left > 0; at += step, left--) {
      if (cells[at] === 0) continue;
      const above = at - row;
      const straight = Math.min(cells[at - step], cells[above]) + PIXEL;
      const diagonal = Math.min(cells[above - 1], cells[above + 1]) + DIAGONAL;
      const knight = Math.min(cells[above - 2], cells[above + 2], cells[above - row - 1], cells[above - row + 1]);
      cells[at] = Math.min(cells[at], straight, diagonal, knight + KNIGHT);
      if (step < 0 && cells[at] > this.most) this.most = cells[at];
    }
  }
}

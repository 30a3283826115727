import type { Bitmap } from '../pixels/types.ts';
import { depthOf } from './footprint.ts';

/** The shape of something that is drawn: a byte for each pixel, which is not 0 where it covers. */
export class Cutout implements Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  /** The box of what it covers. `right` and `bottom` are just beyond it. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The rows of its footprint, if it stands. */
  depth = 0;
  /** It changes each time that it is measured. */
  version = 0;

  constructor({ width, height, data }: Bitmap) {
    this.width = width;
    this.height = height;
    this.data = data;
    this.measure();
  }

  /** Call it after changing the bytes. */
  measure(): void {
    const { width, height, data } = this;
    this.version = (this.version + 1) & 0xffffff;
    this.left = width;
    this.top = height;
    this.right = this.bottom = 0;
    for (let y = 0; y < height; y++) {
      const first = this.firstIn(y);
      if (first === width) continue;
      this.left = Math.min(this.left, first);
      this.right = Math.max(this.right, this.lastIn(y) + 1);
      this.top = Math.min(this.top, y);
      this.bottom = y + 1;
    }
    if (this.bottom === 0) this.left = this.top = 0;
    const tall = this.bottom - this.top;
    const baseRow = this.bottom - 1 - ((tall / 7) | 0);
    let base = 0;
    for (let x = this.left; x < this.right; x++) if (data[baseRow * width + x]) base++;
    this.depth = depthOf(this.right - this.left, tall, base);
  }

  /** The first column of a row that it covers, or its width. */
  firstIn(row: number): number {
    let x = 0;
    while (x < this.width && !this.data[row * this.width + x]) x++;
    return x;
  }

  /** The last one, or -1. */
  lastIn(row: number): number {
    let x = this.width - 1;
    while (x >= 0 && !this.data[row * this.width + x]) x--;
    return x;
  }
}

import type { Box, Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Block } from '../kernels/workspace.ts';
import { createBitmap, paste } from '../pixels/bitmap.ts';
import type { Bitmap } from '../pixels/types.ts';

/** The world goes this far each way from its origin. */
export const WORLD_REACH = 1_000_000;
const CHUNK_BITS = 6;
export const CHUNK = 1 << CHUNK_BITS;

const SAME = Uint8Array.from({ length: 256 }, (_, byte) => byte);

export const chunkKey = (column: number, row: number): number => (row << 15) + column;
export const chunkOf = (coordinate: number): number => coordinate >> CHUNK_BITS;

/** A byte for each pixel of the world. It keeps only the squares in which one was ever more than 0. */
export class WorldBytes {
  private readonly chunks = new Map<number, Uint8Array>();

  get isEmpty(): boolean {
    return this.chunks.size === 0;
  }

  at(x: number, y: number): number {
    const chunk = this.chunks.get(chunkKey(chunkOf(x), chunkOf(y)));
    return chunk ? chunk[(y & (CHUNK - 1)) * CHUNK + (x & (CHUNK - 1))] : 0;
  }

  clear(): void {
    this.chunks.clear();
  }

  /** `source` is one byte for all of the rectangle, or one for each of its pixels, which `byteOf` then translates. */
  write(x: number, y: number, width: number, height: number, source: number | ArrayLike<number>, byteOf = SAME): void {
    for (let row = y; row < y + height; row++) {
      for (let from = x; from < x + width; from = (from | (CHUNK - 1)) + 1) {
        const key = chunkKey(chunkOf(from), chunkOf(row));
        const count = Math.min(x + width, (from | (CHUNK - 1)) + 1) - from;
        const start = (row & (CHUNK - 1)) * CHUNK + (from & (CHUNK - 1));
        const sourceStart = (row - y) * width + from - x;
        let chunk = this.chunks.get(key);
        for (let i = 0; i < count; i++) {
          const byte = byteOf[typeof source === 'number' ? source : source[sourceStart + i] & 255];
          if (!chunk && byte) chunk = this.addChunk(key);
          if (chunk) chunk[start + i] = byte;
        }
      }
    }
  }

  paste({ width, height, data }: Bitmap, x = 0, y = 0): this {
    this.write(x, y, width, height, data);
    return this;
  }

  read(x: number, y: number, width: number, height: number): Bitmap {
    const part = createBitmap({ width, height });
    for (let row = chunkOf(y); row <= chunkOf(y + height - 1); row++) {
      for (let column = chunkOf(x); column <= chunkOf(x + width - 1); column++) {
        const data = this.chunks.get(chunkKey(column, row));
        if (data) paste(part, { width: CHUNK, height: CHUNK, data }, column * CHUNK - x, row * CHUNK - y);
      }
    }
    return part;
  }

  /** Copies a part of the world to a plane's top left, with the bits of `flip` flipped. `scratch` holds a chunk. */
  copyTo(plane: Plane, part: Box, flip: number, scratch: Block): void {
    plane.bytes.fill(flip, 0, part.height * plane.stride);
    for (let row = chunkOf(part.top); row <= chunkOf(part.bottom - 1); row++) {
      const top = Math.max(part.top, row * CHUNK);
      const height = Math.min(part.bottom, (row + 1) * CHUNK) - top;
      for (let column = chunkOf(part.left); column <= chunkOf(part.right - 1); column++) {
        const chunk = this.chunks.get(chunkKey(column, row));
        if (!chunk) continue;
        const left = Math.max(part.left, column * CHUNK);
        const width = Math.min(part.right, (column + 1) * CHUNK) - left;
        const from = scratch.address + (top - row * CHUNK) * CHUNK + left - column * CHUNK;
        scratch.bytes.set(chunk);
        kernels().copyRectangle(
          plane.at(left - part.left, top - part.top),
          plane.stride,
          from,
          CHUNK,
          width,
          height,
          flip,
        );
      }
    }
  }

  private addChunk(key: number): Uint8Array {
    const chunk = new Uint8Array(CHUNK * CHUNK);
    this.chunks.set(key, chunk);
    return chunk;
  }
}

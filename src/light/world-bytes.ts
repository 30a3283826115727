import { Box } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import type { Block } from '../kernels/workspace.ts';
import type { Bitmap } from '../pixels/types.ts';

/** The world goes this far each way from its origin. */
export const WORLD_REACH = 1_000_000;
const CHUNK_BITS = 6;
const CHUNK = 1 << CHUNK_BITS;
export const CHUNK_BYTES = CHUNK * CHUNK;

const SAME: Uint8Array = Uint8Array.from({ length: 256 }, (_, byte) => byte);

const chunkKey = (column: number, row: number): number => (row << 15) + column;
const chunkOf = (coordinate: number): number => coordinate >> CHUNK_BITS;

interface Chunk {
  readonly bytes: Uint8Array;
  /** How many of them are not 0. */
  filled: number;
}

const written = new Box();

/** A byte for each pixel of the world. It keeps only the squares in which one is more than 0. */
export class WorldBytes {
  /** All beyond this is 0. */
  readonly extent = new Box();
  private readonly chunks = new Map<number, Chunk>();

  get isEmpty(): boolean {
    return this.chunks.size === 0;
  }

  at(x: number, y: number): number {
    const chunk = this.chunks.get(chunkKey(chunkOf(x), chunkOf(y)));
    return chunk ? chunk.bytes[(y & (CHUNK - 1)) * CHUNK + (x & (CHUNK - 1))] : 0;
  }

  clear(): void {
    this.chunks.clear();
    this.extent.set(0, 0, 0, 0);
  }

  /** `source` is one byte for all of the rectangle, or one for each of its pixels, which `byteOf` then translates. */
  write(x: number, y: number, width: number, height: number, source: number | ArrayLike<number>, byteOf = SAME): void {
    if (source !== 0) this.extent.include(written.set(x, y, width, height));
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
          if (!chunk) continue;
          chunk.filled += Math.sign(byte) - Math.sign(chunk.bytes[start + i]);
          chunk.bytes[start + i] = byte;
        }
        if (chunk?.filled === 0) this.chunks.delete(key);
      }
    }
  }

  paste({ width, height, data }: Bitmap, x = 0, y = 0): this {
    this.write(x, y, width, height, data);
    return this;
  }

  /** Copies the squares that it has of a part of the world, with the bits of `flip` flipped. `scratch` holds a square. */
  copyTo(address: number, stride: number, part: Box, flip: number, scratch: Block): void {
    if (this.isEmpty) return;
    for (let row = chunkOf(part.top); row <= chunkOf(part.bottom - 1); row++) {
      const top = Math.max(part.top, row * CHUNK);
      const height = Math.min(part.bottom, (row + 1) * CHUNK) - top;
      for (let column = chunkOf(part.left); column <= chunkOf(part.right - 1); column++) {
        const chunk = this.chunks.get(chunkKey(column, row));
        if (!chunk) continue;
        const left = Math.max(part.left, column * CHUNK);
        const width = Math.min(part.right, (column + 1) * CHUNK) - left;
        const from = scratch.address + (top - row * CHUNK) * CHUNK + left - column * CHUNK;
        scratch.bytes.set(chunk.bytes);
        lightKernels().copyRectangle(
          address + (top - part.top) * stride + left - part.left,
          stride,
          from,
          CHUNK,
          width,
          height,
          flip,
        );
      }
    }
  }

  private addChunk(key: number): Chunk {
    const chunk = { bytes: new Uint8Array(CHUNK_BYTES), filled: 0 };
    this.chunks.set(key, chunk);
    return chunk;
  }
}

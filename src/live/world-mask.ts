import type { Box } from '../kernels/plane.ts';
import { SPILL_REACH, spillOf } from '../light/glow-spill.ts';
import { crop } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { checkSize } from '../pixels/limits.ts';
import { CHUNK, chunkKey, chunkOf, WORLD_REACH, WorldBytes } from './world-bytes.ts';

const SET = new Uint8Array(256).fill(255, 1);

/** The pixels of the world that are walls, or that glow. */
export interface WorldMask {
  /** Sets or clears a rectangle: all of it, or each pixel by a byte that is not 0. */
  paint(x: number, y: number, width: number, height: number, value: boolean | ArrayLike<number>): void;
  has(x: number, y: number): boolean;
  clear(): void;
}

export class Mask implements WorldMask {
  /** 255 where it is set. */
  readonly bytes = new WorldBytes();

  paint(x: number, y: number, width: number, height: number, value: boolean | ArrayLike<number>): void {
    if (!(Math.abs(x) + Math.abs(width) <= WORLD_REACH && Math.abs(y) + Math.abs(height) <= WORLD_REACH))
      fail(`${width}x${height} at ${x},${y} is not in the world, which reaches 1,000,000 pixels each way`);
    if (width === 0 || height === 0) return;
    checkSize(width, height);
    if (typeof value === 'object' && value.length !== width * height)
      fail(`a ${width}x${height} rectangle needs ${width * height} bytes, one a pixel, and this has ${value.length}`);
    const source = typeof value === 'object' ? value : value ? 1 : 0;
    this.bytes.write(Math.round(x), Math.round(y), Math.round(width), Math.round(height), source, SET);
  }

  has(x: number, y: number): boolean {
    return this.bytes.at(x, y) !== 0;
  }

  clear(): void {
    this.bytes.clear();
  }
}

/** It works out the light that spills from a change once that comes into view. */
export class Glows extends Mask {
  private readonly spill = new WorldBytes();
  private readonly staleChunks = new Set<number>();

  override paint(x: number, y: number, width: number, height: number, value: boolean | ArrayLike<number>): void {
    super.paint(x, y, width, height, value);
    const reach = SPILL_REACH + 1;
    for (let row = chunkOf(y - reach); row <= chunkOf(y + height + reach); row++)
      for (let column = chunkOf(x - reach); column <= chunkOf(x + width + reach); column++)
        this.staleChunks.add(chunkKey(column, row));
  }

  override clear(): void {
    super.clear();
    this.spill.clear();
  }

  /** The levels that it spills, which are right within `view`. */
  spillIn(view: Box): WorldBytes {
    for (let row = chunkOf(view.top); row <= chunkOf(view.bottom - 1); row++)
      for (let column = chunkOf(view.left); column <= chunkOf(view.right - 1); column++)
        if (this.staleChunks.delete(chunkKey(column, row))) this.spillChunk(column * CHUNK, row * CHUNK);
    return this.spill;
  }

  private spillChunk(x: number, y: number): void {
    const side = CHUNK + 2 * SPILL_REACH;
    const levels = spillOf(this.bytes.read(x - SPILL_REACH, y - SPILL_REACH, side, side));
    this.spill.paste(crop(levels, { x: SPILL_REACH, y: SPILL_REACH, width: CHUNK, height: CHUNK }), x, y);
  }
}

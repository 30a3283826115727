import { fail } from '../pixels/errors.ts';
import { checkSize } from '../pixels/limits.ts';
import { WORLD_REACH, WorldBytes } from './world-bytes.ts';

/** The pixels of the world that are walls, that glow, or that are far. */
export interface WorldMask {
  /** Sets or clears a rectangle: all of it, or each pixel by a byte that is not 0. */
  paint(x: number, y: number, width: number, height: number, value: boolean | ArrayLike<number>): void;
  has(x: number, y: number): boolean;
  clear(): void;
}

const bySlot = new Uint8Array(256);

export class Mask implements WorldMask {
  readonly bytes = new WorldBytes();
  /** It changes with each change. */
  version = 0;
  private readonly byteOf: Uint8Array;

  /** `byte` is what it holds where it is set. */
  constructor(byte = 255) {
    this.byteOf = new Uint8Array(256).fill(byte, 1);
  }

  paint(x: number, y: number, width: number, height: number, value: boolean | ArrayLike<number>): void {
    if (!(Math.abs(x) + Math.abs(width) <= WORLD_REACH && Math.abs(y) + Math.abs(height) <= WORLD_REACH))
      fail(`${width}x${height} at ${x},${y} is not in the world, which reaches 1,000,000 pixels each way`);
    if (width === 0 || height === 0) return;
    checkSize(width, height);
    if (typeof value === 'object' && value.length !== width * height)
      fail(`a ${width}x${height} rectangle needs ${width * height} bytes, one a pixel, and this has ${value.length}`);
    const source = typeof value === 'object' ? value : value ? 1 : 0;
    this.write(Math.round(x), Math.round(y), Math.round(width), Math.round(height), source, this.byteOf);
  }

  /** Sets the pixels of a picture whose slots have 1 in `marks`, and clears its others. */
  paintSlots(x: number, y: number, width: number, height: number, slots: Uint8Array, marks: Uint8Array): void {
    for (let slot = 0; slot < marks.length; slot++) bySlot[slot] = this.byteOf[marks[slot]];
    this.write(x, y, width, height, slots, bySlot);
  }

  has(x: number, y: number): boolean {
    return this.bytes.at(x, y) !== 0;
  }

  clear(): void {
    this.bytes.clear();
    this.version = (this.version + 1) & 0xffffff;
  }

  private write(
    x: number,
    y: number,
    width: number,
    height: number,
    source: number | ArrayLike<number>,
    byteOf: Uint8Array,
  ): void {
    this.bytes.write(x, y, width, height, source, byteOf);
    this.version = (this.version + 1) & 0xffffff;
  }
}

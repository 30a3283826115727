import { Box } from '../kernels/plane.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';

/** Kernels read and write whole vectors past the end of a row. */
const SLACK = 16;
/** A workspace cannot free a block, so a plane is made this many times too large, and seldom needs another. */
const GROWTH = 1.5;

/** Some planes of bytes, by number, that cover one rectangle of the world. */
export class Region {
  readonly box = new Box();
  stride = 0;
  private readonly workspace: Workspace;
  private readonly blocks: (Block | undefined)[] = [];

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** The bytes in each plane. */
  get size(): number {
    return this.stride * this.box.height;
  }

  /** Its planes mean nothing afterward, until they are filled. */
  moveTo({ left, top, width, height }: Box): void {
    this.box.set(left, top, width, height);
    this.stride = (width + SLACK + 15) & ~15;
  }

  /** A plane takes memory only once it is asked for. */
  plane(number: number): Block {
    const known = this.blocks[number];
    if (known && known.size >= this.size) return known;
    const block = this.workspace.allocate(Math.ceil(this.size * GROWTH));
    this.blocks[number] = block;
    return block;
  }

  fill(number: number, byte: number): void {
    this.plane(number).bytes.fill(byte, 0, this.size);
  }

  /** The address of a pixel of the world. */
  at(number: number, x: number, y: number): number {
    return this.plane(number).address + (y - this.box.top) * this.stride + x - this.box.left;
  }
}

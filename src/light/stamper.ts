import { Box } from '../kernels/plane.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import type { Piece } from './piece.ts';

/** A larger cutout goes through in bands of rows. */
const ROOM = 1 << 18;

/** Copies a piece's shape into WebAssembly memory, in bands. Call `start`, and then draw `band` while `next` is true. */
export class Stamper {
  /** The part of the world to stamp now, and the address of its top left in the shape. */
  readonly band = new Box();
  address = 0;
  readonly scratch: Block;
  private readonly rest = new Box();

  constructor(workspace: Workspace) {
    this.scratch = workspace.allocate(ROOM);
  }

  /** It leaves out what is above row `top` of the world, or outside `within`. */
  start({ x, y, cutout }: Piece, within: Box, top: number): void {
    const { rest } = this;
    rest.set(x + cutout.left, y + cutout.top, cutout.right - cutout.left, cutout.bottom - cutout.top);
    rest.clip(within.left, within.top, within.width, within.height);
    rest.top = Math.max(rest.top, top);
  }

  next({ x, y, cutout }: Piece): boolean {
    const { rest, band, scratch } = this;
    if (rest.empty) return false;
    const { width, data } = cutout;
    const isWhole = data.length <= ROOM;
    const first = isWhole ? 0 : rest.top - y;
    band.set(rest.left, rest.top, rest.width, Math.min(rest.height, (ROOM / width) | 0));
    scratch.bytes.set(isWhole ? data : data.subarray(first * width, (first + band.height) * width));
    this.address = scratch.address + (band.top - y - first) * width + band.left - x;
    rest.top = band.bottom;
    return true;
  }
}

import type { Size } from '../pixels/types.ts';
import { baseKernels } from './wasm.ts';
import type { Block, Workspace } from './workspace.ts';

/** A bitmap that the kernels can reach. */
export class Plane {
  readonly width: number;
  readonly height: number;
  readonly stride: number;
  readonly block: Block;

  constructor(workspace: Workspace, { width, height }: Size, stride = width) {
    this.width = width;
    this.height = height;
    this.stride = stride;
    this.block = workspace.allocate(Math.max(width, stride * height));
  }

  /** With room after each row, for kernels that write whole vectors. */
  static padded(workspace: Workspace, size: Size): Plane {
    return new Plane(workspace, size, (size.width + 63) & ~15);
  }

  /** Level 0 everywhere, held as one row. */
  static zeros(workspace: Workspace, size: Size): Plane {
    return new Plane(workspace, size, 0);
  }

  get bytes(): Uint8Array {
    return this.block.bytes;
  }

  at(x: number, y: number): number {
    return this.block.address + y * this.stride + x;
  }

  /** Becomes `inside` where `mask` is 255, and `outside` where it is 0. All have the same layout. */
  choose(mask: Plane, inside: Plane, outside: Plane): void {
    baseKernels().choose(this.at(0, 0), mask.at(0, 0), inside.at(0, 0), outside.at(0, 0), this.block.size);
  }
}

/** A rectangle by its edges, changed in place so that drawing allocates nothing. */
export class Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  get width(): number {
    return this.right - this.left;
  }

  get height(): number {
    return this.bottom - this.top;
  }

  get empty(): boolean {
    return this.right <= this.left || this.bottom <= this.top;
  }

  set(x: number, y: number, width: number, height: number): this {
    this.left = x;
    this.top = y;
    this.right = x + width;
    this.bottom = y + height;
    return this;
  }

  clip(x: number, y: number, width: number, height: number): this {
    this.left = Math.max(this.left, x);
    this.top = Math.max(this.top, y);
    this.right = Math.min(this.right, x + width);
    this.bottom = Math.min(this.bottom, y + height);
    return this;
  }

  equals({ left, top, right, bottom }: Box): boolean {
    return left === this.left && top === this.top && right === this.right && bottom === this.bottom;
  }

  include(other: Box): void {
    if (other.empty) return;
    if (this.empty) this.set(other.left, other.top, other.width, other.height);
    this.left = Math.min(this.left, other.left);
    this.top = Math.min(this.top, other.top);
    this.right = Math.max(this.right, other.right);
    this.bottom = Math.max(this.bottom, other.bottom);
  }
}

import { Box } from '../../kernels/plane.ts';
import { blue, green, red } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';

/** The bytes of a pixel of the plane. */
export const [ACROSS, UP, TINT, SHINE] = [0, 1, 2, 3];
/** A byte can name this many tints, the first of which is none. */
export const TINTS = 256;

/** What each pixel is and how high, over a part of the world that holds the view. */
export interface Surfaces {
  kinds: Uint8Array;
  heights: Uint8Array;
  stride: number;
  left: number;
  top: number;
}

/**
 * All that water and air do to a view, in four bytes a pixel. A pixel takes its color from `ACROSS` (signed) to its right
 * and `UP` above it. If that is above, it is a reflection, and is mixed with the pixel's own color by the alpha of tint 0,
 * unless it glows. Then it is mixed with its `TINT`, then lit, and then its `SHINE` is screened onto it.
 */
export class AirPlane {
  /** The part of the world that it covers. */
  readonly view = new Box();
  data = new Uint8Array(0);
  /** RGBA, in which alpha is the share in 256ths. */
  readonly tints = new Uint8Array(TINTS * 4);
  /** The part of the view that is not all 0. */
  readonly changed = new Box();
  /** The memory behind `data`. It fits the largest view, since views of several sizes may take turns. */
  private room = new Uint8Array(0);
  /** The part of `changed` in which pixels may come from elsewhere. */
  readonly moved = new Box();
  private tintCount = 1;

  begin(x: number, y: number, width: number, height: number): void {
    const size = width * height * 4;
    if (this.room.length < size) this.room = new Uint8Array(size);
    else if (!this.changed.empty) this.data.fill(0);
    if (this.data.length !== size) this.data = this.room.subarray(0, size);
    this.view.set(x, y, width, height);
    this.changed.set(0, 0, 0, 0);
    this.moved.set(0, 0, 0, 0);
    this.tintCount = 1;
  }

  /** Cuts `part` of the world to the view, and says whether any is left. */
  enter(part: Box): boolean {
    const { view, changed } = this;
    changed.include(part.clip(view.left, view.top, view.width, view.height));
    return !part.empty;
  }

  /** Where a row's pixel at x = 0 would be in `data`. */
  lineAt(y: number): number {
    return ((y - this.view.top) * this.view.width - this.view.left) * 4;
  }

  /** Adds a tint for each level from 1, and gives the number before the first. `opacity` is in 256ths. */
  addTints(color: Color, opacity: number, shares: readonly number[]): number {
    const { tints } = this;
    const before = this.tintCount - 1;
    for (let level = 0; level < shares.length; level++) {
      const at = this.tintCount++ * 4;
      tints[at] = red(color);
      tints[at + 1] = green(color);
      tints[at + 2] = blue(color);
      tints[at + 3] = Math.min(255, Math.round(opacity * shares[level]));
    }
    return before;
  }

  /** Whether one more effect's three tints fit. */
  get hasRoom(): boolean {
    return this.tintCount + 3 <= TINTS;
  }
}

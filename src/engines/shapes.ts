// The engine's own tiles and sprites, as walls or glows. Neither engine says when one changes, so in each frame those
// near the view are summed into a digest for each patch of the world, and a patch whose digest is new is painted again.

import type { Lighting } from '../live/lighting.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import type { Bitmap } from '../pixels/types.ts';
import { Area } from './affine.ts';
import { Stamp, type Stamping } from './stamp.ts';

const SHIFT = 5;
const SIDE = 1 << SHIFT;

/** Gives a shape's stamps, and says whether it still exists. */
export type Stamper<Shape> = (shape: Shape, stamping: Stamping) => boolean;

class Patch {
  digest = 0;
  /** The pixels that are set only because of the shapes. What the game painted itself is left alone. */
  readonly added = new Uint8Array(SIDE * SIDE);
  readonly covered: Bitmap = createBitmap({ width: SIDE, height: SIDE });
  readonly x: number;
  readonly y: number;

  constructor(column: number, row: number) {
    this.x = column * SIDE;
    this.y = row * SIDE;
  }
}

const keyOf = (column: number, row: number): number => (row << 16) ^ (column & 0xffff);

export class Shapes<Shape> implements Stamping {
  readonly all = new Set<Shape>();
  readonly area = new Area();
  readonly stamp = new Stamp();
  private readonly mask: Lighting['walls'];
  private readonly stamper: Stamper<Shape>;
  private readonly patches = new Map<number, Patch>();
  /** The patches of `area`: which they are, their digests, and those that are being painted. */
  private readonly grid = new Area();
  private digests = new Int32Array();
  private readonly stale = new Map<number, Patch>();

  constructor(mask: Lighting['walls'], stamper: Stamper<Shape>) {
    this.mask = mask;
    this.stamper = stamper;
  }

  /** Brings this part of the mask up to date. */
  update({ x, y, width, height }: Area): void {
    const { grid, stale } = this;
    if (this.all.size === 0 && this.patches.size === 0) return;
    grid.set(x >> SHIFT, y >> SHIFT, (width >> SHIFT) + 2, (height >> SHIFT) + 2);
    this.area.set(grid.x * SIDE, grid.y * SIDE, grid.width * SIDE, grid.height * SIDE);
    if (this.digests.length < grid.width * grid.height) this.digests = new Int32Array(2 * grid.width * grid.height);
    this.digests.fill(0);
    this.stampAll();
    this.findStale();
    if (stale.size === 0) return;
    this.stampAll();
    for (const patch of stale.values()) this.paint(patch);
    stale.clear();
  }

  take(): void {
    const { grid, stamp, stale } = this;
    const { x, y, width, height } = stamp.bounds;
    const right = Math.min(grid.x + grid.width - 1, (x + width - 1) >> SHIFT);
    const bottom = Math.min(grid.y + grid.height - 1, (y + height - 1) >> SHIFT);
    const digest = stale.size ? 0 : stamp.digest;
    for (let row = Math.max(grid.y, y >> SHIFT); row <= bottom; row++) {
      for (let column = Math.max(grid.x, x >> SHIFT); column <= right; column++) {
        const patch = stale.size ? stale.get(keyOf(column, row)) : undefined;
        if (patch) stamp.draw(patch.covered, patch.x, patch.y);
        this.digests[(row - grid.y) * grid.width + column - grid.x] += digest;
      }
    }
  }

  /** Takes all that the shapes added out of the mask. */
  clear(): void {
    for (const patch of this.patches.values()) this.paint(patch);
    this.patches.clear();
    this.all.clear();
  }

  private stampAll(): void {
    for (const shape of this.all) if (!this.stamper(shape, this)) this.all.delete(shape);
  }

  private findStale(): void {
    const { grid, patches } = this;
    for (let i = 0; i < grid.width * grid.height; i++) {
      const column = grid.x + (i % grid.width);
      const row = grid.y + Math.floor(i / grid.width);
      const key = keyOf(column, row);
      if ((patches.get(key)?.digest ?? 0) === this.digests[i]) continue;
      const patch = patches.get(key) ?? new Patch(column, row);
      patch.digest = this.digests[i];
      this.stale.set(key, patch);
      if (patch.digest) patches.set(key, patch);
      else patches.delete(key);
    }
  }

  private paint({ x, y, added, covered: { data } }: Patch): void {
    for (let i = 0; i < data.length; i++) {
      const isGames = !added[i] && this.mask.has(x + (i % SIDE), y + (i >> SHIFT));
      added[i] = isGames ? 0 : data[i];
      if (isGames) data[i] = 1;
    }
    this.mask.paint(x, y, SIDE, SIDE, data);
    data.fill(0);
  }
}

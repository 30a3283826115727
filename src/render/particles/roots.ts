// A root is a spot on a source from which a stream of particles rises.

import { hash, modulo } from '../../pixels/math.ts';
import type { Bitmap, Size } from '../../pixels/types.ts';
import { roll } from './chance.ts';

/** For each root: x, y, and its strength from 0 to 255. */
export type Roots = Float64Array;

export const ROOT_SIZE = 3;

/** Fainter coverage than this is no source. */
export const LEAST_COVERAGE = 24;

/** The strength of a root with open sky above it, with more of the shape above it, on a side, and within the shape. */
const OPEN = 255;
const SHELTERED = 120;
const SIDE = 110;
const WITHIN = 130;

/** One root, or a low dome of them across a wide spot that points up. They are rounded once they have been turned. */
export function spotRoots(width: number, spacing: number, dome = 0.5): Roots {
  const pairs = Math.max(width > spacing * 1.7 ? 1 : 0, Math.round((width / spacing - 1.4) / 2));
  const step = (width - spacing * 1.1) / 2 / Math.max(1, pairs);
  const places = Array.from({ length: pairs * 2 + 1 }, (_, index) => index - pairs).sort(
    (p, q) => Math.abs(q) - Math.abs(p),
  );
  return Float64Array.from(
    places.flatMap((place) => {
      const outward = Math.abs(place) / Math.max(1, pairs);
      // The weaker ones have smaller feet, so they stand lower.
      return [place * step, outward * spacing * Math.max(0, dome - 0.3), Math.floor(255 * (1 - dome * outward))];
    }),
  );
}

/**
 * Tall and short roots in turn along an edge, `depth` pixels beyond it. They go on for `overhang` past each end, and
 * repeat after `period` roots, so that the edge tiles.
 */
export function edgeRoots(
  { width, height }: Size,
  quarters: number,
  spacing: number,
  depth: number,
  overhang: number,
  seed: number,
): { roots: Roots; period: number } {
  const length = quarters % 2 ? height : width;
  const period = Math.max(1, Math.round(length / spacing));
  const extra = Math.ceil((overhang * period) / length);
  const across = [height - 1 + depth, -depth, -depth, width - 1 + depth][quarters];
  const roots = Array.from({ length: period + 2 * extra }, (_, index) => {
    const own = modulo(index - extra, period);
    const lap = Math.floor((index - extra) / period);
    const along = lap * length + Math.round(((own + 0.25 + 0.5 * roll(seed, own, 0)) * length) / period);
    const strength =
      255 * (own % 2 ? 0.58 + 0.22 * roll(seed, own, 1) : own % 4 ? 0.85 + 0.15 * roll(seed, own, 1) : 1);
    return quarters % 2 ? [across, along, strength] : [along, across, strength];
  });
  return { roots: Float64Array.from(roots.flat(), Math.trunc), period };
}

/** Finds roots on a shape, at most one in each cell of a grid, so that they keep their numbers from pose to pose. */
export class RootFinder {
  readonly count: number;
  readonly columns: number;
  private readonly cell: number;
  private readonly upX: number;
  private readonly upY: number;
  private readonly seed: number;
  private readonly within: boolean;
  private readonly scores: Int32Array;

  /** `up` is the way that particles go. With `within`, the inside of the shape has roots too. */
  constructor({ width, height }: Size, spacing: number, up: readonly [number, number], within: boolean, seed: number) {
    this.cell = Math.max(3, Math.round(spacing));
    this.columns = Math.ceil(width / this.cell);
    this.count = this.columns * Math.ceil(height / this.cell);
    [this.upX, this.upY] = up.map((part) => Math.round(part) | 0);
    this.within = within;
    this.seed = seed;
    this.scores = new Int32Array(this.count);
  }

  /** Gives each cell its most exposed pixel, and among those the nearest to its middle. */
  find(shape: Bitmap, roots: Roots): void {
    const { cell, columns, scores } = this;
    roots.fill(0);
    scores.fill(0);
    for (let y = 0; y < shape.height; y++) {
      for (let x = 0; x < shape.width; x++) {
        const coverage = shape.data[y * shape.width + x];
        const exposure = coverage < LEAST_COVERAGE ? 0 : this.exposure(shape, x, y);
        if (!exposure) continue;
        const index = ((y / cell) | 0) * columns + ((x / cell) | 0);
        const traits = hash(this.seed, index, 0);
        const middle = (cell >> 2) + (traits % ((cell >> 1) + 1));
        const score = exposure * 4096 - Math.abs((x % cell) - middle) * 2 - Math.abs((y % cell) - middle);
        if (score <= scores[index]) continue;
        scores[index] = score;
        roots[index * ROOT_SIZE] = x;
        roots[index * ROOT_SIZE + 1] = y;
        // Every other root is shorter, which leaves hollows between the tall ones.
        roots[index * ROOT_SIZE + 2] =
          ((exposure * coverage * ((index % columns) & 1 ? 170 + (traits >> 18) : 255)) / (255 * 255)) | 0;
      }
    }
  }

  /** Whether the root last found in a cell has open sky above it. */
  isOpen(root: number): boolean {
    return this.scores[root] > (OPEN - 1) * 4096;
  }

  /** Whether a root was last found in a cell, which may be off the grid. */
  has(column: number, row: number): boolean {
    const root = row * this.columns + column;
    return column >= 0 && column < this.columns && root < this.count && this.scores[root] > 0;
  }

  private exposure(shape: Bitmap, x: number, y: number): number {
    const { upX, upY } = this;
    if (!covers(shape, x + upX, y + upY)) {
      for (let step = 2; step < this.cell * 3; step++)
        if (covers(shape, x + upX * step, y + upY * step)) return SHELTERED;
      return OPEN;
    }
    if (!covers(shape, x + upY, y - upX) || !covers(shape, x - upY, y + upX)) return SIDE;
    return this.within ? WITHIN : 0;
  }
}

function covers({ width, height, data }: Bitmap, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < width && y < height && data[y * width + x] >= LEAST_COVERAGE;
}

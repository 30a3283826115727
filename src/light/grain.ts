// The unevenness of the ground, which frays a lamp's rings. It is fixed to the world, so nothing crawls when a view moves.

import { GRAIN_SIDE } from '../kernels/constants.ts';
import { clamp, HASH_RANGE, hash, sequence, smoothstep } from '../pixels/math.ts';

/** The width, height and weight of each size of lump. */
const LUMPS = [
  [32, 32, 0.5],
  [16, 8, 0.3],
  [8, 4, 0.2],
];
/** Mixed noise keeps to its middle, so it is stretched by this much. */
const CONTRAST = 1.7;

/** Adds lumps of one size: random knots, with smooth slopes between them. */
function addLumps(noise: Float64Array, width: number, height: number, weight: number): void {
  const [columns, rows] = [GRAIN_SIDE / width, GRAIN_SIDE / height];
  const knot = (column: number, row: number): number => hash(width, column % columns, row % rows) / HASH_RANGE;
  const slopes = sequence(width).map((x) => smoothstep(0, width, x));
  const lines = sequence(rows + 1).map((row) =>
    sequence(columns).flatMap((column) => {
      const [left, right] = [knot(column, row), knot(column + 1, row)];
      return slopes.map((across) => left * (1 - across) + right * across);
    }),
  );
  for (let y = 0, i = 0; y < GRAIN_SIDE; y++) {
    const row = Math.floor(y / height);
    const [above, below, down] = [lines[row], lines[row + 1], smoothstep(0, height, y % height)];
    for (let x = 0; x < GRAIN_SIDE; x++, i++) noise[i] += weight * (above[x] * (1 - down) + below[x] * down);
  }
}

let grain: Uint8Array | undefined;

/** A square of bytes that tiles. */
export function grainTile(): Uint8Array {
  if (grain) return grain;
  const noise = new Float64Array(GRAIN_SIDE * GRAIN_SIDE);
  for (const [width, height, weight] of LUMPS) addLumps(noise, width, height, weight);
  grain = new Uint8Array(noise.map((value) => Math.round(255 * clamp(0.5 + (value - 0.5) * CONTRAST, 0, 1))));
  return grain;
}

/** A tile with each of its rows twice over, so that a kernel can read a vector from any column. */
export function twiceOver(tile: Uint8Array, width: number): Uint8Array {
  const doubled = new Uint8Array(tile.length * 2);
  for (let half = 0; half * width < doubled.length; half++)
    doubled.set(tile.subarray((half >> 1) * width, ((half >> 1) + 1) * width), half * width);
  return doubled;
}

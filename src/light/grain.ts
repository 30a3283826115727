// The unevenness of the ground, which frays a lamp's rings. It is fixed to the world, so nothing crawls when a view moves.

import { GRAIN_SIDE } from '../kernels/constants.ts';
import { HASH_RANGE, hash, smoothstep } from '../pixels/math.ts';

/** The width, height and weight of each size of lump. */
const LUMPS = [
  [32, 32, 0.5],
  [16, 8, 0.3],
  [8, 4, 0.2],
];
/** Mixed noise keeps to its middle, so it is stretched by this much. */
const CONTRAST = 1.7;

function lumpsAt(x: number, y: number, width: number, height: number): number {
  const [column, row] = [Math.floor(x / width), Math.floor(y / height)];
  const knot = (right: number, down: number): number =>
    hash(width, (column + right) % (GRAIN_SIDE / width), (row + down) % (GRAIN_SIDE / height)) / HASH_RANGE;
  const [across, down] = [smoothstep(0, width, x % width), smoothstep(0, height, y % height)];
  const along = (line: number): number => knot(0, line) * (1 - across) + knot(1, line) * across;
  return along(0) * (1 - down) + along(1) * down;
}

let grain: Uint8Array | undefined;

/** A square of bytes that tiles. */
export function grainTile(): Uint8Array {
  grain ??= new Uint8Array(GRAIN_SIDE * GRAIN_SIDE).map((_, i) => {
    const [x, y] = [i % GRAIN_SIDE, Math.floor(i / GRAIN_SIDE)];
    const noise = LUMPS.reduce((total, [width, height, weight]) => total + weight * lumpsAt(x, y, width, height), 0);
    return Math.round(255 * Math.max(0, Math.min(1, 0.5 + (noise - 0.5) * CONTRAST)));
  });
  return grain;
}

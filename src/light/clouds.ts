// The shadows of clouds: heaps of round puffs, flattened as the ground is.

import { CLOUDS_HEIGHT, CLOUDS_WIDTH } from '../kernels/constants.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { HASH_RANGE, hash, sine } from '../pixels/math.ts';
import type { Bitmap } from '../pixels/types.ts';

/** There is one cloud in each cell, of this many puffs. */
const CELL_WIDTH = 128;
const CELL_HEIGHT = 64;
const PUFFS = 9;
/** A puff is this much wider than it is tall. */
const FLATNESS = 1.7;
/** Distances are counted in such parts of a pixel, from this far inside a puff to this far outside. */
const PARTS = 16;
const INSIDE = 64;
const OUTSIDE = 64;

/** Lowers each distance to that from the edge of one more puff. */
function addPuff(distances: Uint16Array, width: number, x: number, y: number, radius: number): void {
  const reach = radius + OUTSIDE;
  for (let row = Math.ceil(y - reach / FLATNESS); row < y + reach / FLATNESS; row++) {
    const down = (row - y) * FLATNESS;
    for (let column = Math.ceil(x - reach); column < x + reach; column++) {
      const distance = Math.sqrt((column - x) * (column - x) + down * down) - radius;
      const at = (row & (CLOUDS_HEIGHT - 1)) * width + (column & (width - 1));
      distances[at] = Math.min(distances[at], (distance + INSIDE) * PARTS);
    }
  }
}

function addCloud(distances: Uint16Array, width: number, column: number, row: number): void {
  let draws = 0;
  const random = (): number => hash(draws++, column, row) / HASH_RANGE;
  const x = (column + (row % 2) / 2 + random() * 0.6) * CELL_WIDTH;
  const y = (row + random() * 0.6) * CELL_HEIGHT;
  // The small ones show only once much of the sky is covered.
  const size = (column + row * 3) % 4 < 2 ? 0.9 + 0.3 * random() : 0.25 + 0.5 * random();
  addPuff(distances, width, x, y, 26 * size);
  for (let puff = 0; puff < PUFFS; puff++) {
    const turns = (puff + random() * 0.7) / PUFFS;
    const far = size * (0.7 + 0.5 * random());
    addPuff(
      distances,
      width,
      x + 40 * far * sine(turns),
      y + 14 * far * sine(turns + 0.25),
      size * (12 + 9 * random()),
    );
  }
}

const tiles = new Map<number, Bitmap>();

/** Bytes that tile, of which a share of n in 256 is below n. */
export function cloudTile(width = CLOUDS_WIDTH): Bitmap {
  const known = tiles.get(width);
  if (known) return known;
  const tile = createBitmap({ width, height: CLOUDS_HEIGHT });
  const farthest = (INSIDE + OUTSIDE) * PARTS;
  const distances = new Uint16Array(tile.data.length).fill(farthest);
  for (let row = 0; row < CLOUDS_HEIGHT / CELL_HEIGHT; row++)
    for (let column = 0; column < width / CELL_WIDTH; column++) addCloud(distances, width, column, row);
  const nearer = new Uint32Array(farthest + 2);
  for (const distance of distances) nearer[distance + 1]++;
  for (let distance = 1; distance <= farthest; distance++) nearer[distance] += nearer[distance - 1];
  for (let i = 0; i < distances.length; i++) tile.data[i] = (nearer[distances[i]] * 256) / distances.length;
  tiles.set(width, tile);
  return tile;
}

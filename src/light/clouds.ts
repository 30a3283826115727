// The shadows of clouds: heaps of round puffs, flattened as the ground is.

import { CLOUDS_HEIGHT, CLOUDS_WIDTH } from '../kernels/constants.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { HASH_RANGE, hash, sequence, sine } from '../pixels/math.ts';
import type { Bitmap } from '../pixels/types.ts';

/** There is one cloud in each cell, with this many puffs round it. */
const CELL_WIDTH = 128;
const CELL_HEIGHT = 64;
const PUFFS = 11;
/** A puff is this much wider than it is tall. */
const FLATNESS = 1.7;
/** A cloud's outline is known in this many directions on each side. */
const DIRECTIONS = 256;
/** A cloud grows with the cover, and keeps its shape. Its size is counted in these parts, up to this. */
const PARTS = 512;
const LARGEST = 2.5;
/** Each starts to grow this much later than another, so that a light cover is a few whole clouds. */
const DELAY = 0.16;

/** For each direction, how far the outline of a heap of puffs is from its middle, across plus down. */
function outlineOf(random: () => number): number[] {
  const puffs = sequence(PUFFS).map((puff) => {
    const turns = (puff + random() * 0.7) / PUFFS;
    const far = 0.6 + 0.6 * random();
    return { x: 36 * far * sine(turns), y: 21 * far * sine(turns + 0.25), radius: 11 + 8 * random() };
  });
  return sequence(2 * DIRECTIONS + 2).map((direction) => {
    const down = (2 * (direction >> 1)) / DIRECTIONS - 1;
    const across = (1 - Math.abs(down)) * (direction & 1 ? -1 : 1);
    const squared = across * across + down * down;
    const exits = [{ x: 0, y: 0, radius: 27 }, ...puffs].map(({ x, y, radius }) => {
      const along = x * across + y * down;
      const inside = along * along - squared * (x * x + y * y - radius * radius);
      return inside < 0 ? 0 : (along + Math.sqrt(inside)) / squared;
    });
    return Math.max(...exits);
  });
}

/** Adds a cloud to `sizes`, which has for each pixel how large the clouds must grow to cover it. */
function addCloud(sizes: Uint16Array, width: number, column: number, row: number): void {
  let draws = 0;
  const random = (): number => hash(draws++, column, row) / HASH_RANGE;
  const x = Math.round((column + (row % 2) / 2 + random() * 0.6) * CELL_WIDTH);
  const y = Math.round((row + random() * 0.6) * CELL_HEIGHT);
  const delay = ((column * 3 + row * 5) % 8) * DELAY;
  const outline = outlineOf(random);
  for (let dy = -CELL_HEIGHT; dy <= CELL_HEIGHT; dy++) {
    for (let dx = -CELL_WIDTH; dx <= CELL_WIDTH; dx++) {
      const far = Math.abs(dx) + Math.abs(dy) * FLATNESS || 1;
      const direction = 2 * Math.round((((dy * FLATNESS) / far + 1) * DIRECTIONS) / 2) + (dx < 0 ? 1 : 0);
      const at = ((y + dy) & (CLOUDS_HEIGHT - 1)) * width + ((x + dx) & (width - 1));
      sizes[at] = Math.min(sizes[at], (far / outline[direction] + delay) * PARTS);
    }
  }
}

const tiles = new Map<number, Bitmap>();

/** A tile in which n of every 256 pixels are below n, so that a threshold sets how much the clouds cover. */
export function cloudTile(width = CLOUDS_WIDTH): Bitmap {
  const known = tiles.get(width);
  if (known) return known;
  const tile = createBitmap({ width, height: CLOUDS_HEIGHT });
  const sizes = new Uint16Array(tile.data.length).fill(LARGEST * PARTS);
  for (let row = 0; row < CLOUDS_HEIGHT / CELL_HEIGHT; row++)
    for (let column = 0; column < width / CELL_WIDTH; column++) addCloud(sizes, width, column, row);
  const smaller = new Uint32Array(LARGEST * PARTS + 2);
  for (let i = 0; i < sizes.length; i++) smaller[sizes[i] + 1]++;
  for (let size = 1; size < smaller.length; size++) smaller[size] += smaller[size - 1];
  for (let i = 0; i < sizes.length; i++) tile.data[i] = (smaller[sizes[i]] * 256) / sizes.length;
  tiles.set(width, tile);
  return tile;
}

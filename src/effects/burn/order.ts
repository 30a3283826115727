// The order in which pixels burn: by their distance from where the fire starts, made ragged by noise.

import { STEP, spreadDistances } from '../../pixels/distances.ts';
import { smoothstep } from '../../pixels/math.ts';
import type { Bitmap, Rect } from '../../pixels/types.ts';
import { roll } from '../../render/particles/chance.ts';

export const STARTS = ['bottom', 'top', 'left', 'right', 'center', 'edges'] as const;

/** A side, or a map as large as the shape, whose brighter pixels catch sooner. */
export type Start = (typeof STARTS)[number] | Bitmap;

/** Two sizes of noise: the width of a wave, and how far it moves the front, as shares of the shape's shorter side. */
const RAGGEDNESS = [
  { wavelength: 0.36, depth: 0.42 },
  { wavelength: 0.14, depth: 0.13 },
] as const;

export interface BurnOrder {
  /** For each pixel, from 0 to `length`. */
  readonly distances: Float32Array;
  readonly length: number;
}

function noise(seed: number, x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const across = (line: number): number =>
    roll(seed, column, line) + (roll(seed, column + 1, line) - roll(seed, column, line)) * smoothstep(0, 1, x - column);
  return across(row) + (across(row + 1) - across(row)) * smoothstep(0, 1, y - row);
}

/** Fire spreads from a map's bright part, so a plain mask works as well as a gradient. */
function fromMap(map: Bitmap): (x: number, y: number) => number {
  const width = map.width + 2;
  const span = Math.min(30_000, (map.width + map.height) * STEP);
  const distances = new Int16Array(width * (map.height + 2)).fill(span);
  for (let y = 0; y < map.height; y++)
    for (let x = 0; x < map.width; x++)
      distances[(y + 1) * width + x + 1] = span * (1 - map.data[y * map.width + x] / 255);
  spreadDistances(distances, width);
  return (x, y) => distances[(y + 1) * width + x + 1] / STEP;
}

function distanceFrom(start: Start, bounds: Rect): (x: number, y: number) => number {
  if (typeof start === 'object') return fromMap(start);
  const [middleX, middleY] = [bounds.x + (bounds.width - 1) / 2, bounds.y + (bounds.height - 1) / 2];
  const stretch = bounds.height / bounds.width;
  const outward = (x: number, y: number): number =>
    Math.sqrt(((x - middleX) * stretch) ** 2 + (y - middleY) ** 2) / Math.sqrt(stretch);
  const ways: Record<typeof start, (x: number, y: number) => number> = {
    bottom: (_, y) => -y,
    top: (_, y) => y,
    left: (x) => x,
    right: (x) => -x,
    center: outward,
    edges: (x, y) => -outward(x, y),
  };
  return ways[start];
}

/** `shape` is not 0 where any frame has a pixel, and `bounds` is round those. */
export function burnOrder(shape: Bitmap, bounds: Rect, start: Start, seed: number): BurnOrder {
  const side = Math.min(bounds.width, bounds.height);
  const depth = side * (start === 'center' || start === 'edges' ? 0.55 : 1);
  const plain = distanceFrom(start, bounds);
  const distances = new Float32Array(shape.data.length);
  let [least, most] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (let i = 0; i < distances.length; i++) {
    if (!shape.data[i]) continue;
    const [x, y] = [i % shape.width, Math.floor(i / shape.width)];
    let distance = plain(x, y);
    RAGGEDNESS.forEach((octave, index) => {
      const wavelength = Math.max(3, side * octave.wavelength);
      distance += noise(seed + index, x / wavelength, y / wavelength) * depth * octave.depth;
    });
    distances[i] = distance;
    least = Math.min(least, distances[i]);
    most = Math.max(most, distances[i]);
  }
  return { distances: distances.map((distance) => distance - least), length: Math.max(0, most - least) };
}

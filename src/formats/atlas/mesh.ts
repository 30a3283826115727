// A packer may cut frames as polygons. Their rectangles then overlap, and hold pixels of their neighbors.

import { fail } from '../../pixels/errors.ts';
import { sum } from '../../pixels/math.ts';
import type { Position, Rect } from '../../pixels/types.ts';
import { integer, number } from '../values.ts';

/** Its corners are in the sheet's pixels. */
export type Triangle = readonly [Position, Position, Position];

/** From flat lists: x and y of each corner, and the three corners of each triangle. */
export function readMesh(corners: readonly unknown[], indices: readonly unknown[], where: string): Triangle[] {
  const cornerAt = (place: number): Position => {
    const index = 2 * integer(indices[place], `${where}: triangles`, 0);
    if (index + 1 >= corners.length) fail(`${where} has a triangle with a corner that is not among its verticesUV`);
    return { x: number(corners[index], `${where}: verticesUV`), y: number(corners[index + 1], `${where}: verticesUV`) };
  };
  const triangleAt = (first: number): Triangle => [cornerAt(first), cornerAt(first + 1), cornerAt(first + 2)];
  return Array.from({ length: Math.ceil(indices.length / 3) }, (_, index) => triangleAt(3 * index));
}

function boundsIn(area: Rect, triangle: Triangle): Rect {
  const along = (axis: 'x' | 'y', side: number): [number, number] => {
    const places = triangle.map((corner) => corner[axis]);
    const first = Math.max(area[axis], Math.floor(Math.min(...places)));
    return [first, Math.max(0, Math.min(area[axis] + side, Math.ceil(Math.max(...places))) - first)];
  };
  const [[x, width], [y, height]] = [along('x', area.width), along('y', area.height)];
  return { x, y, width, height };
}

/** How many pixels are tested for a mesh, which the limits count. */
export const meshCost = (mesh: readonly Triangle[], area: Rect): number =>
  sum(mesh.map((triangle) => boundsIn(area, triangle)).map(({ width, height }) => width * height));

/** For each pixel of `area`, 1 if its center is in some triangle, as a graphics card would have it. */
export function meshMask(mesh: readonly Triangle[], area: Rect): Uint8Array {
  const mask = new Uint8Array(area.width * area.height);
  for (const triangle of mesh) {
    const [a, b, c] = triangle;
    const bounds = boundsIn(area, triangle);
    for (let y = bounds.y; y < bounds.y + bounds.height; y++) {
      for (let x = bounds.x; x < bounds.x + bounds.width; x++) {
        const [p, q, r] = [sideOf(a, b, x, y), sideOf(b, c, x, y), sideOf(c, a, x, y)];
        if (Math.min(p, q, r) >= 0 || Math.max(p, q, r) <= 0) mask[(y - area.y) * area.width + x - area.x] = 1;
      }
    }
  }
  return mask;
}

/** Its sign tells which side of a line a pixel's center is on. */
const sideOf = (from: Position, to: Position, x: number, y: number): number =>
  (to.x - from.x) * (y + 0.5 - from.y) - (to.y - from.y) * (x + 0.5 - from.x);

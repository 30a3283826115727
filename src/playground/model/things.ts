// Telling a picture's things apart, so that a click can take a whole tree, or the whole sky.

import type { Bitmap } from '../../pixels/types.ts';
import { edgeOf } from '../project/positions.ts';

/** A color is of the ground if one unbroken area of it has this share of the picture: at its edge, or anywhere. */
const GROUND_SHARE = { atEdge: 0.01, anywhere: 0.06 };

/** Marks in `marks` all that can be reached from the `open` pixels, and returns how many that is. */
function flood(marks: Uint8Array, width: number, open: number[], joins: (from: number, to: number) => boolean): number {
  let count = open.length;
  for (const i of open) marks[i] = 1;
  for (let i = open.pop(); i !== undefined; i = open.pop()) {
    for (const next of [i - width, i + width, i % width ? i - 1 : -1, (i + 1) % width ? i + 1 : -1]) {
      if (marks[next] !== 0 || !joins(i, next)) continue;
      marks[next] = 1;
      open.push(next);
      count++;
    }
  }
  return count;
}

/** The palette slots of the ground, the sky, and all else that lies in large plain areas. */
function groundSlots(picture: Bitmap): Set<number> {
  const { width, data } = picture;
  const [seen, ground] = [new Uint8Array(data.length), new Set<number>()];
  const isSame = (from: number, to: number): boolean => data[from] === data[to];
  const look = (pixels: Iterable<number>, share: number): void => {
    for (const i of pixels) if (!seen[i] && flood(seen, width, [i], isSame) > share * data.length) ground.add(data[i]);
  };
  look(edgeOf(picture), GROUND_SHARE.atEdge);
  look(data.keys(), GROUND_SHARE.anywhere);
  return ground;
}

/** Gives the function that makes a mask of the thing under a pixel, or of the plain area of ground there. */
export function thingsIn(picture: Bitmap): (pixel: number) => Uint8Array {
  const { width, data } = picture;
  const ground = groundSlots(picture);
  return (pixel) => {
    const [taken, outside] = [new Uint8Array(data.length), new Uint8Array(data.length)];
    if (ground.has(data[pixel])) {
      flood(taken, width, [pixel], (from, to) => data[from] === data[to]);
      return taken;
    }
    flood(taken, width, [pixel], (_, to) => !ground.has(data[to]));
    // A thing has all that it encloses, such as leaves that are as green as the grass.
    const edge = edgeOf(picture).filter((i) => !taken[i]);
    flood(outside, width, edge, (_, to) => !taken[to]);
    return outside.map((isOutside) => 1 - isOutside);
  };
}

import { measure } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art } from '../../pixels/types.ts';
import type { BurnOrder } from './order.ts';

/** The part of the order that one pose covers. */
export interface PoseOrder {
  readonly first: number;
  readonly length: number;
  /** Its lowest row. */
  readonly floor: number;
  /** For each row, the distance at which too little of it is left to stand on. */
  readonly rows: Float32Array;
}

/** Each pose burns through in the same time, so one that crouches or lies down does not go at once. */
export function poseOrders(art: Art, { distances }: BurnOrder): PoseOrder[] {
  return art.frames.map((_, pose) => {
    const { width, height, data } = measure(art, pose, alpha);
    const rows = new Float32Array(height).fill(-1);
    let [first, last, floor] = [Number.POSITIVE_INFINITY, 0, 0];
    for (let y = 0; y < height; y++) {
      const row = distances.slice(y * width, (y + 1) * width).filter((_, x) => data[y * width + x]);
      if (row.length === 0) continue;
      row.sort();
      [first, last, floor] = [Math.min(first, row[0]), Math.max(last, row[row.length - 1]), y];
      rows[y] = row[Math.floor(row.length * 0.8)];
    }
    return { first: Math.min(first, last), length: Math.max(0, last - first), floor, rows };
  });
}

// The kernels of the smooth light in plain TypeScript, by angles and by geometry: the oracles for their SIMD versions.

import { clamp } from '../../src/pixels/math.ts';
import type { Bitmap } from '../../src/pixels/types.ts';

/** `way` is clockwise from straight up and, like `half`, in radians. */
export function cone(dx: number, dy: number, way: number, half: number, blur: number): number {
  const distance = Math.hypot(dx, dy);
  const off = Math.acos(Math.cos(Math.atan2(dx, -dy) - way));
  const depth = distance * Math.sin(clamp(half - off, -Math.PI / 2, Math.PI / 2));
  return Math.round(255 * clamp((depth + 0.5) / (0.5 + distance * blur), 0, 1));
}

export const dim = (level: number, share: number): number => (level * share + 255) >> 8;

/** Whether the line from a lamp to a pixel touches a wall pixel on its way, if each is `margin` larger all round. */
export function isBlocked(walls: Bitmap, lamp: readonly number[], x: number, y: number, margin: number): boolean {
  const [dx, dy] = [x - lamp[0], y - lamp[1]];
  const reach = (0.5 + margin) * (Math.abs(dx) + Math.abs(dy));
  for (let row = Math.max(0, Math.min(y, lamp[1])); row <= Math.max(y, lamp[1]) && row < walls.height; row++) {
    for (
      let column = Math.max(0, Math.min(x, lamp[0]));
      column <= Math.max(x, lamp[0]) && column < walls.width;
      column++
    ) {
      const isOnLine = Math.abs((column - lamp[0]) * dy - (row - lamp[1]) * dx) <= reach;
      if (isOnLine && walls.data[row * walls.width + column] && (column !== x || row !== y)) return true;
    }
  }
  return false;
}

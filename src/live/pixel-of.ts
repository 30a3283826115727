import type { Point } from '../options/motion.ts';

// These round a position where they read it, since passing a fraction on may allocate.

export const columnOf = (at: Point): number => ('x' in at ? Math.round(at.x) | 0 : Math.round(at[0]) | 0);
export const rowOf = (at: Point): number => ('x' in at ? Math.round(at.y) | 0 : Math.round(at[1]) | 0);

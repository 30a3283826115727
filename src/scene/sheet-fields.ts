import { number } from '../options/fields.ts';
import { LIMITS } from '../pixels/limits.ts';

/** How a sprite sheet is laid out. */
export const SHEET_FIELDS = {
  columns: number("A sprite sheet's columns. By default those of its grid, or about square", 1, LIMITS.frames, true),
  padding: { ...number("Pixels between a sprite sheet's frames", 0, 256, true), hint: 'PX' },
  extrude: { ...number("Repeats each frame's edge this far into a sheet's padding", 0, 128, true), hint: 'PX' },
};

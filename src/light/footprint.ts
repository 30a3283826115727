// A standing thing stops a lamp's light only with its footprint: its lowest rows.
// Each constant that this exports also goes into Godot's tables, by its name: see `engines/godot/numbers.ts`.

import { BLOCK_DEPTH } from '../kernels/constants.ts';
import { clamp } from '../pixels/math.ts';

/** A house is at least this wide, and its base fills this share of that. */
export const LEAST_HOUSE_WIDTH = 40;
export const HOUSE_BASE = 0.75;
export const MOST_DEPTH = 63;

/** The rows of a thing's footprint: a seventh of its height, and half for a house. `base` is its width a seventh up. */
export function depthOf(width: number, height: number, base: number): number {
  const isHouse = width >= LEAST_HOUSE_WIDTH && height >= 2 * BLOCK_DEPTH && base >= width * HOUSE_BASE;
  return isHouse ? Math.min(MOST_DEPTH, height >> 1) : clamp(((height + 3) / 7) | 0, 2, BLOCK_DEPTH - 1);
}

/** An id for a thing's footprint, from 1 to 128. It is a hash of foot and depth, since a pixel knows only those. */
export const ownerOf = (foot: number, depth: number): number => 1 + ((foot + 37 * depth) & 127);

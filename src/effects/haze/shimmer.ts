import { sine } from '../../pixels/math.ts';

/** Columns move together in strips this wide. */
export const STRIP = 4;
/** A sine in whole numbers: 256 steps to a turn, from -256 to 256. */
export const WAVE = Int16Array.from({ length: 256 }, (_, step) => Math.round(sine(step / 256) * 256));

/** From -768 to 768, for the strip at `x`. `rise` and `drift` are the row's steps along two waves, which `bend` bends. */
export function shimmerAt(x: number, rise: number, drift: number, bend: number): number {
  return 2 * WAVE[(rise + (WAVE[(x * 3 + bend) & 255] >> 2)) & 255] + WAVE[(x * 2 + drift) & 255];
}

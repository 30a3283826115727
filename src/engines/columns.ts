import type { Lighting } from '../live/lighting.ts';

/** A shader finds a color's column in one list: `pairs`, then `nearest`, then `exact`. It is cut into rows this long. */
export const LIST_WIDTH = 1024;
export const NEAREST_START = 256 * 256;
export const EXACT_START = NEAREST_START + 64 ** 3;

export function columnList({ pairs, nearest, exact }: Lighting['columns']): Uint16Array {
  const list = new Uint16Array(Math.ceil((EXACT_START + exact.length) / LIST_WIDTH) * LIST_WIDTH);
  list.set(pairs);
  list.set(nearest, NEAREST_START);
  list.set(exact, EXACT_START);
  return list;
}

import { Matcher } from '../color/matcher.ts';
import { pickColors, type Swatches } from '../color/planner.ts';
import { sequence } from '../pixels/math.ts';
import { blue, rgba } from '../pixels/rgba.ts';

/**
 * Finds a color's column in a table of shades, with lookups that any shader can follow:
 * `found = exact[pairs[g * 256 + r] * 256 + b]` is one more than the column of a color of the art.
 * Where it is 0, the column is `nearest[(b >> 2) * 4096 + (g >> 2) * 64 + (r >> 2)]`. Such a color keeps its
 * difference from that column's own, which is in the table's last row, times the alpha of the shade.
 */
export interface Columns {
  readonly pairs: Uint16Array;
  readonly exact: Uint16Array;
  readonly nearest: Uint16Array;
}

/** A texture that is wider or taller than this does not load on every phone. */
export const MOST_COLUMNS = 4095;

/** Each color takes the column of its place in the list. */
export function columnsFor(colors: Swatches): Columns {
  const listed = [...colors.keys()];
  const pairs = new Uint16Array(256 * 256);
  let count = 1;
  for (const color of listed) pairs[color & 0xffff] ||= count++;
  const exact = new Uint16Array(count * 256);
  listed.forEach((color, column) => {
    exact[pairs[color & 0xffff] * 256 + blue(color)] = column + 1;
  });
  const picked = Uint32Array.from(pickColors(colors, [], 256));
  const columnOf = picked.map((color) => listed.indexOf(color));
  const middles = new Uint32Array(64 ** 3).map((_, i) =>
    rgba((i & 63) * 4 + 2, ((i >> 6) & 63) * 4 + 2, (i >> 12) * 4 + 2),
  );
  const matched = new Matcher(picked, sequence(picked.length)).match(middles);
  return { pairs, exact, nearest: new Uint16Array(matched.map((pick) => columnOf[pick])) };
}

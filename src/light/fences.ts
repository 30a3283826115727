// A fence that runs away from the viewer is one tall figure, and so is a wall round a yard, but neither has one foot. A
// fence is known by its narrow rows, which repeat from post to post, and a yard by its hollow.

import { BLOCK_DEPTH } from '../kernels/constants.ts';
import { sequence } from '../pixels/math.ts';
import type { Bitmap } from '../pixels/types.ts';

/** The rows from one post to the next. */
const CLOSEST = 6;
const FARTHEST = 32;
/** A fence goes on for at least this many rows and this many posts, and no post is wider than this. */
const SHORTEST = 40;
const FEWEST_POSTS = 3;
const WIDEST_POST = 16;
/** A yard is at least this large inside, each way. Its side walls are cut into lengths of this many rows. */
const SMALLEST_YARD = 40;
const WALL_LENGTH = BLOCK_DEPTH - 1;
const HOLLOW = new RegExp(`10{${SMALLEST_YARD},}1`);

/** Where a figure is cut: the row below each part but the last. */
export interface Cuts {
  readonly ends: readonly number[];
  /** For a yard's wall: the rows of the footprint of each part but the first. */
  readonly depth?: number;
}

interface Row {
  readonly pixels: string;
  readonly count: number;
  readonly isNarrow: boolean;
}

function rowsOf({ width, height, data }: Bitmap): Row[] {
  return Array.from({ length: height }, (_, y) => {
    const pixels = data.subarray(y * width, (y + 1) * width).join('');
    return { pixels, count: pixels.split('1').length - 1, isNarrow: !pixels.includes('1'.repeat(WIDEST_POST + 1)) };
  });
}

/** The rows at which a post ends and the next begins, if there is one every `period` rows. */
function endsOfPosts(rows: readonly Row[], period: number): number[] {
  const ends: number[] = [];
  for (let start = 0, end = 0; start < rows.length; start = end + 1) {
    for (end = start; rows[end]?.isNarrow && rows[end].pixels === rows[end + period]?.pixels; ) end++;
    if (end + period - start < Math.max(SHORTEST, FEWEST_POSTS * period)) continue;
    // A post ends where the fence narrows most. A plain pole never does.
    const drops = rows.slice(start, start + period).map(({ count }, i) => count - rows[start + i + 1].count);
    if (Math.max(...drops) === 0) continue;
    for (let y = start + drops.indexOf(Math.max(...drops)) + 1; y <= end + period; y += period) ends.push(y);
  }
  return ends;
}

/** The rows at which the back wall of a yard ends, and each length of its side walls. */
function endsOfWalls(rows: readonly Row[]): number[] {
  const isAcross = ({ pixels, count }: Row): boolean => count * 2 > pixels.length;
  const isHollow = (row: Row): boolean => !isAcross(row) && HOLLOW.test(row.pixels);
  const start = rows.findIndex((row, y) => y > 0 && isAcross(rows[y - 1]) && isHollow(row));
  const end = rows.findIndex((row, y) => y > start && !isHollow(row));
  if (start < 0 || end - start < SMALLEST_YARD || !isAcross(rows[end])) return [];
  // The footprints meet, so that no light gets out at a corner.
  const last = Math.max(end, rows.length - WALL_LENGTH);
  return [...sequence(Math.ceil((last - start) / WALL_LENGTH)).map((length) => start + length * WALL_LENGTH), last];
}

/** How to cut a figure of ones, if it is such a fence or wall. */
export function cutsOf(figure: Bitmap): Cuts | undefined {
  if (figure.height < SHORTEST) return undefined;
  const rows = rowsOf(figure);
  for (let period = CLOSEST; period <= FARTHEST; period++) {
    const ends = endsOfPosts(rows, period);
    if (ends.length > 0) return { ends };
  }
  const ends = endsOfWalls(rows);
  return ends.length > 0 ? { ends, depth: WALL_LENGTH } : undefined;
}

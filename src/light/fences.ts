// A fence that runs away from the viewer is one tall figure, but each of its posts has a foot of its own. It is known by
// its narrow rows, which repeat from post to post.

import type { Bitmap } from '../pixels/types.ts';

/** The rows from one post to the next. */
const CLOSEST = 6;
const FARTHEST = 32;
/** A fence goes on for at least this many rows and this many posts, and no post is wider than this. */
const SHORTEST = 40;
const FEWEST_POSTS = 3;
const WIDEST_POST = 16;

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

/** For each pixel of a figure of ones that is such a fence, the row below its post. */
export function fenceFeet(figure: Bitmap): Uint16Array | undefined {
  const { width, height } = figure;
  if (height < SHORTEST) return undefined;
  const rows = rowsOf(figure);
  for (let period = CLOSEST; period <= FARTHEST; period++) {
    const ends = endsOfPosts(rows, period);
    if (ends.length === 0) continue;
    const feet = new Uint16Array(width * height).fill(height);
    for (const end of ends.reverse()) feet.fill(end, 0, end * width);
    return feet;
  }
  return undefined;
}

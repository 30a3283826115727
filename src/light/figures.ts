// Cuts a mask of all that stands into separate things, each with its own foot.

import { STANDING } from '../kernels/constants.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import type { Bitmap, Rect } from '../pixels/types.ts';
import { Cutout } from './cutout.ts';
import { type Cuts, cutsOf } from './fences.ts';
import { depthOf } from './footprint.ts';
import { footOf, type Piece } from './piece.ts';

/** A part of fewer pixels than this belongs to what it touches at a corner. Larger ones are two things there. */
const SPECK = 24;
/** More runs than this, or boxes that cover the mask more often, would take gigabytes. */
const MOST_RUNS = 2_000_000;
const MOST_OVERLAP = 32;
const TOO_FINE = 'it is too finely divided to be a mask of separate figures';

/** Pixels side by side that have the same foot, or 0 if that is not known. A figure's runs lead to one of them. */
interface Run {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly foot: number;
  leader?: Run;
  pixels: number;
}

function leaderOf(run: Run): Run {
  let leader = run;
  while (leader.leader) leader = leader.leader;
  return leader;
}

function join(one: Run, other: Run): void {
  const [p, q] = [leaderOf(one), leaderOf(other)];
  if (p === q) return;
  const [larger, smaller] = p.pixels < q.pixels ? [q, p] : [p, q];
  smaller.leader = larger;
  larger.pixels += smaller.pixels;
}

function runsIn({ width, data }: Bitmap, y: number, feet?: ArrayLike<number>): Run[] {
  const runs: Run[] = [];
  for (let x = 0, i = y * width; x < width; x++) {
    if (!data[i + x]) continue;
    const [start, foot] = [x, feet?.[i + x] ?? 0];
    while (x + 1 < width && data[i + x + 1] && (feet?.[i + x + 1] ?? 0) === foot) x++;
    runs.push({ x: start, y, width: x + 1 - start, foot, pixels: x + 1 - start });
  }
  return runs;
}

/** The runs of each figure, from the top down. */
function figuresIn(mask: Bitmap, feet?: ArrayLike<number>): Run[][] {
  let count = 0;
  const rows = Array.from({ length: mask.height }, (_, y) => {
    const runs = runsIn(mask, y, feet);
    count += runs.length;
    return count > MOST_RUNS ? fail(TOO_FINE) : runs;
  });
  const corners: [Run, Run][] = [];
  for (let y = 1; y < rows.length; y++) {
    const above = rows[y - 1];
    let first = 0;
    for (const run of rows[y]) {
      while (first < above.length && above[first].x + above[first].width < run.x) first++;
      for (let i = first; i < above.length && above[i].x <= run.x + run.width; i++) {
        if (above[i].foot !== run.foot) continue;
        if (above[i].x + above[i].width === run.x || above[i].x === run.x + run.width) corners.push([above[i], run]);
        else join(above[i], run);
      }
    }
  }
  for (const [p, q] of corners) if (Math.min(leaderOf(p).pixels, leaderOf(q).pixels) < SPECK) join(p, q);
  const figures = new Map<Run, Run[]>();
  for (const run of rows.flat()) {
    const leader = leaderOf(run);
    if (!figures.get(leader)?.push(run)) figures.set(leader, [run]);
  }
  return [...figures.values()];
}

function shapeOf(runs: readonly Run[]): Bitmap & Rect {
  const x = runs.reduce((least, run) => Math.min(least, run.x), Infinity);
  const right = runs.reduce((most, run) => Math.max(most, run.x + run.width), 0);
  const { y } = runs[0];
  const shape = createBitmap({ width: right - x, height: runs[runs.length - 1].y + 1 - y });
  for (const run of runs) {
    const start = (run.y - y) * shape.width + run.x - x;
    shape.data.fill(1, start, start + run.width);
  }
  return { ...shape, x, y };
}

function partsOf(shape: Bitmap, x: number, y: number, { ends, depth }: Cuts): Piece[] {
  const feet = new Uint16Array(shape.data.length).fill(shape.height);
  for (const end of ends.toReversed()) feet.fill(end, 0, end * shape.width);
  return standingPieces(shape, x, y, feet).map((piece) =>
    depth && footOf(piece) > y + ends[0] ? { ...piece, depth } : piece,
  );
}

/**
 * The things in a mask whose top left is at `x`, `y` of the world, hindmost first. Each has its lowest row as its foot,
 * unless `feet` gives its pixels a row of the mask.
 */
export function standingPieces(mask: Bitmap, x = 0, y = 0, feet?: ArrayLike<number>): Piece[] {
  let room = mask.data.length * MOST_OVERLAP;
  const pieces = figuresIn(mask, feet?.length === mask.data.length ? feet : undefined).flatMap((runs): Piece[] => {
    const shape = shapeOf(runs);
    room -= shape.data.length;
    if (room < 0) fail(TOO_FINE);
    const { foot } = runs[0];
    const cuts = foot ? undefined : cutsOf(shape);
    if (cuts) return partsOf(shape, x + shape.x, y + shape.y, cuts);
    const cutout = new Cutout(shape);
    const piece = { cutout, x: x + shape.x, y: y + shape.y, kind: STANDING, isBackdrop: true };
    // Something in front may hide its lowest rows.
    const depth = foot > shape.y + shape.height ? depthOf(shape.width, foot - shape.y, 0) : cutout.depth;
    return [{ ...piece, foot: y + (foot || shape.y + shape.height), depth }];
  });
  return pieces.sort((p, q) => footOf(p) - footOf(q));
}

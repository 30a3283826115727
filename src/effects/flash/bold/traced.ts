// A drawing as straight-sided pieces, which can be filled at any size and angle with no stairs.

import { createBitmap } from '../../../pixels/bitmap.ts';
import { sequence, sum } from '../../../pixels/math.ts';
import type { Bitmap, Size } from '../../../pixels/types.ts';
import type { Spot } from '../sketch.ts';

/** A trapezoid: x and y of its top left, top right, bottom left and bottom right, in the drawing's pixels. */
export type Piece = readonly number[];

const MOST_CELLS = 256;
/** Right, down, left and up. */
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** A straight stretch of the pixels' edges. It ends in a turn to the right if that is 1, and to the left if -1. */
interface Run {
  readonly x: number;
  readonly y: number;
  readonly way: number;
  length: number;
  turn: number;
}

/** Each closed way round the pixels of a level or more, with those on its right. Pixels that meet at a corner are joined. */
function loopsOf({ width, height, data }: Bitmap, level: number): Run[][] {
  const has = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && data[y * width + x] >= level;
  /** The pixel ahead and to the right of a corner. */
  const isOnRight = (x: number, y: number, way: number): boolean =>
    has(x - Number(way === 1 || way === 2), y - Number(way >= 2));
  const walked = new Uint8Array(width * height);
  const loops: Run[][] = [];
  for (let start = 0; start < data.length; start++) {
    let [x, y, way] = [start % width, Math.floor(start / width), 0];
    if (walked[start] || !has(x, y) || has(x, y - 1)) continue;
    const runs: Run[] = [];
    let run: Run = { x, y, way, length: 0, turn: 0 };
    do {
      if (way === 0) walked[y * width + x] = 1;
      x += STEPS[way][0];
      y += STEPS[way][1];
      run.length++;
      run.turn = isOnRight(x, y, (way + 3) % 4) ? -1 : isOnRight(x, y, way) ? 0 : 1;
      if (!run.turn) continue;
      runs.push(run);
      way = (way + 4 + run.turn) % 4;
      run = { x, y, way, length: 0, turn: 0 };
    } while (way !== 0 || y * width + x !== start);
    loops.push(runs);
  }
  return loops;
}

/**
 * Where a loop goes once its stairs are slopes. A corner between two runs is cut from the middle of the shorter one, and
 * as far along the longer as a slope would go. Two long runs keep their corner. No pixel's middle changes sides.
 */
function smoothed(runs: readonly Run[]): Spot[] {
  return runs.flatMap((run, index): Spot[] => {
    const next = runs[(index + 1) % runs.length];
    const corner: Spot = [next.x, next.y];
    if (Math.min(run.length, next.length) > 2) return [corner];
    const isSquare = Math.min(run.length, next.length) === 2;
    const isTip = (one: Run, before: Run): boolean => one.length === 1 && one.turn === before.turn;
    const isSharp = isSquare || isTip(run, runs.at(index - 1) as Run) || isTip(next, run);
    const cut = (own: Run, other: Run): number => Math.min(own.length / 2, isSharp ? 1 : other.length * 3.5);
    const [back, on] = [cut(run, next), cut(next, run)].map((length) => length * (isSquare ? 0.9 : 1));
    return [
      [next.x - STEPS[run.way][0] * back, next.y - STEPS[run.way][1] * back],
      [next.x + STEPS[next.way][0] * on, next.y + STEPS[next.way][1] * on],
    ];
  });
}

/** The inside of some loops. */
function piecesOf(loops: readonly Run[][], cell: number): Piece[] {
  const edges = loops
    .map(smoothed)
    .flatMap((spots) => spots.map((spot, index) => [spot, spots[(index + 1) % spots.length]]));
  const rows = [...new Set(edges.map(([[, y]]) => y))].sort((p, q) => p - q);
  const rowAt = new Map(rows.map((y, row) => [y, row]));
  // For each strip between two rows, where each edge enters and leaves it.
  const strips: number[][][] = rows.map(() => []);
  for (const [[x, y], [endX, endY]] of edges)
    for (let row = rowAt.get(Math.min(y, endY)) as number; rows[row] < Math.max(y, endY); row++)
      strips[row].push([rows[row], rows[row + 1]].map((at) => x + ((endX - x) * (at - y)) / (endY - y)));
  return strips.flatMap((sides, row) => {
    const [top, bottom] = [rows[row], rows[row + 1]];
    sides.sort((p, q) => p[0] + p[1] - q[0] - q[1]);
    return sequence(sides.length >> 1).map((pair) => {
      const [left, right] = [sides[pair * 2], sides[pair * 2 + 1]];
      return [left[0], top, right[0], top, left[1], bottom, right[1], bottom].map((at) => at * cell);
    });
  });
}

/** A large drawing is traced in cells of several pixels. */
function inCells({ width, height, data }: Bitmap): { cells: Bitmap; cell: number } {
  const cell = Math.ceil(Math.max(width, height) / MOST_CELLS);
  const cells = createBitmap({
    width: Math.max(1, Math.floor(width / cell)),
    height: Math.max(1, Math.floor(height / cell)),
  });
  const middle = (place: number, side: number): number => Math.min(side - 1, place * cell + (cell >> 1));
  for (let at = 0; at < cells.data.length; at++)
    cells.data[at] = data[middle(Math.floor(at / cells.width), height) * width + middle(at % cells.width, width)];
  return { cells, cell };
}

/** The pieces that cover all pixels of a level or more. */
export function traced(drawing: Bitmap, level: number): Piece[] {
  const { cells, cell } = inCells(drawing);
  return piecesOf(loopsOf(cells, level), cell);
}

/** A silhouette with its holes filled in, and those holes. */
export function tracedApart(drawing: Bitmap): { body: Piece[]; holes: Piece[] } {
  const { cells, cell } = inCells(drawing);
  const loops = loopsOf(cells, 1);
  const isOuter = (runs: readonly Run[]): boolean => sum(runs.map(({ turn }) => turn)) > 0;
  const outer = loops.filter(isOuter);
  // An island in a hole would be cut away with it.
  const isIsland = ([{ x, y }]: readonly Run[]): boolean =>
    outer.flat().filter((run) => run.way % 2 && run.x < x && crosses(run, y)).length % 2 === 1;
  const islands = new Set(outer.length > MOST_CELLS ? [] : outer.filter(isIsland));
  const inner = loops.filter((runs) => !isOuter(runs) || islands.has(runs));
  return {
    body: piecesOf(
      outer.filter((runs) => !islands.has(runs)),
      cell,
    ),
    holes: piecesOf(inner, cell),
  };
}

/** Whether an upright run passes a row of pixels. */
const crosses = ({ y, way, length }: Run, row: number): boolean =>
  way === 1 ? row >= y && row < y + length : row < y && row >= y - length;

/** Pieces of a drawing in a sketch's terms, where its longer side reaches `size` from the center. */
export function placedPieces(
  pieces: readonly Piece[],
  { width, height }: Size,
  size: number,
  roundness: number,
): Piece[] {
  const scale = (2 * size) / Math.max(width, height);
  return pieces.map((piece) =>
    piece.map((at, index) => (index % 2 ? (at - height / 2) * roundness : at - width / 2) * scale),
  );
}

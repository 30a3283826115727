// Guesses the cells of a sheet of one effect, from where its drawings lie.

import { sequence, sum } from '../../pixels/math.ts';
import type { Bitmap } from '../../pixels/types.ts';

const SMALLEST_CELL = 6;
/** A way to cut it is taken only if its faults come to less than this. */
const MOST_FAULTS = 0.55;
/** What a cell that is twice as long as it is wide counts for. */
const OBLONG = 0.12;

/** How badly one side parts into cells of a length, given how much is drawn in each line across it. */
function faultsOf(lines: readonly number[], length: number): number {
  const cells = sequence(lines.length / length).map((cell) => lines.slice(cell * length, (cell + 1) * length));
  const drawn = cells.slice(0, cells.findLastIndex((cell) => cell.some(Boolean)) + 1);
  const faults = drawn.map((cell, index) => {
    if (!cell.some(Boolean)) return 1;
    const [first, last] = [cell.findIndex(Boolean), cell.findLastIndex(Boolean)];
    const cut = index ? Math.min(cell[0], drawn[index - 1][length - 1]) / Math.max(...cell) : 0;
    // A cell of two drawings is empty in its middle.
    const isTwo = cell[length >> 1] === 0 && first < length / 2 && last > length / 2;
    return 1.5 * cut + Math.abs(first + last + 1 - length) / length + (isTwo ? 0.3 : 0);
  });
  return sum(faults) / drawn.length;
}

/** The width and height of a cell of `drawn`, which is 1 where there is anything. It may be all one. */
export function guessCell({ width, height, data }: Bitmap): [width: number, height: number] {
  const [columns, rows] = [Array<number>(width).fill(0), Array<number>(height).fill(0)];
  for (const [at, pixel] of data.entries()) {
    columns[at % width] += pixel;
    rows[Math.floor(at / width)] += pixel;
  }
  const [across, down] = [columns, rows].map((lines) =>
    sequence(lines.length + 1)
      .filter((length) => length >= Math.min(SMALLEST_CELL, lines.length) && lines.length % length === 0)
      .map((length) => ({ length, faults: faultsOf(lines, length) })),
  );
  const ways = across.flatMap((x) =>
    down.map((y) => {
      const oblong = Math.max(x.length / y.length, y.length / x.length) - 1;
      return { cell: [x.length, y.length] as [number, number], faults: x.faults + y.faults + OBLONG * oblong };
    }),
  );
  const best = ways.reduce((p, q) => (q.faults < p.faults ? q : p));
  return best.faults < MOST_FAULTS ? best.cell : [width, height];
}

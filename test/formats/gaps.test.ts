import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cutArt } from '../../src/pixels/cut.ts';
import { clamp, hash, sequence } from '../../src/pixels/math.ts';
import { rgba } from '../../src/pixels/rgba.ts';
import { guessSheet } from '../../src/pixels/sheet-guess.ts';
import { drawing, example } from '../support/pictures.ts';

const COLORS = [0, ...sequence(9).map((slot) => rgba(slot * 28, 90, 200 - slot * 20))];
const ARTS = {
  sprites: (x, y, cell) => (Math.hypot(x - 7.5, y - 8.5) < 5 + (cell % 2) ? 1 + (hash(cell, x, y) % 8) : 0),
  tiles: (x, y, cell) => 1 + (hash(cell, x, y) % 8),
  'flat tiles': (_x, _y, cell) => 1 + (cell % 7),
};

/** Cells of 16x16. `gap` is a slot, or 'edges'. */
function sheetOf({ art, columns, rows, margin, spacing, gap = 0 }, extra = [0, 0]) {
  const length = (count) => 2 * margin + count * (16 + spacing) - spacing;
  const locate = (at, count) => {
    const index = clamp(Math.floor((at - margin + (spacing >> 1)) / (16 + spacing)), 0, count - 1);
    return [index, at - margin - index * (16 + spacing)];
  };
  return drawing(length(columns) + extra[0], length(rows) + extra[1], COLORS, (x, y) => {
    const [[column, across], [row, down]] = [locate(x, columns), locate(y, rows)];
    const [u, v] = [clamp(across, 0, 15), clamp(down, 0, 15)];
    return gap === 'edges' || (u === across && v === down) ? ARTS[art](u, v, row * columns + column) : gap;
  });
}

const anySheet = fc.record({
  art: fc.constantFrom(...Object.keys(ARTS)),
  columns: fc.integer({ min: 3, max: 10 }),
  rows: fc.integer({ min: 1, max: 9 }),
});
const anyGaps = fc.constantFrom(
  ...[
    [1, 2],
    [0, 1],
    [0, 2],
    [1, 1],
    [2, 2],
    [2, 4],
  ].flatMap(([margin, spacing]) => [0, 9].map((gap) => ({ margin, spacing, gap }))),
  { margin: 1, spacing: 2, gap: 'edges' },
  { margin: 2, spacing: 4, gap: 'edges' },
);
const NONE = { margin: 0, spacing: 0 };
const grid = [16, 16];

describe('a sheet with gaps', () => {
  it('gives the same cells as one without', () => {
    fc.assert(
      fc.property(anySheet, anyGaps, (sheet, gaps) => {
        const { frames } = cutArt(sheetOf({ ...sheet, ...gaps }), { grid, ...gaps });
        expect(frames).toEqual(cutArt(sheetOf({ ...sheet, ...NONE }), { grid }).frames);
      }),
      { numRuns: 40 },
    );
  });

  it('is refused without them, with the flags to give', () => {
    const dividing = [8, 1].flatMap((rows) =>
      Object.keys(ARTS).map((art) => [
        { art, columns: rows === 1 ? 9 : 8, rows },
        rows === 1 ? { margin: 0, spacing: 2 } : { margin: 1, spacing: 2, gap: 'edges' },
      ]),
    );
    fc.assert(
      fc.property(anySheet, anyGaps, (sheet, gaps) => {
        const flags = `give --margin ${gaps.margin} --spacing ${gaps.spacing}`;
        expect(() => cutArt(sheetOf({ ...sheet, ...gaps }), { grid })).toThrow(flags);
      }),
      { numRuns: 150, examples: dividing },
    );
  });

  it.each([
    ['sprites', 1, 2, 0],
    ['sprites', 0, 1, 0],
    ['tiles', 0, 1, 0],
    ['tiles', 1, 1, 9],
    ['tiles', 1, 2, 'edges'],
  ])('is guessed: %s, margin %i, spacing %i, filled with %s', (art, margin, spacing, gap) => {
    const sheet = sheetOf({ art, columns: 6, rows: 4, margin, spacing, gap });
    expect(guessSheet(sheet)).toEqual({ width: 16, height: 16, margin, spacing });
  });

  it('needs a grid for them', () => {
    expect(() => cutArt(example('knight.png'), { spacing: 1 })).toThrow('spacing: this needs a grid');
  });
});

describe('a sheet without gaps', () => {
  it('is never taken to have some, whatever empty remainder it has', () => {
    fc.assert(
      fc.property(anySheet, fc.tuple(fc.nat(15), fc.nat(15)), (sheet, extra) => {
        expect(cutArt(sheetOf({ ...sheet, ...NONE }, extra), { grid }).frames.length).toBe(sheet.columns * sheet.rows);
      }),
      { numRuns: 150, examples: Object.keys(ARTS).map((art) => [{ art, columns: 9, rows: 9 }, [0, 0]]) },
    );
  });

  it('is refused if its remainder has pixels', () => {
    const sheet = sheetOf({ art: 'tiles', columns: 3, rows: 2, ...NONE });
    expect(() => cutArt(sheet, { grid: [15, 16] })).toThrow('what is left over is not empty');
  });
});

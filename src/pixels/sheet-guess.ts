// A sheet's cells show as figures that stand apart at even steps, and that resemble their neighbors.

import { GapFinder, gapChoices, startsAlong } from './gaps.ts';
import { type Cells, countCells } from './grid.ts';
import { sequence, sum } from './math.ts';
import { isSprite, measure } from './picture.ts';
import { alpha, CLEAR } from './rgba.ts';
import type { Art, Bitmap } from './types.ts';

const SMALLEST_CELL = 8;
const MOST_CELLS_A_SIDE = 64;
const FEWEST_FIGURES = 3;
/** The most of a figure's outline that may run on into the next cell, against the usual between two lines. */
const MOST_CROSSING = 0.35;
/** The least that neighboring figures overlap. */
const LEAST_LIKENESS = 0.55;
/** How much less alike a finer cut's figures may be than the best cut's. */
const TOLERANCE = 0.9;
const WIDEST_GAP = 4;
/** Most cells are a multiple of this on both sides. */
const USUAL_STEP = 8;

/** For each line, how many opaque pixels run on into it from the line before. */
function crossings({ width, height, data }: Bitmap): [Uint32Array, Uint32Array] {
  const [columns, rows] = [new Uint32Array(width), new Uint32Array(height)];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (x && data[i] && data[i - 1]) columns[x]++;
      if (y && data[i] && data[i - width]) rows[y]++;
    }
  }
  return [columns, rows];
}

/** The cell sides that cut through little, smallest first. The whole side is always one. */
function cleanSides(lines: Uint32Array): number[] {
  const usual = sum([...lines]) / lines.length;
  return sequence(MOST_CELLS_A_SIDE)
    .map((count) => lines.length / (MOST_CELLS_A_SIDE - count))
    .filter((side) => Number.isInteger(side) && side >= SMALLEST_CELL)
    .filter((side) => {
      const cuts = sequence(lines.length / side - 1).map((cut) => lines[(cut + 1) * side]);
      return sum(cuts) <= cuts.length * usual * MOST_CROSSING;
    });
}

/** How much the figures overlap the next in reading order, from 0 to 1. Too few figures give 0. */
function likeness({ width, height, data }: Bitmap, across: number, down: number): number {
  const columns = width / across;
  const cornerOf = (cell: number): number => Math.floor(cell / columns) * down * width + (cell % columns) * across;
  let [shared, covered, figures, previous] = [0, 0, 0, -1];
  for (let cell = 0; cell < columns * (height / down); cell++) {
    const corner = cornerOf(cell);
    let [both, either, own] = [0, 0, 0];
    for (let y = 0; y < down; y++) {
      for (let i = y * width; i < y * width + across; i++) {
        const before = previous < 0 ? 0 : data[previous + i];
        own += data[corner + i];
        both += data[corner + i] & before;
        either += data[corner + i] | before;
      }
    }
    if (own === 0) continue;
    if (figures++) [shared, covered] = [shared + both, covered + either];
    previous = corner;
  }
  return figures < FEWEST_FIGURES ? 0 : shared / covered;
}

/** A guess at the size of a sheet's cells, for a still that looks like one. It is rather silent than wrong. */
export function looksLikeSheet(art: Art): [number, number] | undefined {
  if (art.frames.length > 1 || !isSprite(art)) return undefined;
  const opaque = measure(art, 0, (color) => Math.sign(alpha(color)));
  const [widths, heights] = crossings(opaque).map(cleanSides);
  const cuts = widths
    .flatMap((width) => heights.map((height): [number, number] => [width, height]))
    .filter(([width, height]) => width <= 3 * height && height <= 3 * width)
    .sort((a, b) => a[0] * a[1] - b[0] * b[1])
    .slice(0, 12);
  const scores = cuts.map(([width, height]) => likeness(opaque, width, height));
  const enough = Math.max(LEAST_LIKENESS, Math.max(...scores) * TOLERANCE);
  return cuts.find((_, index) => scores[index] >= enough);
}

const isUsual = ({ width, height }: Cells): boolean => width % USUAL_STEP === 0 && height % USUAL_STEP === 0;

/** The sides of the cells that fill a length, smallest first: with a margin at both ends, or a gap after each. */
function sidesAlong(length: number, margin: number, spacing: number): number[] {
  const sides = new Set<number>();
  for (let count = 1; count <= MOST_CELLS_A_SIDE; count++)
    for (const room of [length - 2 * margin + spacing, length - margin])
      if (room % count === 0 && room / count - spacing >= SMALLEST_CELL) sides.add(room / count - spacing);
  return [...sides].sort((a, b) => a - b);
}

/** Every layout with gaps that fills the sheet, and whose gaps could be there. */
function gappedLayouts({ width, height }: Art, finder: GapFinder): Cells[] {
  return gapChoices(WIDEST_GAP)
    .filter(({ margin, spacing }) => spacing >= Math.max(1, margin))
    .flatMap(({ margin, spacing }) => {
      const [widths, heights] = [width, height].map((length, axis) =>
        sidesAlong(length, margin, spacing).filter((side) =>
          startsAlong(length, side, margin, spacing)
            ?.slice(0, -1)
            .every((start) => finder.mayStartGap(axis, start + side)),
        ),
      );
      return widths.flatMap((across) => heights.map((down) => ({ width: across, height: down, margin, spacing })));
    });
}

/** A guess at how a sheet is laid out, gaps included, for a still that looks like one. */
export function guessSheet(art: Art): Cells | undefined {
  if (art.frames.length > 1) return undefined;
  const cell = looksLikeSheet(art);
  const plain = cell && { width: cell[0], height: cell[1], margin: 0, spacing: 0 };
  if (plain && isUsual(plain)) return plain;
  const finder = new GapFinder(art);
  const hasGaps = (cells: Cells): boolean => {
    const { width, height, spacing } = cells;
    const { columns, rows } = countCells(art, cells);
    if (columns * rows < FEWEST_FIGURES || width > 3 * height || height > 3 * width) return false;
    // Room round each figure looks the same as a gap, so only a usual size speaks for one.
    if (plain && (!isUsual(cells) || plain.width % (width + spacing) !== 0)) return false;
    const filling = finder.filling(cells);
    if (filling === 'edges') return finder.repeatsAreRare;
    if (filling === undefined || (filling !== CLEAR && !isUsual(cells))) return false;
    return finder.likeness(cells, filling) >= LEAST_LIKENESS;
  };
  const layouts = gappedLayouts(art, finder).sort(
    (a, b) => Number(isUsual(b)) - Number(isUsual(a)) || (isUsual(a) ? a.width * a.height - b.width * b.height : 0),
  );
  return layouts.find(hasGaps) ?? plain;
}

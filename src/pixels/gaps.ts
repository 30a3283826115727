// Gaps between a sheet's cells are plain to see: each line of one is of one color or none, or repeats a cell's edge.

import { type Cells, cellRect, countCells, hasLeftover, pixelsIn } from './grid.ts';
import { sequence, sum } from './math.ts';
import { alpha, CLEAR } from './rgba.ts';
import type { Art, Color, Size } from './types.ts';

/** It is also at most half a cell, since an empty cell is no gap. */
const WIDEST_GAP = 16;
/** How much better a cut with gaps must be than one without. */
const CLEARLY = { likeness: 1.1, seams: 1.5 };
/** With more lines than this share that repeat the one before, a repeated edge says nothing. */
const MOST_REPEATS = 0.35;

/** A sheet's columns of pixels, or its rows. */
interface Lines {
  readonly count: number;
  /** The one color of a line that has only one. */
  solid(line: number): Color | undefined;
  /** Whether it differs from the line before. */
  differs(line: number): boolean;
  /** In how many pixels it does. */
  changes(line: number): number;
}

const colorIn = ({ palette }: Art, value: number): Color => {
  const color = palette ? palette[value] : value;
  return alpha(color) ? color : CLEAR;
};

function remembered<T>(test: (line: number) => T): (line: number) => T {
  const known = new Map<number, T>();
  return (line) => (known.has(line) ? known : known.set(line, test(line))).get(line) as T;
}

/** Each test stops at the first pixel that settles it, so that a photo costs next to nothing. */
function linesOf(sheet: Art, count: number, step: number, length: number, stride: number): Lines {
  const [pixels] = sheet.frames;
  const isSame = (one: number, other: number): boolean =>
    one === other || colorIn(sheet, one) === colorIn(sheet, other);
  /** Counts a line's pixels that differ from those `back` before them, from its pixel `first`, and up to `most`. */
  const changed = (line: number, first: number, back: number, most: number): number => {
    let found = 0;
    for (let i = first, at = line * step + first * stride; i < length && found < most; i++, at += stride)
      if (!isSame(pixels[at], pixels[at - back])) found++;
    return found;
  };
  return {
    count,
    solid: remembered((line) => (changed(line, 1, stride, 1) ? undefined : colorIn(sheet, pixels[line * step]))),
    differs: remembered((line) => line > 0 && changed(line, 0, step, 1) > 0),
    changes: (line) => (line > 0 ? changed(line, 0, step, length) : 0),
  };
}

/** Where the cells start along one side, if they fill it exactly: with a margin at both ends, or a gap after each. */
export function startsAlong(length: number, side: number, margin: number, spacing: number): number[] | undefined {
  const count = [length - 2 * margin + spacing, length - margin]
    .map((room) => room / (side + spacing))
    .find((cells) => Number.isInteger(cells) && cells > 0);
  return count === undefined ? undefined : sequence(count).map((cell) => margin + cell * (side + spacing));
}

/** Looks at one still for gaps. */
export class GapFinder {
  private readonly sheet: Art;
  /** Its columns and its rows. */
  private readonly axes: readonly [Lines, Lines];

  constructor(sheet: Art) {
    const { width, height } = sheet;
    this.sheet = sheet;
    this.axes = [linesOf(sheet, width, 1, height, width), linesOf(sheet, height, width, width, 1)];
  }

  /** What the gaps of this layout hold, if it fills the sheet and they are plain: one color, or the cells' edges. */
  filling({ width, height, margin, spacing }: Cells): Color | 'edges' | undefined {
    const sides = [width, height];
    const starts = [this.sheet.width, this.sheet.height].map((length, axis) =>
      startsAlong(length, sides[axis], margin, spacing),
    );
    if (!starts[0] || !starts[1]) return undefined;
    const colors = new Set<Color | undefined>();
    let repeatsEdges = true;
    for (const [axis, { count, solid, differs }] of this.axes.entries()) {
      const ends = [0, ...(starts[axis] ?? []).map((start) => start + sides[axis])];
      for (const [gap, from] of ends.entries()) {
        const to = starts[axis]?.[gap] ?? count;
        for (let line = from; line < to; line++) colors.add(solid(line));
        if (to === from) continue;
        // Each cell's edge is repeated at least once. Beyond that, a wide gap may be empty.
        if ((gap > 0 && differs(from)) || (to < count && differs(to))) repeatsEdges = false;
        if (sequence(to - from).filter((line) => differs(from + line)).length > 2) repeatsEdges = false;
      }
    }
    const [color] = colors;
    return colors.size === 1 && color !== undefined ? color : repeatsEdges && colors.size ? 'edges' : undefined;
  }

  /** Whether a gap can start at this column (axis 0) or row (axis 1). It is a quick test before `filling`. */
  mayStartGap(axis: number, line: number): boolean {
    const { solid, differs } = this.axes[axis];
    return solid(line) !== undefined || !differs(line);
  }

  /** Few lines repeat the one before, so that those which do are no chance. */
  get repeatsAreRare(): boolean {
    return this.axes.every(
      ({ count, differs }) => sequence(count).filter((line) => !differs(line)).length < count * MOST_REPEATS,
    );
  }

  /** Whether the sheet is better cut with these gaps than with none. */
  isClearlyGapped(cells: Cells): boolean {
    const filling = this.filling(cells);
    if (filling === undefined) return false;
    const plain = { ...cells, margin: 0, spacing: 0 };
    if (hasLeftover(this.sheet, plain) && (this.sheet.width % cells.width || this.sheet.height % cells.height))
      return true;
    if (filling === 'edges') return this.repeatsAreRare || this.seams(cells) > CLEARLY.seams * this.seams(plain);
    return (
      this.splitsFigures(plain, filling) ||
      this.likeness(cells, filling) > CLEARLY.likeness * this.likeness(plain, filling)
    );
  }

  /** How much each cell's figure overlaps the one before it, from 0 to 1. */
  likeness(cells: Cells, blank: Color): number {
    const { columns, rows } = countCells(this.sheet, cells);
    let [same, drawn] = [0, 0];
    let before: Uint32Array | undefined;
    for (let cell = 0; cell < columns * rows; cell++) {
      const colors = Uint32Array.from(pixelsIn(this.sheet, cellRect(cells, columns, cell)), (value) =>
        colorIn(this.sheet, value),
      );
      if (colors.every((color) => color === blank)) continue;
      for (let i = 0; before && i < colors.length; i++) {
        if (colors[i] === blank && before[i] === blank) continue;
        drawn++;
        if (colors[i] !== blank && before[i] !== blank) same++;
      }
      before = colors;
    }
    return drawn && same / drawn;
  }

  /** For each axis, the first line of every cell but the first. */
  private borders(cells: Cells): number[][] {
    const { columns, rows } = countCells(this.sheet, cells);
    const along = (count: number, side: number): number[] =>
      sequence(count)
        .slice(1)
        .map((cell) => cells.margin + cell * (side + cells.spacing));
    return [along(columns, cells.width), along(rows, cells.height)];
  }

  private splitsFigures(cells: Cells, blank: Color): boolean {
    return this.borders(cells).some((lines, axis) => {
      const { solid } = this.axes[axis];
      return lines.some((line) => solid(line) !== blank && solid(line - 1) !== blank);
    });
  }

  /** How many pixels change from one cell to the next, on average. */
  private seams(cells: Cells): number {
    const changes = this.borders(cells).flatMap((lines, axis) =>
      lines.map((line) => sum(sequence(cells.spacing + 1).map((back) => this.axes[axis].changes(line - back)))),
    );
    return sum(changes) / (changes.length || 1);
  }
}

/** Every margin and spacing up to `widest`. Those that tools make by default come first. */
export function gapChoices(widest: number): Pick<Cells, 'margin' | 'spacing'>[] {
  const oddness = ({ margin, spacing }: Pick<Cells, 'margin' | 'spacing'>): number =>
    spacing === 2 * margin ? 0 : spacing === margin ? 1 : margin === 0 ? 2 : 3;
  return sequence(widest + 1)
    .flatMap((margin) => sequence(widest + 1).map((spacing) => ({ margin, spacing })))
    .slice(1)
    .sort((a, b) => oddness(a) - oddness(b));
}

/** The gaps that a still plainly has between cells of this size. */
export function gapsOf(sheet: Art, { width, height }: Size): Cells | undefined {
  const finder = new GapFinder(sheet);
  const cellsIn = (cells: Cells): number => {
    const { columns, rows } = countCells(sheet, cells);
    return columns * rows;
  };
  return gapChoices(Math.min(WIDEST_GAP, width >> 1, height >> 1))
    .map((gaps) => ({ width, height, ...gaps }))
    .find((cells) => cellsIn(cells) > 1 && finder.isClearlyGapped(cells));
}

/** As the flags that give them. */
export const gapFlags = ({ margin, spacing }: Cells): string => `--margin ${margin} --spacing ${spacing}`;

import { fail, quote } from '../../pixels/errors.ts';
import { checkSize, LIMITS } from '../../pixels/limits.ts';
import { sequence } from '../../pixels/math.ts';
import type { Animation, Position, Size } from '../../pixels/types.ts';
import { stripCount } from '../file-names.ts';

export interface LayoutOptions {
  /** By default those of the sheet that the frames came from, or else about a square. */
  readonly columns?: number;
  /** Transparent pixels between frames. */
  readonly padding?: number;
  /** How far each frame's edge is repeated into the padding, which grows to hold it. */
  readonly extrude?: number;
}

/** Where a sheet has its frames. */
export interface Layout extends Size {
  readonly columns: number;
  readonly rows: number;
  /** Pixels between two cells. */
  readonly spacing: number;
  /** Pixels around all the cells, which is also how far each is extruded. */
  readonly margin: number;
  /** Each frame's cell, counted in reading order. */
  readonly cells: readonly number[];
  readonly places: readonly Position[];
  /** Further cells, each of which shows a frame again. */
  readonly copies?: readonly { readonly cell: number; readonly frame: number }[];
}

type Spacing = Pick<Layout, 'columns' | 'spacing' | 'margin'>;

/** Many phones cannot load a texture with a longer side. */
export const SAFE_TEXTURE_SIDE = 4096;

function squareColumns({ width, height, frames }: Animation, spacing: number, margin: number): number {
  const fitting = (side: number, cell: number): number => Math.floor((side + spacing - 2 * margin) / (cell + spacing));
  const square = Math.max(1, Math.min(Math.ceil(Math.sqrt((frames * height) / width)), fitting(LIMITS.side, width)));
  // A count that divides the frames leaves no empty cell, which loaders that only know a grid would play.
  const even = sequence(square + 1).findLast((count) => count * 2 > square && frames % count === 0) ?? square;
  const [fewest, most] = [Math.ceil(frames / fitting(SAFE_TEXTURE_SIDE, height)), fitting(SAFE_TEXTURE_SIDE, width)];
  // But a sheet that every phone can load comes first.
  return fewest <= most ? Math.min(most, Math.max(fewest, even)) : even;
}

/** A name that ends in `_strip12` promises one row of 12 frames and nothing else, since that is how it will be read. */
export function stripOptions(name: string, { frames }: Animation, options: LayoutOptions): LayoutOptions {
  const count = stripCount(name);
  if (count === undefined) return options;
  if (count !== frames) fail(`the name says ${count} frames, but there are ${frames}; end it in _strip${frames}`);
  if ((options.columns ?? count) !== count || options.padding || options.extrude)
    fail('a strip is one row with no gaps; leave out columns, padding and extrude, or choose another name');
  return { columns: count };
}

/** The top left corner of a cell. */
export function placeOf(cell: number, { width, height }: Size, { columns, spacing, margin }: Spacing): Position {
  return {
    x: margin + (cell % columns) * (width + spacing),
    y: margin + Math.floor(cell / columns) * (height + spacing),
  };
}

export function layOutSheet(animation: Animation, options: LayoutOptions = {}): Layout {
  const { width, height, frames } = animation;
  const { padding = 0, extrude: margin = 0 } = options;
  for (const [name, value, least] of [
    ['columns', options.columns ?? 1, 1],
    ['padding', padding, 0],
    ['extrude', margin, 0],
  ] as const) {
    if (!Number.isInteger(value) || value < least)
      fail(`${name} must be a whole number from ${least}, not ${quote(value)}`);
  }
  const spacing = Math.max(padding, 2 * margin);
  const grid = options.columns === undefined ? animation.grid : undefined;
  const columns = grid?.columns ?? Math.min(frames, options.columns ?? squareColumns(animation, spacing, margin));
  const cells = grid?.cells.length === frames && new Set(grid.cells).size === frames ? grid.cells : sequence(frames);
  const rows = Math.floor(Math.max(...cells) / columns) + 1;
  const side = (count: number, cell: number): number => count * (cell + spacing) - spacing + 2 * margin;
  const size = { width: side(columns, width), height: side(rows, height) };
  checkSize(size.width, size.height);
  const places = cells.map((cell) => placeOf(cell, animation, { columns, spacing, margin }));
  return { ...size, columns, rows, spacing, margin, cells, places };
}

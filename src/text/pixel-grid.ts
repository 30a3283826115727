// Many pixel fonts have a few points slightly off their grid, or a grid that is no whole number of units.

import type { PathCommand } from 'opentype.js/dist/opentype.mjs';
import { MOST_CELLS_AN_EM } from './outline.ts';

/** The share of coordinates that must be on the grid, but for rounding. */
const LEAST_EXACT = 0.85;
/** How far from it, in cells, the others may be. */
const FARTHEST = 0.15;

const offGrid = (value: number, cell: number): number => Math.abs(value - Math.round(value / cell) * cell);

/** The side of the squares that these outlines are drawn with, in their units, if they are a pixel font's. */
export function findCell(commands: readonly PathCommand[], unitsPerEm: number): number | undefined {
  if (commands.length === 0 || commands.some(({ type }) => type === 'Q' || type === 'C')) return undefined;
  const values = commands.flatMap((command) => (command.type === 'Z' ? [] : [command.x, command.y]));
  const parts = Array.from({ length: MOST_CELLS_AN_EM }, (_, count) => unitsPerEm / (count + 1));
  const steps = new Set(values.slice(2).map((value, index) => Math.abs(value - values[index])));
  const fits = (cell: number): boolean => {
    const rounding = Number.isInteger(cell) ? 0 : Math.min(1, cell / 25);
    const exact = values.filter((value) => offGrid(value, cell) <= rounding).length;
    return exact >= values.length * LEAST_EXACT && values.every((value) => offGrid(value, cell) <= cell * FARTHEST);
  };
  return [...parts, ...[...steps].slice(0, 256)]
    .filter((cell) => cell > 1 && cell >= unitsPerEm / MOST_CELLS_AN_EM)
    .sort((a, b) => b - a)
    .find(fits);
}

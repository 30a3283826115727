import { COLORMAP_SHADES } from '../../color/doom.ts';
import type { Swatches } from '../../color/planner.ts';
import type { Plane } from '../../kernels/plane.ts';
import type { Moment } from '../../options/time.ts';
import type { Table } from '../../pixels/table.ts';
import type { EditedTable } from '../edited-table.ts';
import type { TableInputs } from '../pass.ts';
import type { Mood, Moods } from './moods.ts';

/** What the scene says of its shades, in either style. */
export interface ShadeRules {
  readonly highlights: boolean;
  /** Slots of the picture that never darken. */
  readonly glow: readonly number[];
  readonly edited?: EditedTable;
}

/** How a style turns lamps into table rows, and what those rows do. */
export interface LightStyle {
  readonly moods: Moods;
  /** The row of one lamp's full light. */
  readonly fullRow: number;
  wants(mood: Mood, under: Swatches): Swatches;
  /** One for each mood. */
  tables(inputs: TableInputs): Table[];
  /** The row for each pixel. */
  rows(moment: Moment): Plane;
}

/** The row of a repainted colormap for a share of a lamp's light. */
export function colormapRow(ambient: number, share: number): number {
  const darkness = (1 - ambient) * Math.max(0, 1 - share);
  return Math.min(COLORMAP_SHADES - 1, Math.round(darkness * COLORMAP_SHADES));
}

import { identityTable, type Table } from '../pixels/table.ts';
import type { Color } from '../pixels/types.ts';
import type { ScenePalette } from './scene-palette.ts';

export interface BlendPlan {
  readonly rows: number;
  /** The slots that can be under the plane. The others stay as they are. */
  readonly slots: readonly number[];
  /** The color that a pixel should become. If that is its own, it keeps its index. */
  wanted(row: number, under: Color): Color;
  /** Rows that must not be dithered. */
  solid(row: number): boolean;
}

/** The table whose every entry is the palette's best match for what the plan wants there. */
export function blendTable(scenePalette: ScenePalette, plan: BlendPlan): Table {
  const { palette } = scenePalette;
  const table = identityTable(plan.rows);
  const colors = new Uint32Array(plan.rows * plan.slots.length);
  const entries = new Uint32Array(colors.length);
  for (const solid of [true, false]) {
    let count = 0;
    for (let row = 0; row < plan.rows; row++) {
      if (plan.solid(row) !== solid) continue;
      for (const slot of plan.slots) {
        colors[count] = plan.wanted(row, palette[slot]);
        if (colors[count] !== palette[slot]) entries[count++] = row * 256 + slot;
      }
    }
    if (count === 0) continue;
    const inks = scenePalette.match(colors.subarray(0, count), solid);
    for (let i = 0; i < count; i++) table[entries[i]] = inks[i];
  }
  return table;
}

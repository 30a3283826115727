import type { ScenePalette } from '../color/scene-palette.ts';
import { Compositor } from '../kernels/compositor.ts';
import type { Workspace } from '../kernels/workspace.ts';
import type { Moment } from '../options/time.ts';
import { failOption } from '../pixels/errors.ts';
import type { Table } from '../pixels/table.ts';
import { firstOf, secondOf, shareOf } from '../pixels/table.ts';
import type { Pass, PassTable } from './pass.ts';

/** More table entries than this take too long to work out, and too much memory to keep. */
const MOST_ENTRIES = 4_000_000;

/** Adds the slots that a table can make of those in `before`. */
function addResults(slots: Set<number>, table: Table, before: readonly number[]): void {
  for (let row = 0; row < table.length; row += 256) {
    for (const slot of before) {
      const ink = table[row + slot];
      slots.add(firstOf(ink));
      if (shareOf(ink)) slots.add(secondOf(ink));
    }
  }
}

/** Builds passes' tables in their order, each for just the slots that can be on the screen by then. */
export class TableBuilder {
  private readonly scenePalette: ScenePalette;
  private shown: Set<number>;
  private entries = 0;

  constructor(scenePalette: ScenePalette, slots: readonly number[]) {
    this.scenePalette = scenePalette;
    this.shown = new Set(slots);
  }

  get slots(): number[] {
    return [...this.shown];
  }

  tablesOf(pass: Pass, movedSlots: Uint8Array): PassTable[] {
    const { scenePalette, slots, shown } = this;
    const tables = pass.kind === 'table' ? pass.tables({ scenePalette, slots, movedSlots }) : [];
    if (pass.kind === 'move') for (const slot of pass.claims) shown.add(movedSlots[slot]);
    for (const { inks } of tables) {
      addResults(shown, inks, slots);
      this.entries += inks.length;
    }
    if (this.entries > MOST_ENTRIES)
      failOption('layers', 'there are too many colors to mix; use fewer layers, or fewer whose opacity changes');
    return tables;
  }

  /** From here on, the screen has been through this row. */
  recolor(row: Table): void {
    const { slots } = this;
    this.shown = new Set();
    addResults(this.shown, row, slots);
  }
}

/** What draws a pass with its tables. */
export function boundPass(
  workspace: Workspace,
  pass: Pass,
  tables: readonly PassTable[],
  movedSlots: Uint8Array,
): (moment: Moment) => void {
  if (pass.kind === 'move') return (moment) => pass.draw(moment, movedSlots);
  const compositors = tables.map(({ inks, idleLevel, exceptions }) =>
    Object.assign(new Compositor(workspace, inks, idleLevel), { exceptions }),
  );
  return (moment) => pass.draw(moment, compositors);
}

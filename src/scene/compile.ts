import type { ScenePalette } from '../color/scene-palette.ts';
import { failOption } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { firstOf, secondOf, shareOf, type Table } from '../pixels/table.ts';
import type { PassTable } from '../render/pass.ts';
import type { Draft, LayerPass } from './draft.ts';
import { recoloring } from './recolor.ts';

/** More table entries than this take too long to work out, and too much memory to keep. */
const MOST_ENTRIES = 4_000_000;

export interface Step extends LayerPass {
  /** None for a pass that only moves. */
  readonly tables: readonly PassTable[];
  /** Where the picture's slots are when it draws. */
  readonly movedSlots: Uint8Array;
}

/** All that is worked out before the first frame. */
export interface Plan extends Draft {
  readonly scenePalette: ScenePalette;
  /** The steps that work in the picture's own slots, so that a cycle works in any palette. */
  readonly ownSteps: readonly Step[];
  /** One row that then takes those slots to the scene's, if any differs. */
  readonly recolor?: Table;
  readonly steps: readonly Step[];
}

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

/** Builds every pass's tables in order, each for just the slots that can be on the screen by then. */
export function compile(scene: Draft, scenePalette: ScenePalette): Plan {
  let slots = new Set(sequence(256).filter((slot) => scene.base.counts[slot] > 0));
  let entries = 0;
  const stepOf = ({ id, pass }: LayerPass, movedSlots: Uint8Array): Step => {
    const before = [...slots];
    const tables = pass.kind === 'table' ? pass.tables({ scenePalette, slots: before, movedSlots }) : [];
    if (pass.kind === 'move') for (const slot of pass.claims) slots.add(movedSlots[slot]);
    for (const { inks } of tables) {
      addResults(slots, inks, before);
      entries += inks.length;
    }
    if (entries > MOST_ENTRIES)
      failOption('layers', 'there are too many colors to mix; use fewer layers, or fewer whose opacity changes');
    return { id, pass, tables, movedSlots };
  };

  const firstInColor = scene.passes.findIndex(({ pass }) => pass.kind === 'table');
  const own = scene.passes.slice(0, firstInColor < 0 ? undefined : firstInColor);
  const ownSteps = own.map((pass) => stepOf(pass, Uint8Array.from(sequence(256))));
  const row = recoloring(scene, scenePalette);
  const shown = [...slots];
  const recolor = shown.some((slot) => row[slot] !== slot) ? row : undefined;
  slots = new Set();
  addResults(slots, row, shown);
  const movedSlots = Uint8Array.from(row, firstOf);
  const steps = scene.passes.slice(own.length).map((pass) => stepOf(pass, movedSlots));
  return { ...scene, scenePalette, ownSteps, recolor, steps };
}

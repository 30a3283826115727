import type { PaletteRules, ScenePalette } from '../color/scene-palette.ts';
import { sequence } from '../pixels/math.ts';
import { firstOf, type Table } from '../pixels/table.ts';
import type { Palette } from '../pixels/types.ts';
import type { PassTable } from '../render/pass.ts';
import { TableBuilder } from '../render/tables.ts';
import type { Draft } from './draft.ts';
import type { Layout } from './layout.ts';
import { recoloring } from './recolor.ts';

/** What one of a draft's passes draws with. */
export interface Step {
  /** Its layer's number in the layout, or `LIGHTING`. */
  readonly id: number;
  /** None for a pass that only moves. */
  readonly tables: readonly PassTable[];
  /** Where the picture's slots are when it draws. */
  readonly movedSlots: Uint8Array;
}

/** All that is worked out before the first frame. Drawing never changes it. Its layout refers to the caller's own layers. */
export interface Plan {
  readonly layout: Layout;
  readonly palette: Palette;
  readonly rules: PaletteRules;
  readonly steps: readonly Step[];
  /** The number of steps that run in the picture's own slots, before `recolor`, so that a cycle works in any palette. */
  readonly ownStepCount: number;
  /** One row that takes the picture's slots to the scene's, if any differs. */
  readonly recolor?: Table;
}

/** Builds every pass's tables. */
export function compile(scene: Draft, scenePalette: ScenePalette): Plan {
  const { layout, base, passes } = scene;
  const builder = new TableBuilder(
    scenePalette,
    sequence(256).filter((slot) => base.counts[slot] > 0),
  );
  const stepsOf = (some: Draft['passes'], movedSlots: Uint8Array): Step[] =>
    some.map(({ id, pass }) => ({ id, tables: builder.tablesOf(pass, movedSlots), movedSlots }));

  const firstInColor = passes.findIndex(({ pass }) => pass.kind === 'table');
  const own = stepsOf(passes.slice(0, firstInColor < 0 ? undefined : firstInColor), Uint8Array.from(sequence(256)));
  const row = recoloring(scene, scenePalette);
  const recolor = builder.slots.some((slot) => row[slot] !== slot) ? row : undefined;
  builder.recolor(row);
  const steps = [...own, ...stepsOf(passes.slice(own.length), Uint8Array.from(row, firstOf))];
  return { layout, palette: scenePalette.palette, rules: scenePalette.rules, steps, ownStepCount: own.length, recolor };
}

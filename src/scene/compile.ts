import type { ScenePalette } from '../color/scene-palette.ts';
import { sequence } from '../pixels/math.ts';
import { firstOf, type Table } from '../pixels/table.ts';
import type { PassTable } from '../render/pass.ts';
import { TableBuilder } from '../render/tables.ts';
import type { Draft } from './draft.ts';
import type { LayerPass } from './lit-passes.ts';
import { recoloring } from './recolor.ts';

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

/** Builds every pass's tables. */
export function compile(scene: Draft, scenePalette: ScenePalette): Plan {
  const builder = new TableBuilder(
    scenePalette,
    sequence(256).filter((slot) => scene.base.counts[slot] > 0),
  );
  const stepOf = ({ id, pass }: LayerPass, movedSlots: Uint8Array): Step => ({
    id,
    pass,
    tables: builder.tablesOf(pass, movedSlots),
    movedSlots,
  });

  const firstInColor = scene.passes.findIndex(({ pass }) => pass.kind === 'table');
  const own = scene.passes.slice(0, firstInColor < 0 ? undefined : firstInColor);
  const ownSteps = own.map((pass) => stepOf(pass, Uint8Array.from(sequence(256))));
  const row = recoloring(scene, scenePalette);
  const recolor = builder.slots.some((slot) => row[slot] !== slot) ? row : undefined;
  builder.recolor(row);
  const movedSlots = Uint8Array.from(row, firstOf);
  const steps = scene.passes.slice(own.length).map((pass) => stepOf(pass, movedSlots));
  return { ...scene, scenePalette, ownSteps, recolor, steps };
}

// A pass is one step in drawing a frame. Its `draw` must not allocate.

import type { Swatches } from '../color/planner.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import type { Compositor } from '../kernels/compositor.ts';
import type { Plane } from '../kernels/plane.ts';
import type { Piece } from '../light/piece.ts';
import type { Moment } from '../options/time.ts';
import type { Table } from '../pixels/table.ts';

/** What a pass builds its tables from, once the palette is settled. */
export interface TableInputs {
  readonly scenePalette: ScenePalette;
  /** The slots that can be on the screen when this pass draws. */
  readonly slots: readonly number[];
  /** Where each slot of the picture's own palette is by now: a scene with another palette moves them. */
  readonly movedSlots: Uint8Array;
}

export interface PassTable {
  readonly inks: Table;
  /** A level that changes nothing, so that runs of it can be skipped; or -1. */
  readonly idleLevel: number;
  readonly exceptions?: Exceptions;
}

/** Single pixels that take other rows than the table has for their slot. Pixels of one kind share their rows. */
export interface Exceptions {
  /** For each frame of their picture: a pixel's place on the canvas and its kind, by turns. */
  readonly pixels: readonly (readonly number[])[];
  /** For each kind, the slot that it has before the table, and the one that it gets in each row. */
  readonly before: Uint8Array;
  readonly after: readonly Uint8Array[];
}

/** A pass's table, in the memory that the kernels reach. */
export type ReadyTable = Compositor & Pick<PassTable, 'exceptions'>;

/** Makes a plane of levels, and sends the screen through a table by it. */
export interface TablePass {
  readonly kind: 'table';
  /** The colors that it would like in the palette, given those under it. */
  wants(under: Swatches): Swatches;
  tables(inputs: TableInputs): PassTable[];
  /** `tables` are its own, in their order. */
  draw(moment: Moment, tables: readonly ReadyTable[]): void;
  /** Zeroes `exposed` where this pass hides the picture, so that the picture's relief does not show through. */
  hide?(moment: Moment, exposed: Plane): void;
  /** What it hides, even beyond the canvas, as a piece for flat light. The piece is reused, and the caller sets its kind. */
  piece?(moment: Moment): Piece | undefined;
  /** What it hides is a wall to the lamps. */
  readonly castsShadow?: boolean;
  /** Overrides its layer's place. Fog goes before the light, to be lit, and water after it, to reflect lit things. */
  readonly order?: 'beforeLight' | 'afterLight';
  /** What it hides stands. Passes that have the same object here are one thing. */
  readonly standsWith?: object;
}

/** Moves pixels or swaps slots, and needs no color. */
export interface MovePass {
  readonly kind: 'move';
  /** Slots of the picture's palette that it shows even if no pixel uses them, and which are therefore not free. */
  readonly claims: readonly number[];
  draw(moment: Moment, movedSlots: Uint8Array): void;
}

export type Pass = TablePass | MovePass;

/** The pass with something done around its drawing. `draw` does the drawing itself, and may be left uncalled. */
export function around<P extends Pass>(pass: P, wrap: (moment: Moment, draw: () => void) => void): P {
  let now: Moment;
  let given: never;
  const draw = (): void => pass.draw(now, given);
  return {
    ...pass,
    draw(moment: Moment, argument: never) {
      now = moment;
      given = argument;
      wrap(moment, draw);
    },
  };
}

/** Those of the passes that hide the picture. */
export const hiding = (passes: readonly Pass[]): TablePass[] =>
  passes.filter((pass): pass is TablePass => pass.kind === 'table' && pass.hide !== undefined);

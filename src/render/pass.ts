import type { Swatches } from '../color/planner.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import type { Compositor } from '../kernels/compositor.ts';
import type { Plane } from '../kernels/plane.ts';
import type { Workspace } from '../kernels/workspace.ts';
import type { Clock } from '../options/motion.ts';
import type { Table } from '../pixels/table.ts';
import type { Art, Palette, Size } from '../pixels/types.ts';
import type { Lamp } from './lighting/lamp.ts';

/** The scene's first picture. */
export interface Backdrop {
  readonly art: Art;
  readonly isSprite: boolean;
}

/** What a layer knows of its scene. */
export interface Stage extends Size, Clock {
  readonly workspace: Workspace;
  /** The frame being drawn. */
  readonly screen: Plane;
  readonly picture?: Backdrop & { readonly x: number; readonly y: number };
  /** The palette that the scene's slot numbers count in. */
  readonly palette: Palette;
  /** The layers chose the canvas's size, for want of a picture or a given size. */
  readonly fitted: boolean;
  readonly dither: boolean;
  /** For each frame of the loop, the frame of `art` that shows. */
  framesOf(art: Art): Uint16Array;
}

/** What a pass builds its tables with, once the palette is settled. */
export interface Painter {
  readonly scenePalette: ScenePalette;
  /** The slots that can be on the screen when this pass draws. */
  readonly slots: readonly number[];
  /** Where a slot that the scene names is by now: a scene with its own palette moves them. */
  slotOf(slot: number): number;
  /** `keep` is a row that changes nothing, or -1. */
  compile(table: Table, keep: number): Compositor;
  /** Tells later passes that these slots can appear. `compile` does so by itself. */
  expect(slots: readonly number[]): void;
}

/** One step in drawing a frame. `advance` and `draw` must not allocate. */
export interface Pass {
  /** The colors it would like in the palette, given those under it. A pass without this only moves indices. */
  wants?(under: Swatches): Swatches;
  /** Slots that it shows even if no pixel uses them, and which are therefore not free. */
  readonly claims?: readonly number[];
  prepare?(painter: Painter): void;
  /** Runs for all passes before any draws. When `live`, state carries on from the last frame whatever has changed. */
  advance?(frame: number, live: boolean): void;
  draw?(frame: number): void;
  /** Zeroes the plane where this pass hides the picture, so that the picture's relief does not show through. */
  hide?(frame: number, exposed: Plane): void;
  /** A scene's lamps all shine in one pass. */
  readonly lamps?: readonly Lamp[];
}

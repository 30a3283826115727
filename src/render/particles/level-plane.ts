import type { Compositor } from '../../kernels/compositor.ts';
import { Box, Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Context } from '../context.ts';

/** Pixels round the canvas, so that each of its own has four neighbors. */
export const BORDER = 1;

/** A plane that knows which part of it has been drawn on, so that only that part costs time. */
export class Scratch {
  readonly plane: Plane;
  readonly used = new Box();
  private readonly added = new Box();

  constructor(plane: Plane) {
    this.plane = plane;
  }

  clear(): void {
    const { plane, used } = this;
    if (!used.empty) plane.bytes.fill(0, used.top * plane.stride, used.bottom * plane.stride);
    used.set(0, 0, 0, 0);
  }

  /** Takes in a rectangle by its edges, which are whole numbers. */
  touch(left: number, top: number, right: number, bottom: number): void {
    this.used.include(
      this.added.set(left, top, right - left, bottom - top).clip(0, 0, this.plane.width, this.plane.height),
    );
  }
}

/** The levels that particles stamp, on the canvas and its border. Level 0 is nothing. */
export class LevelPlane extends Scratch {
  private readonly screen: Plane;
  private readonly mends: boolean;
  private readonly shown = new Box();

  /** With `mends`, lone pixels are taken out before it is shown. */
  constructor({ workspace, screen, width, height }: Context, mends: boolean) {
    const size = { width: width + 2 * BORDER, height: height + 2 * BORDER };
    super(Plane.padded(workspace, size));
    this.screen = screen;
    this.mends = mends;
  }

  /** Call once everything is stamped. */
  finish(): void {
    const { plane, used, shown, screen } = this;
    shown.set(used.left - BORDER, used.top - BORDER, used.width, used.height).clip(0, 0, screen.width, screen.height);
    if (shown.empty || !this.mends) return;
    const left = shown.left + BORDER;
    const top = shown.top + BORDER;
    kernels().mendLonePixels(plane.at(left, top), plane.stride, shown.width, shown.height);
  }

  show(table: Compositor): void {
    table.apply(this.screen, this.plane, -BORDER, -BORDER, this.shown);
  }
}

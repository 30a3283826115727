import { Box, Plane } from '../kernels/plane.ts';
import type { Workspace } from '../kernels/workspace.ts';

/** A plane that has become too small is replaced by one at least this much larger, so that it seldom is. */
const GROWTH = 1.5;

/**
 * A plane that lies over one part of the canvas, so that memory follows an effect's area. It knows which part of it has
 * been drawn on, so that only that part costs time.
 */
export class Scratch {
  /** `cover` may replace it. */
  plane: Plane;
  /** Where the plane's first pixel is on the canvas. */
  left = 0;
  top = 0;
  /** In the plane's own pixels. */
  readonly used = new Box();
  private readonly added = new Box();
  private readonly workspace: Workspace;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.plane = Plane.padded(workspace, { width: 0, height: 0 });
  }

  /** Empties it, and lays it over `area`. */
  cover(area: Box): void {
    const { plane, used } = this;
    if (!used.empty) plane.bytes.fill(0, used.top * plane.stride, used.bottom * plane.stride);
    used.set(0, 0, 0, 0);
    this.left = area.left;
    this.top = area.top;
    if (area.empty || (area.width <= plane.width && area.height <= plane.height)) return;
    const size = { width: grown(plane.width, area.width), height: grown(plane.height, area.height) };
    this.plane = Plane.padded(this.workspace, size);
  }

  /** Takes in a rectangle of the plane by its edges, which are whole numbers. */
  touch(left: number, top: number, right: number, bottom: number): void {
    this.used.include(
      this.added.set(left, top, right - left, bottom - top).clip(0, 0, this.plane.width, this.plane.height),
    );
  }
}

const grown = (length: number, needed: number): number =>
  needed <= length ? length : Math.max(needed, Math.ceil(length * GROWTH));

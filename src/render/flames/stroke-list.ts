import { STROKE_SIZE } from '../../kernels/constants.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Workspace } from '../../kernels/workspace.ts';
import { ShapeList } from '../particles/shape-list.ts';
import type { Scratch } from '../scratch.ts';

/** A drop that points up. */
export class Drop {
  /** Half its widest row, and how far its tip is above that row and its foot below. */
  radius = 0;
  length = 0;
  foot = 0;
  /** Whether its tip is round. A pointed one's flanks go from hollow at a `fullness` of 0 to convex at 1. */
  isBlunt = false;
  fullness = 0;
  /** How many pixels inward it takes for heat to change by the ink's `climb`: at its widest row, and at its tip. */
  rim = 0;
  tipRim = 0;
}

/** How a drop changes the heat under it. `drawStrokes` says what the numbers mean. */
export interface Ink {
  readonly mode: number;
  readonly edge: number;
  readonly limit: number;
  readonly climb: number;
  readonly fade: number;
  readonly gate: number;
}

/** Where a drop goes on the plane. */
export class Place {
  x = 0;
  y = 0;
  /** How far right of `x` its middle is, at four heights. */
  readonly spine = new Float64Array(4);
  /** How many pixels round it the ink fades over. */
  margin = 0;
}

/** Gathers drops for `drawStrokes`. */
export class StrokeList {
  private readonly list: ShapeList<Float64Array>;

  constructor(workspace: Workspace, heat: Scratch) {
    this.list = new ShapeList(workspace, Float64Array, STROKE_SIZE, (address, count) => {
      const { plane } = heat;
      kernels().drawStrokes(plane.at(0, 0), plane.stride, plane.width, plane.height, address, count);
    });
  }

  add(drop: Drop, ink: Ink, { x, y, spine, margin }: Place): void {
    const at = this.list.add();
    const { numbers } = this.list;
    const first = spine[1] - spine[0];
    const second = spine[2] - spine[0];
    const last = spine[3] - spine[0];
    numbers[at] = x + spine[0];
    numbers[at + 1] = y;
    numbers[at + 2] = drop.radius;
    numbers[at + 3] = Math.max(0.5, drop.length);
    numbers[at + 4] = Math.max(0.5, drop.foot);
    // The cubic through the four points of the spine.
    numbers[at + 5] = 9 * first - 4.5 * second + last;
    numbers[at + 6] = -22.5 * first + 18 * second - 4.5 * last;
    numbers[at + 7] = 13.5 * first - 13.5 * second + 4.5 * last;
    numbers[at + 8] = drop.isBlunt ? 1 : 0;
    numbers[at + 9] = ink.mode;
    numbers[at + 10] = ink.edge;
    numbers[at + 11] = ink.limit;
    numbers[at + 12] = drop.rim / ink.climb;
    numbers[at + 13] = drop.tipRim / ink.climb;
    numbers[at + 14] = ink.fade;
    numbers[at + 15] = margin;
    numbers[at + 16] = ink.gate;
    numbers[at + 17] = drop.fullness;
  }

  flush(): void {
    this.list.flush();
  }
}

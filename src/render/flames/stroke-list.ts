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
  /** Its tip is round. If not, its flanks are from 0 for hollow to 1 for full. */
  isBlunt = false;
  fullness = 0;
  /** How many pixels inward it takes for heat to change by the ink's `climb`: at its widest row, and at its tip. */
  rim = 0;
  tipRim = 0;
}

/** Gathers strokes for `drawStrokes`, which says what the ink's numbers mean. */
export class StrokeList {
  /** The next stroke's place on the plane, and how far right of that its middle is at four heights. */
  x = 0;
  y = 0;
  readonly spine = new Float64Array(4);
  readonly ink = { mode: 0, edge: 0, limit: 0, climb: 0, fade: 0, margin: 0, gate: 0 };
  private readonly list: ShapeList<Float64Array>;

  constructor(workspace: Workspace, heat: Scratch) {
    this.list = new ShapeList(workspace, Float64Array, STROKE_SIZE, (address, count) => {
      const { plane } = heat;
      kernels().drawStrokes(plane.at(0, 0), plane.stride, plane.width, plane.height, address, count);
    });
  }

  add(drop: Drop): void {
    const { spine, ink } = this;
    const at = this.list.add();
    const { numbers } = this.list;
    const first = spine[1] - spine[0];
    const second = spine[2] - spine[0];
    const last = spine[3] - spine[0];
    numbers[at] = this.x + spine[0];
    numbers[at + 1] = this.y;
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
    numbers[at + 15] = ink.margin;
    numbers[at + 16] = ink.gate;
    numbers[at + 17] = drop.fullness;
  }

  flush(): void {
    this.list.flush();
  }
}

import { EDGE_LEFT, EDGE_RIGHT, MOST_RISE, SUN_STEP_BYTES } from '../kernels/constants.ts';
import type { Box, Plane } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import type { Bitmap } from '../pixels/types.ts';
import { twiceOver } from './grain.ts';
import type { LightRules } from './rules.ts';
import type { Sun } from './sun.ts';
import { DEPTHS, EDGES, HEIGHTS, SPARE, type Surfaces } from './surfaces.ts';

/** The planes that `findBlockers` of assembly/sun.ts writes. */
const HIGHS = SPARE;
const LOWS = SPARE + 1;
const ROW_HIGHS = SPARE + 2;

/** Draws the sun with the kernels: the row that each pixel of a view starts from. */
export class SunShadows {
  private readonly workspace: Workspace;
  private readonly steps: Block;
  private clouds?: { readonly tile: Bitmap; readonly block: Block };

  constructor(workspace: Workspace) {
    this.workspace = workspace;
    this.steps = workspace.allocate(MOST_RISE * SUN_STEP_BYTES);
  }

  /** `surfaces` reach as far as a ray does in `rises` steps. `pool` is room for a byte a pixel. */
  draw(rows: Plane, view: Box, sun: Sun, surfaces: Surfaces, rises: number, pool: number, rules: LightRules): void {
    const { left, top, width, height } = view;
    const { stride, box } = surfaces;
    if (sun.cover > 0 && this.clouds?.tile !== sun.clouds)
      this.clouds = { tile: sun.clouds, block: this.workspace.store(twiceOver(sun.clouds.data, sun.clouds.width)) };
    const rowHighs = surfaces.plane(ROW_HIGHS).address;
    lightKernels().findBlockers(
      surfaces.plane(HIGHS).address,
      surfaces.plane(LOWS).address,
      rowHighs,
      surfaces.plane(HEIGHTS).address,
      surfaces.plane(DEPTHS).address,
      stride,
      box.height,
    );
    lightKernels().castSunShadows(
      pool,
      width,
      height,
      surfaces.at(HIGHS, left, top),
      surfaces.at(LOWS, left, top),
      rowHighs + top - box.top,
      surfaces.at(HEIGHTS, left, top),
      surfaces.at(DEPTHS, left, top),
      stride,
      rises,
      sun.stepX,
      sun.stepY,
      sun.spread,
      sun.slack,
      this.steps.address,
    );
    const rim = sun.side === 0 || !surfaces.hasStanding ? 0 : sun.side < 0 ? EDGE_LEFT : EDGE_RIGHT;
    lightKernels().startSunRows(
      rows.at(0, 0),
      rows.stride,
      pool,
      width,
      height,
      surfaces.at(EDGES, left, top),
      stride,
      rim,
      this.clouds?.block.address ?? 0,
      sun.clouds.width,
      left + sun.cloudX,
      top + sun.cloudY,
      sun.cover,
      rules.shadeRow,
      rules.rimRow,
    );
  }
}

// Draws with the kernels what `reference.ts` defines: the row of the table of shades for each pixel of a view.

import { Compositor } from '../kernels/compositor.ts';
import { GRAIN_SIDE } from '../kernels/constants.ts';
import { Box, Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import { sequence } from '../pixels/math.ts';
import type { Table } from '../pixels/table.ts';
import type { Size } from '../pixels/types.ts';
import type { Beam } from './beam.ts';
import { grainTile } from './grain.ts';
import type { LightRules } from './rules.ts';
import { type KeptShadow, Shadows, type WallPlane } from './shadows.ts';

/** Levels that stand in for a lamp's round pool. */
export interface BeamPicture extends Size {
  readonly bytes: Uint8Array;
}

/** What shapes one lamp's light. The planes are laid out as the field's own are. */
export class Surroundings {
  picture?: BeamPicture = undefined;
  walls?: WallPlane = undefined;
  /** The lamp's own, if it is to be kept from frame to frame. */
  shadow?: KeptShadow = undefined;
  normalX?: Plane = undefined;
  normalY?: Plane = undefined;
  /** 255 where the relief shows, and where the lamp may shine. */
  exposed?: Plane = undefined;
  mask?: Plane = undefined;
}

/** The compositor's table for adding one color: the next row, by level and by row. */
function addingTable({ adding, steps, stepCount, rowCount }: LightRules, color: number): Table {
  const table = new Uint32Array(256 * 256);
  steps.forEach((step, level) => {
    const start = (color * stepCount + step) * rowCount;
    table.set(adding.subarray(start, start + rowCount), level * 256);
  });
  return table;
}

/** For a frame, call `begin`, and then for each color in turn `add` its lamps and `finishColor`. */
export class LightField {
  /** The view starts at its top left, and may be smaller. */
  readonly rows: Plane;
  private readonly rules: LightRules;
  private readonly sum: Plane;
  private readonly pool: Block;
  private readonly columns: Block;
  private readonly grain: Block;
  private readonly shadows: Shadows;
  private readonly adders: readonly Compositor[];
  /** In the world: the view, and the part of it that the lamp in hand can reach. */
  private readonly view = new Box();
  private readonly area = new Box();
  /** Where `sum` has any light. */
  private readonly lit = new Box();

  constructor(workspace: Workspace, largestView: Size, rules: LightRules) {
    const pitch = largestView.width + 15;
    const tile = grainTile();
    this.rules = rules;
    this.rows = new Plane(workspace, largestView);
    this.sum = new Plane(workspace, largestView);
    this.pool = workspace.allocate(pitch * largestView.height);
    this.columns = workspace.allocate(pitch * 2);
    this.grain = workspace.store(
      new Uint8Array(tile.length * 2).map(
        (_, i) => tile[Math.floor(i / (2 * GRAIN_SIDE)) * GRAIN_SIDE + (i % GRAIN_SIDE)],
      ),
    );
    this.shadows = new Shadows(workspace, largestView, rules.wallDepth);
    this.adders = sequence(rules.colorCount).map((color) => new Compositor(workspace, addingTable(rules, color), 0));
  }

  begin(x: number, y: number, width: number, height: number): void {
    this.view.set(x, y, width, height);
    this.rows.bytes.fill(0);
  }

  /** Whether the lamp can light any of the view. */
  sees({ x, y, reachX, reachY }: Beam): boolean {
    const { view } = this;
    this.area
      .set(x - reachX, y - reachY, reachX * 2 + 1, reachY * 2 + 1)
      .clip(view.left, view.top, view.width, view.height);
    return reachX > 0 && !this.area.empty;
  }

  add(beam: Beam, around: Surroundings): void {
    if (!this.sees(beam)) return;
    const { area, view, sum } = this;
    const { width, height } = area;
    const pool = this.pool.address;
    const x = beam.x - area.left;
    const y = beam.y - area.top;
    if (around.picture) this.stretch(beam, around.picture);
    else this.drawPool(beam);
    if (beam.cone) {
      const { leftX, leftY, rightX, rightY, blur } = beam;
      kernels().limitToCone(pool, width, height, x, y, beam.cone === 2, leftX, leftY, rightX, rightY, blur);
    }
    if (around.walls) this.shadows.cast(pool, area, beam, around.walls, !around.picture, around.shadow);
    area.set(area.left - view.left, area.top - view.top, width, height);
    if (around.normalX && around.normalY) {
      const normalX = this.inArea(around.normalX);
      const normalY = this.inArea(around.normalY);
      const exposed = this.inArea(around.exposed);
      kernels().shadeRelief(pool, width, height, x, y, normalX, normalY, exposed, sum.stride, beam.top, beam.shine);
    }
    kernels().addPool(this.inArea(sum), this.inArea(around.mask), sum.stride, pool, (width + 15) & ~15, width, height);
    this.lit.include(area);
  }

  /** Adds a level for every pixel of the view. */
  addLevels(levels: Plane): void {
    const { width, height } = this.view;
    kernels().addPool(this.sum.at(0, 0), 0, this.sum.stride, levels.at(0, 0), levels.stride, width, height);
    this.lit.set(0, 0, width, height);
  }

  finishColor(color: number): void {
    const { lit, sum } = this;
    this.adders[color].apply(this.rows, sum, 0, 0, lit);
    sum.bytes.fill(0, lit.top * sum.stride, lit.bottom * sum.stride);
    lit.set(0, 0, 0, 0);
  }

  /** Gives the row of glows to the pixels where `shining` has 255. */
  shine(shining: Plane): void {
    const { rows, sum } = this;
    sum.bytes.fill(this.rules.glowRow);
    rows.choose(shining, sum, rows);
    sum.bytes.fill(0);
  }

  private inArea(plane?: Plane): number {
    return plane ? plane.at(this.area.left, this.area.top) : 0;
  }

  private drawPool(beam: Beam): void {
    const { left, top, width, height } = this.area;
    kernels().drawPool(
      this.pool.address,
      width,
      height,
      beam.x - left,
      beam.y - top,
      beam.scaleX,
      beam.scaleY,
      beam.gain,
      beam.top,
      beam.seam,
      left + top,
      beam.fray,
      this.grain.address,
      left + beam.grainX,
      top + beam.grainY,
      beam.streak,
      this.columns.address,
    );
  }

  /** The radius is half of the picture's longer side. */
  private stretch(beam: Beam, { width, height, bytes }: BeamPicture): void {
    const { area } = this;
    const pool = this.pool.bytes;
    const pitch = (area.width + 15) & ~15;
    const half = Math.ceil(Math.max(width, height) / 2);
    pool.fill(0, 0, pitch * area.height);
    for (let row = 0; row < area.height; row++) {
      const v = Math.floor(((area.top + row - beam.y + 0.5) * half) / Math.max(1, beam.reachY)) + (height >> 1);
      for (let column = 0; v >= 0 && v < height && column < area.width; column++) {
        const u = Math.floor(((area.left + column - beam.x + 0.5) * half) / beam.reachX) + (width >> 1);
        if (u >= 0 && u < width)
          pool[row * pitch + column] = Math.min(beam.top, (bytes[v * width + u] * beam.gain) / 510);
      }
    }
  }
}

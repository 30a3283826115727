import { Compositor } from '../kernels/compositor.ts';
import { GRAIN_SIDE } from '../kernels/constants.ts';
import { Box, Plane } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import { sequence } from '../pixels/math.ts';
import type { Table } from '../pixels/table.ts';
import type { Size } from '../pixels/types.ts';
import type { Beam } from './beam.ts';
import { SPILL_LEVELS } from './glow-spill.ts';
import { grainTile, twiceOver } from './grain.ts';
import type { BeamPicture, WorldLamp } from './lit-world.ts';
import type { LightRules } from './rules.ts';
import { Shadows } from './shadows.ts';
import { StandingLight } from './standing.ts';
import type { Sun } from './sun.ts';
import { SunShadows } from './sun-shadows.ts';
import { KINDS, type Surfaces } from './surfaces.ts';
import type { WallPlane } from './wall-plane.ts';

/** The compositor's table for adding one color: the next row, by level and by row. */
function addingTable({ adding, steps, stepCount, rowCount }: LightRules, color: number): Table {
  const table = new Uint32Array(256 * 256);
  steps.forEach((step, level) => {
    const start = (color * stepCount + step) * rowCount;
    table.set(adding.subarray(start, start + rowCount), level * 256);
  });
  return table;
}

const pitchOf = ({ width }: Box): number => (width + 15) & ~15;

/** Writes a picture's levels round a lamp at row `y`, for `area` of the world. The radius is half of its longer side. */
function stretch(pool: Uint8Array, start: number, area: Box, beam: Beam, y: number, picture: BeamPicture): void {
  const { width, height, bytes } = picture;
  const pitch = pitchOf(area);
  const half = Math.ceil(Math.max(width, height) / 2);
  pool.fill(0, start, start + pitch * area.height);
  for (let row = 0; row < area.height; row++) {
    const v = Math.floor(((area.top + row - y + 0.5) * half) / Math.max(1, beam.reachY)) + (height >> 1);
    for (let column = 0; v >= 0 && v < height && column < area.width; column++) {
      const u = Math.floor(((area.left + column - beam.x + 0.5) * half) / beam.reachX) + (width >> 1);
      if (u >= 0 && u < width)
        pool[start + row * pitch + column] = Math.min(beam.top, (bytes[v * width + u] * beam.gain) / 510);
    }
  }
}

/** Adds up a view's light. For a frame, call `begin`, and then for each color in turn `add` its lamps and `finishColor`. */
export class LightField {
  /** The view starts at its top left, and may be smaller. */
  readonly rows: Plane;
  private readonly workspace: Workspace;
  private readonly rules: LightRules;
  private readonly sum: Plane;
  private readonly pool: Block;
  private readonly columns: Block;
  private readonly grain: Block;
  private readonly shadows: Shadows;
  private readonly adders: readonly Compositor[];
  /** These are made when they are first needed. */
  private standing?: StandingLight;
  private pictureAtFeet?: Block;
  private sun?: SunShadows;
  /** The spill is kept for as long as the surfaces and the view stay. */
  private spill?: {
    readonly near: Block;
    readonly levels: Block;
    readonly pool: Block;
    readonly view: Box;
    version: number;
  };
  private surfaces!: Surfaces;
  /** The greatest height of a standing pixel in the view. */
  private tallest = 0;
  /** In the world: the view, the part of it that the lamp in hand can reach, the ground in that, and the feet. */
  private readonly view = new Box();
  private readonly area = new Box();
  private readonly ground = new Box();
  private readonly feet = new Box();
  /** Where `sum` has any light. */
  private readonly lit = new Box();

  constructor(workspace: Workspace, largestView: Size, rules: LightRules) {
    const pitch = largestView.width + 15;
    this.workspace = workspace;
    this.rules = rules;
    this.rows = new Plane(workspace, largestView);
    this.sum = new Plane(workspace, largestView);
    this.pool = workspace.allocate(pitch * largestView.height);
    this.columns = workspace.allocate(pitch * 2);
    this.grain = workspace.store(twiceOver(grainTile(), GRAIN_SIDE));
    this.shadows = new Shadows(workspace, largestView, rules.wallDepth);
    this.adders = sequence(rules.colorCount).map((color) => new Compositor(workspace, addingTable(rules, color), 0));
  }

  begin({ left, top, width, height }: Box, surfaces: Surfaces, tallest: number): void {
    this.view.set(left, top, width, height);
    this.surfaces = surfaces;
    this.tallest = surfaces.hasStanding ? tallest : 0;
    this.rows.bytes.fill(0, 0, height * this.rows.stride);
  }

  /** Call it before any lamp is added. */
  addSun(sun: Sun, rises: number, mask?: Plane): void {
    this.sun ??= new SunShadows(this.workspace);
    this.sun.draw(this.rows, this.view, sun, this.surfaces, rises, this.pool.address, this.rules);
    // `sum` is still all 0, so this takes the sun out where the mask is 0.
    if (mask) this.rows.choose(mask, this.rows, this.sum);
  }

  /** Whether the lamp can light any of the view. It sets `area` to that part. */
  sees(beam: Beam): boolean {
    const { x, y, reachX, reachY, lift } = beam;
    const { view, tallest } = this;
    if (reachX === 0) return false;
    const up = tallest ? Math.min(beam.reachUp, reachY + Math.max(0, tallest - lift)) : reachY;
    const down = tallest ? Math.min(beam.reachUp, reachY + lift) : reachY;
    return !this.area
      .set(x - reachX, y - up, reachX * 2 + 1, up + down + 1)
      .clip(view.left, view.top, view.width, view.height).empty;
  }

  add(lamp: WorldLamp, walls?: WallPlane): void {
    const { beam } = lamp;
    if (!this.sees(beam)) return;
    const { area, view, sum, ground, feet, tallest } = this;
    const { left, top, width, height } = area;
    const pool = this.pool.address;
    ground.set(left, beam.y - beam.reachY, width, beam.reachY * 2 + 1).clip(left, top, width, height);
    feet.set(left, beam.y + beam.lift - beam.reachY, width, beam.reachY * 2 + 1);
    feet.clip(left, top, width, tallest && height + tallest);
    if (ground.height < height) this.pool.bytes.fill(0, 0, pitchOf(area) * height);
    if (!ground.empty) this.drawGround(lamp);
    const meetsWall =
      walls !== undefined && this.shadows.cast(pool + (ground.top - top) * pitchOf(area), ground, feet, lamp, walls);
    if (tallest) this.drawStanding(lamp, meetsWall ? walls : undefined);
    area.set(left - view.left, top - view.top, width, height);
    if (lamp.normalX && lamp.normalY) {
      const normalX = this.inArea(lamp.normalX);
      const normalY = this.inArea(lamp.normalY);
      const exposed = this.inArea(lamp.exposed);
      lightKernels().shadeRelief(
        pool,
        width,
        height,
        beam.x - left,
        beam.y - top,
        normalX,
        normalY,
        exposed,
        sum.stride,
        beam.top,
        beam.shine,
      );
    }
    lightKernels().addPool(this.inArea(sum), this.inArea(lamp.mask), sum.stride, pool, pitchOf(area), width, height);
    this.lit.include(area);
  }

  /** Adds the light that glows spill. */
  addSpill(): void {
    const { workspace, surfaces, view, sum } = this;
    const { left, top, width, height } = view;
    this.spill ??= {
      near: workspace.allocate(this.pool.size * 2),
      levels: workspace.store(SPILL_LEVELS),
      pool: workspace.allocate(this.pool.size),
      view: new Box(),
      version: -1,
    };
    const { near, levels, pool, view: kept, version } = this.spill;
    if (version !== surfaces.version || !kept.equals(view))
      lightKernels().spillGlows(
        pool.address,
        width,
        height,
        surfaces.at(KINDS, left, top),
        surfaces.stride,
        near.address,
        levels.address,
      );
    this.spill.version = surfaces.version;
    kept.set(left, top, width, height);
    lightKernels().addPool(sum.at(0, 0), 0, sum.stride, pool.address, pitchOf(view), width, height);
    this.lit.set(0, 0, width, height);
  }

  finishColor(color: number): void {
    const { lit, sum } = this;
    this.adders[color].apply(this.rows, sum, 0, 0, lit);
    sum.bytes.fill(0, lit.top * sum.stride, lit.bottom * sum.stride);
    lit.set(0, 0, 0, 0);
  }

  /** Takes the light off what is far or unlit. Call it last. */
  keepFromLamps(): void {
    const { rows, surfaces } = this;
    const { left, top, width, height } = this.view;
    lightKernels().keepFromLamps(
      rows.at(0, 0),
      rows.stride,
      surfaces.at(KINDS, left, top),
      surfaces.stride,
      width,
      height,
      this.rules.glowRow,
    );
  }

  private inArea(plane?: Plane): number {
    return plane ? plane.at(this.area.left, this.area.top) : 0;
  }

  private drawGround({ beam, picture }: WorldLamp): void {
    const { ground, area } = this;
    const { left, top, width, height } = ground;
    const start = (top - area.top) * pitchOf(area);
    const pool = this.pool.address + start;
    const x = beam.x - left;
    const y = beam.y - top;
    if (picture) stretch(this.pool.bytes, start, ground, beam, beam.y, picture);
    else
      lightKernels().drawPool(
        pool,
        width,
        height,
        x,
        y,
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
    if (!beam.cone) return;
    const { leftX, leftY, rightX, rightY, blur } = beam;
    lightKernels().limitToCone(pool, width, height, x, y, beam.cone === 2, leftX, leftY, rightX, rightY, blur);
  }

  /** `walls` are given if the lamp's rays meet any. */
  private drawStanding({ beam, picture }: WorldLamp, walls?: WallPlane): void {
    const { workspace, rows, area, feet, surfaces } = this;
    this.standing ??= new StandingLight(workspace, rows);
    let atFeet = 0;
    if (picture && !feet.empty) {
      this.pictureAtFeet ??= workspace.allocate((rows.width + 15) * (rows.height + 255));
      stretch(this.pictureAtFeet.bytes, (feet.top - area.top) * pitchOf(area), feet, beam, beam.y + beam.lift, picture);
      atFeet = this.pictureAtFeet.address;
    }
    this.standing.readFeet(area, beam, surfaces, walls, walls ? this.shadows.rays.address : 0, atFeet);
    this.standing.draw(this.pool.address, area, beam, surfaces, this.grain.address);
  }
}

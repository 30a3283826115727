import { Box } from '../kernels/plane.ts';
import { Surroundings } from '../light/light-field.ts';
import type { Normals } from '../light/normals.ts';
import type { LightRules } from '../light/rules.ts';
import { type Caster, covers, stand } from './casters.ts';
import { type PlacedLamp, pictureOf } from './live-lamp.ts';
import { ViewBuffers } from './view-buffers.ts';
import { WorldBytes } from './world-bytes.ts';
import { Glows, Mask } from './world-mask.ts';

/** Buffers have room for walls this far round a view, and grow by as much when a lamp needs more. */
const MARGIN = 256;

/** The lamps, walls and glows of a game's world, and the rows of light that they give any view of it. */
export class LitWorld {
  readonly lamps: PlacedLamp[] = [];
  readonly casters: Caster[] = [];
  readonly walls = new Mask();
  readonly glows = new Glows();
  private readonly normals?: readonly [WorldBytes, WorldBytes];
  private buffers?: ViewBuffers;
  private readonly view = new Box();
  private readonly origin = new Box();
  /** The part of the world whose walls the lamps in sight need. */
  private readonly bounds = new Box();
  private readonly around = new Surroundings();
  private wallPlane?: { floor: ViewBuffers['floor']; bounds: Box; version: number };
  /** Only its start holds for this frame. */
  private readonly inSight: PlacedLamp[] = [];

  constructor(normals?: Normals) {
    this.normals = normals && [new WorldBytes().paste(normals.x), new WorldBytes().paste(normals.y)];
  }

  /** Whether a pixel is a wall. */
  has(x: number, y: number): boolean {
    for (let i = 0; i < this.casters.length; i++) if (covers(this.casters[i], x, y)) return true;
    return this.walls.has(x, y);
  }

  /** Hands back its WebAssembly memory. The next view takes it again. */
  release(): void {
    this.buffers?.workspace.discard();
    this.buffers = undefined;
  }

  /** Call `release` before giving other rules. The rows are in the field of what this returns. */
  draw(x: number, y: number, width: number, height: number, clock: { time: number }, rules: LightRules): ViewBuffers {
    const { view, inSight, around, glows, normals } = this;
    view.set(x, y, width, height);
    const hasWalls = !this.walls.bytes.isEmpty || this.casters.length > 0;
    const count = this.aimLamps(clock, rules, hasWalls);
    const buffers = this.buffersFor(rules);
    const { field, maps, chunk } = buffers;
    around.walls = hasWalls ? this.placeWalls(buffers) : undefined;
    around.normalX = normals && maps[0];
    around.normalY = normals && maps[1];
    field.begin(x, y, width, height);
    for (let color = 0; color < rules.colorCount; color++) {
      normals?.[0].copyTo(maps[0], view, 0, chunk);
      normals?.[1].copyTo(maps[1], view, 0, chunk);
      for (let i = 0; i < count; i++) {
        const { beam, lamp } = inSight[i];
        if (beam.color !== color) continue;
        around.picture = lamp.beam && pictureOf(lamp.beam);
        field.add(beam, around);
      }
      if (color === rules.glowColor && !glows.bytes.isEmpty) {
        glows.spillIn(view).copyTo(maps[0], view, 0, chunk);
        field.addLevels(maps[0]);
      }
      field.finishColor(color);
    }
    if (glows.bytes.isEmpty) return buffers;
    glows.bytes.copyTo(maps[0], view, 0, chunk);
    field.shine(maps[0]);
    return buffers;
  }

  /** Returns how many are in sight. */
  private aimLamps(clock: { time: number }, rules: LightRules, hasWalls: boolean): number {
    const { lamps, view, bounds, origin } = this;
    let count = 0;
    bounds.set(view.left, view.top, view.width, view.height);
    for (let i = 0; i < lamps.length; i++) {
      if (!lamps[i].aim(view, clock, rules)) continue;
      this.inSight[count++] = lamps[i];
      if (!hasWalls) continue;
      const { beam } = lamps[i];
      beam.hang(this);
      bounds.include(origin.set(beam.originX, beam.originY, 1, 1));
    }
    bounds.set(bounds.left - 1, bounds.top - 1, bounds.width + 2, bounds.height + 2);
    return count;
  }

  private buffersFor(rules: LightRules): ViewBuffers {
    const { view, bounds, buffers } = this;
    const { width, height } = buffers?.size ?? view;
    if (buffers && view.width <= width && view.height <= height)
      if (bounds.width <= buffers.floor.width && bounds.height <= buffers.floor.height) {
        buffers.workspace.enter();
        return buffers;
      }
    this.release();
    const size = { width: Math.max(width, view.width), height: Math.max(height, view.height) };
    const wallsSize = {
      width: Math.max(size.width, bounds.width) + 2 * MARGIN,
      height: Math.max(size.height, bounds.height) + 2 * MARGIN,
    };
    this.buffers = new ViewBuffers(size, wallsSize, rules);
    this.wallPlane = { floor: this.buffers.floor, bounds, version: 0 };
    return this.buffers;
  }

  private placeWalls({ floor, chunk }: ViewBuffers): Surroundings['walls'] {
    const { casters, bounds, wallPlane } = this;
    this.walls.bytes.copyTo(floor, bounds, 255, chunk);
    for (let i = 0; i < casters.length; i++) stand(casters[i], floor, bounds);
    if (wallPlane) wallPlane.version = (wallPlane.version + 1) & 0xffffff;
    return wallPlane;
  }
}

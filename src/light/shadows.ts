import { Box } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import type { Size } from '../pixels/types.ts';
import { type Beam, WIDEST_FAN } from './beam.ts';
import { KeptShadow, type WorldLamp } from './lit-world.ts';
import { FLOOR, type WallPlane } from './wall-plane.ts';

/** The shadows of still lamps take up to this many bytes. */
const MOST_KEPT = 48_000_000;
/** A kept shadow has room to grow by this much, as a lamp that flickers does. */
const ROOM = 1.5;
/** The kernels write whole vectors past the end of a row. */
const SLACK = 16;

const holds = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right && inner.bottom <= outer.bottom;

export class Shadows {
  /** The rays that were walked last. A lamp that uses its kept shadow walks none. */
  readonly rays: Block;
  private readonly workspace: Workspace;
  private readonly depth: number;
  private readonly edges: Block;
  private readonly offsets: Block;
  /** For any lamp that moves. */
  private readonly passing = new KeptShadow();
  private readonly needed = new Box();
  private readonly walked = new Box();
  private bytesKept = 0;

  constructor(workspace: Workspace, { width, height }: Size, depth: number) {
    this.workspace = workspace;
    this.depth = depth;
    this.rays = workspace.allocate(WIDEST_FAN * 16);
    this.edges = workspace.allocate((WIDEST_FAN + 1) * 8);
    this.offsets = workspace.allocate((width + 2 + SLACK) * 4);
    this.passing.limits = workspace.allocate((width + 2 + SLACK) * (height + 2));
  }

  /**
   * Takes the shadows out of a lamp's pool, which covers `area` of the world. Its rays also reach `feet`. Says whether
   * any of them meets a wall.
   */
  cast(pool: number, area: Box, feet: Box, { beam, picture, shadow: own }: WorldLamp, walls: WallPlane): boolean {
    const { originX: x, originY: y, reachX, reachY, lift } = beam;
    const { left, top, width, height } = area;
    const farthest = picture ? reachX + reachY : 2 + (Math.sqrt(reachX * reachX + reachY * reachY) | 0);
    const steps = farthest + Math.abs(x - beam.x) + Math.abs(y - beam.y - lift) + lift;
    if (area.empty) return this.walk(beam, feet, feet, steps, walls);
    // A wall's face is lit if the floor beside it is, so one more pixel is needed all round.
    this.needed.set(left - 1, top - 1, width + 2, height + 2);
    const shadow = own && feet.empty && !beam.carrier && this.isStill(own, beam, walls) ? own : this.passing;
    if (shadow !== own || steps > shadow.steps || beam.fan !== shadow.fan || !holds(shadow.area, this.needed))
      this.trace(shadow, beam, feet, steps, walls);
    if (!shadow.meetsWall) return false;
    const pitch = shadow.area.width + SLACK;
    const limits = (shadow.limits as Block).address + (top - shadow.area.top) * pitch + left - shadow.area.left;
    lightKernels().limitPool(
      pool,
      width,
      height,
      x - left,
      y - top,
      limits,
      pitch,
      walls.at(FLOOR, left, top),
      walls.stride,
    );
    return true;
  }

  /** Whether the lamp and the walls are as they were in the last frame, and there is room to keep its shadow. */
  private isStill(own: KeptShadow, { originX, originY }: Beam, { version }: WallPlane): boolean {
    if (own.x !== originX || own.y !== originY || own.version !== version) {
      own.x = originX;
      own.y = originY;
      own.version = version;
      own.steps = 0;
      return false;
    }
    const size = (this.needed.width + SLACK) * this.needed.height;
    if (size <= (own.limits?.size ?? 0)) return true;
    if (this.bytesKept + size * ROOM > MOST_KEPT) return false;
    own.limits = this.workspace.allocate(Math.ceil(size * ROOM));
    own.steps = 0;
    this.bytesKept += own.limits.size;
    return true;
  }

  /** Walks the rays as far as two parts of the world need. */
  private walk({ originX: x, originY: y, fan }: Beam, one: Box, other: Box, steps: number, walls: WallPlane): boolean {
    const { walked } = this;
    const { box } = walls;
    walked.set(x, y, 1, 1).include(one);
    walked.include(other);
    const { left, top, width, height } = walked.clip(box.left, box.top, box.width, box.height);
    return (
      !walked.empty &&
      lightKernels().walkRays(
        this.rays.address,
        fan,
        walls.at(FLOOR, left, top),
        walls.stride,
        width,
        height,
        x - left,
        y - top,
        Math.min(fan, steps),
        this.edges.address,
      )
    );
  }

  private trace(shadow: KeptShadow, beam: Beam, feet: Box, steps: number, walls: WallPlane): void {
    const { left, top, width, height } = this.needed;
    shadow.area.set(left, top, width, height);
    shadow.fan = beam.fan;
    shadow.steps = steps;
    shadow.meetsWall = this.walk(beam, this.needed, feet, steps, walls);
    if (!shadow.meetsWall) return;
    lightKernels().traceLimits(
      (shadow.limits as Block).address,
      width + SLACK,
      walls.at(FLOOR, left, top),
      walls.stride,
      width,
      height,
      beam.originX - left,
      beam.originY - top,
      this.rays.address,
      beam.fan,
      steps,
      this.depth,
      this.offsets.address,
    );
  }
}

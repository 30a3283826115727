import { Box, type Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import type { Size } from '../pixels/types.ts';
import { type Beam, WIDEST_FAN } from './beam.ts';

/** The shadows of still lamps take up to this many bytes. */
const MOST_KEPT = 48_000_000;
/** A kept shadow has room to grow by this much, as a lamp that flickers does. */
const ROOM = 1.5;
/** The kernels write whole vectors past the end of a row. */
const SLACK = 16;

/** The walls of a part of the world. Beyond it there are none. */
export interface WallPlane {
  /** 255 where there is no wall, and 0 where there is. */
  readonly floor: Plane;
  /** The part of the world that starts at its top left. It has the view, and a pixel more on every side. */
  readonly bounds: Box;
  /** It changes whenever the walls do. */
  readonly version: number;
}

/** The most light that reaches each pixel round a lamp. It holds until the lamp moves or grows, or the walls change. */
export class KeptShadow {
  limits?: Block = undefined;
  /** The part of the world that they cover, and what they were worked out for. */
  readonly area = new Box();
  x = 0;
  y = 0;
  fan = 0;
  steps = 0;
  version = -1;
  meetsWall = false;
}

const holds = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right && inner.bottom <= outer.bottom;

export class Shadows {
  private readonly workspace: Workspace;
  private readonly depth: number;
  private readonly rays: Block;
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

  /** Takes the shadows out of a lamp's pool, which covers `area` of the world. */
  cast(pool: number, area: Box, beam: Beam, walls: WallPlane, isRound: boolean, own?: KeptShadow): void {
    const { originX: x, originY: y, reachX, reachY } = beam;
    const { left, top, width, height } = area;
    const farthest = isRound ? 2 + (Math.sqrt(reachX * reachX + reachY * reachY) | 0) : reachX + reachY;
    const steps = farthest + Math.abs(x - beam.x) + Math.abs(y - beam.y);
    // A wall's face goes by the floor beside it.
    this.needed.set(left - 1, top - 1, width + 2, height + 2);
    const shadow = own && this.isStill(own, beam, walls) ? own : this.passing;
    if (shadow !== own || steps > shadow.steps || beam.fan !== shadow.fan || !holds(shadow.area, this.needed))
      this.trace(shadow, beam, steps, walls);
    if (!shadow.meetsWall) return;
    const { floor, bounds } = walls;
    const pitch = shadow.area.width + SLACK;
    const limits = (shadow.limits as Block).address + (top - shadow.area.top) * pitch + left - shadow.area.left;
    const ground = floor.at(left - bounds.left, top - bounds.top);
    kernels().limitPool(pool, width, height, x - left, y - top, limits, pitch, ground, floor.stride);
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

  private trace(shadow: KeptShadow, beam: Beam, steps: number, { floor, bounds }: WallPlane): void {
    const { originX: x, originY: y, fan } = beam;
    const { walked, needed, rays } = this;
    const { left, top, width, height } = needed;
    shadow.area.set(left, top, width, height);
    shadow.fan = fan;
    shadow.steps = steps;
    walked.set(x, y, 1, 1).include(needed);
    walked.clip(bounds.left, bounds.top, bounds.width, bounds.height);
    shadow.meetsWall = kernels().walkRays(
      rays.address,
      fan,
      floor.at(walked.left - bounds.left, walked.top - bounds.top),
      floor.stride,
      walked.width,
      walked.height,
      x - walked.left,
      y - walked.top,
      Math.min(fan, steps),
      this.edges.address,
    );
    if (!shadow.meetsWall) return;
    kernels().traceLimits(
      (shadow.limits as Block).address,
      width + SLACK,
      floor.at(left - bounds.left, top - bounds.top),
      floor.stride,
      width,
      height,
      x - left,
      y - top,
      rays.address,
      fan,
      steps,
      this.depth,
      this.offsets.address,
    );
  }
}

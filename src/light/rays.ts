import { Box, type Plane } from '../kernels/plane.ts';
import { kernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import type { Beam } from './beam.ts';

/** The walls of a part of the world. Beyond it there are none. */
export interface WallPlane {
  /** 255 where there is no wall, and 0 where there is. */
  readonly floor: Plane;
  /** The part of the world that starts at its top left. It has the view, and a pixel more on every side. */
  readonly bounds: Box;
  /** It changes whenever the walls do. */
  readonly version: number;
}

/** Where each ray of a lamp meets a wall. They are walked again only if the lamp moves or grows, or the walls change. */
export class Rays {
  readonly widestFan: number;
  private readonly block: Block;
  /** What they were walked for. */
  private readonly walked = new Box();
  private readonly needed = new Box();
  private x = 0;
  private y = 0;
  private fan = 0;
  private steps = 0;
  private version = -1;
  private nearest = 0;

  constructor(workspace: Workspace, widestFan: number) {
    this.widestFan = widestFan;
    this.block = workspace.allocate(widestFan * 16);
  }

  /** Takes the shadows out of the lamp's pool, which covers `area` of the world. */
  castShadows(pool: number, area: Box, beam: Beam, walls: WallPlane, depth: number, isRound: boolean): void {
    const { floor, bounds } = walls;
    const { left, top, width, height } = area;
    this.walk(area, beam, walls, isRound);
    const { x, y, fan, nearest, block } = this;
    if (nearest > this.steps) return;
    const corner = floor.at(left - bounds.left, top - bounds.top);
    kernels().limitByWalls(
      pool,
      width,
      height,
      x - left,
      y - top,
      corner,
      floor.stride,
      block.address,
      fan,
      nearest,
      depth,
    );
  }

  private walk(area: Box, beam: Beam, { floor, bounds, version }: WallPlane, isRound: boolean): void {
    const { walked, needed } = this;
    const { originX: x, originY: y, fan } = beam;
    const hung = Math.abs(x - beam.x) + Math.abs(y - beam.y);
    const farthest = isRound ? 2 + (Math.sqrt(beam.reachX ** 2 + beam.reachY ** 2) | 0) : beam.reachX + beam.reachY;
    const steps = Math.min(fan, hung + farthest);
    needed.set(x, y, 1, 1).include(area);
    needed.set(needed.left - 1, needed.top - 1, needed.width + 2, needed.height + 2);
    needed.clip(bounds.left, bounds.top, bounds.width, bounds.height);
    const isSame = x === this.x && y === this.y && fan === this.fan && version === this.version && steps <= this.steps;
    const { left, top, right, bottom, width, height } = needed;
    if (isSame && left >= walked.left && top >= walked.top && right <= walked.right && bottom <= walked.bottom) return;
    const corner = floor.at(left - bounds.left, top - bounds.top);
    this.nearest = kernels().walkRays(
      this.block.address,
      fan,
      corner,
      floor.stride,
      width,
      height,
      x - left,
      y - top,
      steps,
    );
    walked.set(left, top, width, height);
    this.x = x;
    this.y = y;
    this.fan = fan;
    this.steps = steps;
    this.version = version;
  }
}

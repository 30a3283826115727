import { SMOOTH_RAY_BYTES } from '../../../kernels/constants.ts';
import { Box, Plane } from '../../../kernels/plane.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import type { Block } from '../../../kernels/workspace.ts';
import type { LampState } from '../../../light/lamp-state.ts';
import { sequence } from '../../../pixels/math.ts';
import type { Context } from '../../context.ts';
import type { Walls } from './walls.ts';

/** The lamps' kept shadows take up to this many bytes. Any further lamps share one plane. */
const MOST_KEPT = 48_000_000;

/** What a lamp reaches, and what that was worked out for. */
class Shadow {
  readonly plane: Plane;
  x = 0;
  y = 0;
  radius = 0;
  version = -1;

  constructor(context: Context) {
    this.plane = new Plane(context.workspace, context);
  }
}

/** The lamps' shadows. Each is kept until its lamp moves or grows, or the walls change. */
export class Shadows {
  readonly walls: Walls;
  private readonly depth: number;
  private readonly kept: readonly Shadow[];
  private readonly scratch: Block;
  private readonly area = new Box();
  private readonly origin = { x: 0, y: 0 };

  constructor(context: Context, walls: Walls, depth: number, lamps: number) {
    const planes = Math.min(lamps, Math.ceil(MOST_KEPT / (context.width * context.height)));
    this.walls = walls;
    this.depth = depth;
    this.kept = sequence(planes).map(() => new Shadow(context));
    this.scratch = context.workspace.allocate(2 * SMOOTH_RAY_BYTES);
  }

  /** 255 where the lamp's light gets to. */
  of(lamp: number, state: LampState): Plane {
    const { area, origin, walls } = this;
    const { floor, version } = walls;
    const { x, y, radius } = state;
    const shadow = this.kept[Math.min(lamp, this.kept.length - 1)];
    const { plane } = shadow;
    if (shadow.x === x && shadow.y === y && shadow.radius >= radius && shadow.version === version) return plane;
    shadow.x = x;
    shadow.y = y;
    shadow.radius = radius;
    shadow.version = version;
    area.set(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1).clip(0, 0, floor.width, floor.height);
    this.findOrigin(x, y);
    if (origin.x !== x || origin.y !== y) {
      area.left = Math.min(area.left, origin.x);
      area.top = Math.min(area.top, origin.y);
      area.right = Math.max(area.right, origin.x + 1);
      area.bottom = Math.max(area.bottom, origin.y + 1);
    }
    const { left, top, width, height } = area;
    smoothKernels().traceShadows(
      plane.at(left, top),
      floor.at(left, top),
      this.scratch.address,
      floor.stride,
      width,
      height,
      origin.x - left,
      origin.y - top,
      this.depth,
    );
    return plane;
  }

  /** A lamp inside a wall hangs on it, and shines from the nearest floor. */
  private findOrigin(x: number, y: number): void {
    const { origin } = this;
    const { bytes, width, height } = this.walls.floor;
    origin.x = x;
    origin.y = y;
    if (x < 0 || y < 0 || x >= width || y >= height || bytes[y * width + x]) return;
    let least = width * width + height * height;
    for (let ring = 1; ring * ring < least; ring++) {
      for (let row = Math.min(height - 1, y + ring); row >= Math.max(0, y - ring); row--) {
        const step = Math.abs(row - y) === ring ? 1 : ring * 2;
        for (let column = x - ring; column <= x + ring; column += step) {
          const distance = (column - x) * (column - x) + (row - y) * (row - y);
          if (column < 0 || column >= width || !bytes[row * width + column] || distance >= least) continue;
          least = distance;
          origin.x = column;
          origin.y = row;
        }
      }
    }
  }
}

import { Box, Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { WallPlane } from '../../light/shadows.ts';
import type { Moment } from '../../options/time.ts';
import type { Context } from '../context.ts';
import type { Walls } from './walls.ts';

/** A scene's walls as flat light takes them: those on the canvas, and those of a picture that is larger than it. */
export class WorldWalls implements WallPlane {
  readonly bounds = new Box();
  readonly floor: Plane;
  version = -1;
  private readonly walls: Walls;
  private readonly overhangs: boolean;

  constructor({ workspace, width, height, picture }: Context, walls: Walls) {
    const { bounds } = this;
    bounds.set(0, 0, width, height);
    if (picture) bounds.include(new Box().set(picture.x, picture.y, picture.art.width, picture.art.height));
    this.overhangs = bounds.width > width || bounds.height > height;
    bounds.set(bounds.left - 1, bounds.top - 1, bounds.width + 2, bounds.height + 2);
    this.walls = walls;
    this.floor = new Plane(workspace, bounds);
    this.floor.bytes.fill(255);
  }

  update(moment: Moment): void {
    const { floor, bounds, walls } = this;
    if (this.version === walls.version) return;
    this.version = walls.version;
    const { bytes, stride } = floor;
    for (let y = 0; this.overhangs && y < floor.height; y++)
      for (let x = 0; x < floor.width; x++)
        bytes[y * stride + x] = walls.isMapped(bounds.left + x, bounds.top + y, moment) ? 0 : 255;
    const { width, height } = walls.floor;
    kernels().copyRectangle(floor.at(-bounds.left, -bounds.top), stride, walls.floor.at(0, 0), width, width, height, 0);
  }

  has(x: number, y: number): boolean {
    const { left, top, right, bottom } = this.bounds;
    if (x < left || y < top || x >= right || y >= bottom) return false;
    return this.floor.bytes[(y - top) * this.floor.stride + x - left] === 0;
  }
}

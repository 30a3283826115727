import type { Box } from '../kernels/plane.ts';
import { lightKernels } from '../kernels/wasm.ts';
import type { Block, Workspace } from '../kernels/workspace.ts';
import type { Size } from '../pixels/types.ts';
import type { Beam } from './beam.ts';
import { DEPTHS, EDGES, HEIGHTS, type Surfaces } from './surfaces.ts';
import { FLOOR, OWNERS, type WallPlane } from './wall-plane.ts';

/** The numbers in `Lamp` of assembly/standing.ts. */
const RECORD_SIZE = 15;

/** Draws a lamp's light on what stands, with the kernels. */
export class StandingLight {
  private readonly feet: Block;
  private readonly record: Block;
  private readonly numbers = new Int32Array(RECORD_SIZE);
  private readonly numberBytes = new Uint8Array(this.numbers.buffer);

  constructor(workspace: Workspace, { width, height }: Size) {
    this.feet = workspace.allocate((width + 15) * height * 4);
    this.record = workspace.allocate(RECORD_SIZE * 4);
  }

  /** Finds what reaches the feet of all that stands in `area`. `rays` and `picture` are addresses, or 0. */
  readFeet(
    area: Box,
    beam: Beam,
    surfaces: Surfaces,
    walls: WallPlane | undefined,
    rays: number,
    picture: number,
  ): void {
    const { left, top, width, height } = area;
    this.describe(beam, left, top);
    lightKernels().readFeet(
      this.feet.address,
      width,
      height,
      this.record.address,
      surfaces.at(EDGES, left, top),
      surfaces.at(HEIGHTS, left, top),
      surfaces.at(DEPTHS, left, top),
      surfaces.stride,
      rays,
      walls?.at(FLOOR, left, top) ?? 0,
      walls?.at(OWNERS, left, top) ?? 0,
      walls?.stride ?? 0,
      picture,
    );
  }

  /** Then puts that light in the pool, which covers the same area. */
  draw(pool: number, area: Box, beam: Beam, surfaces: Surfaces, grain: number): void {
    const { left, top, width, height } = area;
    lightKernels().lightStanding(
      pool,
      width,
      height,
      this.feet.address,
      surfaces.at(EDGES, left, top),
      surfaces.at(HEIGHTS, left, top),
      surfaces.stride,
      beam.lift,
      beam.reachX,
      beam.scaleX,
      beam.gain,
      beam.top,
      beam.seam,
      left + top,
      beam.fray,
      grain,
      left + beam.grainX,
      top + beam.grainY,
      beam.streak,
    );
  }

  private describe(beam: Beam, left: number, top: number): void {
    const { numbers } = this;
    numbers[0] = beam.x - left;
    numbers[1] = beam.y + beam.lift - top;
    numbers[2] = beam.reachY;
    numbers[3] = beam.scaleX;
    numbers[4] = beam.scaleY;
    numbers[5] = beam.cone;
    numbers[6] = beam.leftX;
    numbers[7] = beam.leftY;
    numbers[8] = beam.rightX;
    numbers[9] = beam.rightY;
    numbers[10] = beam.blur;
    numbers[11] = beam.originX - left;
    numbers[12] = beam.originY - top;
    numbers[13] = beam.fan;
    numbers[14] = top;
    this.record.bytes.set(this.numberBytes);
  }
}

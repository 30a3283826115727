import { Box, Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Block } from '../../kernels/workspace.ts';
import type { Moment } from '../../options/time.ts';
import { blue, green, red } from '../../pixels/rgba.ts';
import type { Context } from '../context.ts';
import type { Lamp, LampState } from './lamp.ts';
import type { Relief } from './relief.ts';
import { BRIGHTEST, FULL, type Tint, tintCube } from './tints.ts';

/** How high a lamp hangs, as a share of its radius. Low light rakes across the relief. */
const HEIGHT = 0.4;

/** The sum of a frame's lamps: one plane of levels, or one for each of red, green and blue. */
export class LightField {
  /** 255 where the picture's relief shows. */
  readonly exposed?: Plane;
  private readonly context: Context;
  private readonly sums: readonly Plane[];
  private readonly beam: Plane;
  private readonly shaded: Plane;
  private readonly highlight: Plane;
  private readonly cube?: Block;
  private readonly area = new Box();

  constructor(context: Context, tints: readonly Tint[], hasRelief: boolean) {
    const plane = (): Plane => new Plane(context.workspace, context);
    this.context = context;
    this.beam = plane();
    this.shaded = hasRelief ? plane() : this.beam;
    this.highlight = hasRelief ? plane() : this.beam;
    this.exposed = hasRelief ? plane() : undefined;
    this.sums = tints.length > 1 ? [plane(), plane(), plane()] : [plane()];
    this.cube = tints.length > 1 ? context.workspace.store(tintCube(tints, context.dither)) : undefined;
  }

  clear(level: number): void {
    for (let i = 0; i < this.sums.length; i++) this.sums[i].bytes.fill(level);
  }

  add(lamp: Lamp, state: LampState, relief: Relief | undefined, moment: Moment): void {
    const { area, beam, shaded, highlight, exposed } = this;
    const { x, y, radius } = state;
    area
      .set(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1)
      .clip(0, 0, this.context.width, this.context.height);
    if (area.empty || radius <= 0 || state.strength <= 0) return;
    const { left, top, width, height } = area;
    if (lamp.beam) this.stretchBeam(lamp.beam.at(moment), state);
    else kernels().beam(beam.at(left, top), beam.stride, width, height, x - left, y - top, radius);
    const mask = lamp.mask ? lamp.mask.at(moment).at(left, top) : 0;
    if (!relief || !exposed) {
      this.accumulate(beam, mask, lamp, state, FULL);
      return;
    }
    kernels().relief(
      shaded.at(left, top),
      highlight.at(left, top),
      beam.at(left, top),
      relief.x.at(moment).at(left, top),
      relief.y.at(moment).at(left, top),
      exposed.at(left, top),
      beam.stride,
      width,
      height,
      x - left,
      y - top,
      Math.ceil(radius * HEIGHT),
      Math.round(state.shine * 256),
    );
    this.accumulate(shaded, mask, lamp, state, FULL);
    this.accumulate(highlight, mask, lamp, state, BRIGHTEST);
  }

  /** The table row for each pixel. */
  rows(): Plane {
    const { sums, cube } = this;
    if (cube)
      kernels().mixTints(
        sums[0].at(0, 0),
        sums[1].at(0, 0),
        sums[2].at(0, 0),
        sums[0].width,
        sums[0].height,
        cube.address,
      );
    return sums[0];
  }

  private accumulate(light: Plane, mask: number, { color }: Lamp, state: LampState, limit: number): void {
    const { left, top, width, height } = this.area;
    const peak = Math.max(red(color), green(color), blue(color));
    for (let i = 0; i < this.sums.length; i++) {
      const channel = this.cube ? (color >>> (i * 8)) & 255 : peak;
      const weight = Math.min(255, Math.round((FULL * Math.round(state.strength * 256) * channel) / (256 * 255)));
      if (weight)
        kernels().addLight(
          this.sums[i].at(left, top),
          light.at(left, top),
          mask,
          light.stride,
          width,
          height,
          weight,
          limit,
        );
    }
  }

  private stretchBeam(shape: Plane, { x, y, radius }: LampState): void {
    const { left, top, right, bottom } = this.area;
    const source = shape.bytes;
    const target = this.beam.bytes;
    const step = Math.ceil(Math.max(shape.width, shape.height) / 2) / radius;
    for (let row = top; row < bottom; row++) {
      const v = Math.floor((row - y + 0.5) * step) + (shape.height >> 1);
      for (let column = left; column < right; column++) {
        const u = Math.floor((column - x + 0.5) * step) + (shape.width >> 1);
        const inside = u >= 0 && v >= 0 && u < shape.width && v < shape.height;
        target[row * this.beam.stride + column] = inside ? source[v * shape.width + u] : 0;
      }
    }
  }
}

import { Box, Plane } from '../../../kernels/plane.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import { LampState } from '../../../light/lamp-state.ts';
import type { Moment } from '../../../options/time.ts';
import type { AnimatedPlane } from '../../animated-plane.ts';
import type { Context } from '../../context.ts';
import type { Lamp } from '../lamp.ts';
import type { Relief } from '../relief.ts';
import type { Shadows } from './shadows.ts';

/** The kernels take fractions in this many parts. */
export const WHOLE = 65_536;
/** How high a lamp hangs, as a share of its radius. Low light rakes across the relief. */
const HEIGHT = 0.4;
/** A cone's edges fade over this share of its half width, and over at most this many radians. */
const CONE_BLUR = 0.45;
const WIDEST_BLUR = 0.25;
const RADIANS = Math.PI / 180;

export interface SmoothLamp extends Lamp {
  /** Levels for the whole canvas, in place of any beam. Nothing shades them. */
  readonly spill?: AnimatedPlane;
}

/** What shapes every lamp's light. */
export interface Surroundings {
  readonly shadows?: Shadows;
  readonly relief?: Relief;
  /** 255 where the picture's relief shows. */
  readonly exposed?: Plane;
}

/** Works out one lamp's light at a time: its beam, less what the cone and the walls keep out, on the relief. */
export class Beams {
  readonly lamps: readonly SmoothLamp[];
  /** Of the lamp drawn last. Its planes hold only within its area. */
  readonly area = new Box();
  private light: Plane;
  private highlight?: Plane;
  private mask?: Plane;
  private readonly around: Surroundings;
  private readonly states: readonly LampState[];
  private readonly beam: Plane;
  private readonly scratch: Plane;
  private readonly glints?: Plane;

  constructor(context: Context, lamps: readonly SmoothLamp[], around: Surroundings) {
    this.lamps = lamps;
    this.around = around;
    this.states = lamps.map(() => new LampState());
    this.beam = new Plane(context.workspace, context);
    this.scratch = new Plane(context.workspace, context);
    this.glints = around.exposed && new Plane(context.workspace, context);
    this.light = this.beam;
  }

  /** Draws a lamp, and returns its state if it gives any light. */
  draw(index: number, moment: Moment): LampState | undefined {
    const { area, beam, around } = this;
    const lamp = this.lamps[index];
    const state = this.states[index];
    lamp.aim(state, moment);
    const { x, y, radius } = state;
    this.mask = lamp.mask?.at(moment);
    this.highlight = undefined;
    this.light = lamp.spill ? lamp.spill.at(moment) : beam;
    area.set(0, 0, beam.width, beam.height);
    if (lamp.spill) return state;
    area.clip(x - radius, y - radius, radius * 2 + 1, radius * 2 + 1);
    if (area.empty || radius <= 0 || state.strength <= 0) return undefined;

    const { left, top, width, height } = area;
    if (lamp.beam) this.stretch(lamp.beam.at(moment), state);
    else
      smoothKernels().beam(
        beam.at(left, top),
        beam.stride,
        width,
        height,
        x - left,
        y - top,
        radius,
        Math.max(1, Math.round(radius * (1 - state.squash))) | 0,
      );
    if (state.cone < 360) this.dim(this.cone(state));
    if (around.shadows) this.dim(around.shadows.of(index, state));
    this.shadeRelief(lamp.relief ?? around.relief, state, moment);
    return state;
  }

  /** Adds `weight` 256ths of the lamp drawn last to `sum`, which this does not take past `limit`. */
  addLight(sum: Plane, weight: number, limit: number): void {
    this.add(sum, this.light, weight, limit);
  }

  addHighlight(sum: Plane, weight: number, limit: number): void {
    if (this.highlight) this.add(sum, this.highlight, weight, limit);
  }

  private add(sum: Plane, light: Plane, weight: number, limit: number): void {
    const { left, top, width, height } = this.area;
    const mask = this.mask ? this.mask.at(left, top) : 0;
    if (weight)
      smoothKernels().addLight(sum.at(left, top), light.at(left, top), mask, sum.stride, width, height, weight, limit);
  }

  private dim(shares: Plane): void {
    const { left, top, width, height } = this.area;
    smoothKernels().dim(this.beam.at(left, top), shares.at(left, top), shares.stride, width, height);
  }

  private cone({ x, y, cone, angle }: LampState): Plane {
    const { left, top, width, height } = this.area;
    const half = (Math.max(0, cone) / 2) * RADIANS;
    const way = angle * RADIANS;
    smoothKernels().cone(
      this.scratch.at(left, top),
      this.scratch.stride,
      width,
      height,
      x - left,
      y - top,
      Math.round(Math.sin(way) * WHOLE) | 0,
      Math.round(-Math.cos(way) * WHOLE) | 0,
      Math.round(Math.sin(half) * WHOLE) | 0,
      Math.round(Math.cos(half) * WHOLE) | 0,
      Math.round(Math.min(half * CONE_BLUR, WIDEST_BLUR) * WHOLE) | 0,
    );
    return this.scratch;
  }

  private shadeRelief(relief: Relief | undefined, state: LampState, moment: Moment): void {
    const { beam, scratch, glints } = this;
    const { exposed } = this.around;
    if (!relief || !exposed || !glints) return;
    const { left, top, width, height } = this.area;
    smoothKernels().relief(
      scratch.at(left, top),
      glints.at(left, top),
      beam.at(left, top),
      relief.x.at(moment).at(left, top),
      relief.y.at(moment).at(left, top),
      exposed.at(left, top),
      beam.stride,
      width,
      height,
      state.x - left,
      state.y - top,
      Math.ceil(state.radius * HEIGHT),
      Math.round(state.shine * 256),
    );
    this.light = scratch;
    this.highlight = glints;
  }

  private stretch(shape: Plane, { x, y, radius, squash }: LampState): void {
    const { left, top, right, bottom } = this.area;
    const source = shape.bytes;
    const target = this.beam.bytes;
    const step = Math.ceil(Math.max(shape.width, shape.height) / 2) / radius;
    for (let row = top; row < bottom; row++) {
      const v = Math.floor(((row - y + 0.5) * step) / (1 - squash)) + (shape.height >> 1);
      for (let column = left; column < right; column++) {
        const u = Math.floor((column - x + 0.5) * step) + (shape.width >> 1);
        const inside = u >= 0 && v >= 0 && u < shape.width && v < shape.height;
        target[row * this.beam.stride + column] = inside ? source[v * shape.width + u] : 0;
      }
    }
  }
}

// The steady heat at the foot of the tongues, which joins them to one another and to their fuel.

import { Box, Plane } from '../../../kernels/plane.ts';
import { kernels } from '../../../kernels/wasm.ts';
import type { Moment } from '../../../options/time.ts';
import { FAR, STEP, spreadDistances } from '../../../pixels/distances.ts';
import { clamp } from '../../../pixels/math.ts';
import type { Context } from '../../../render/context.ts';
import { type FlameHeat, FULL_HEAT, OUTLINE_HEAT } from '../../../render/particles/flame-heat.ts';
import type { Flight } from '../../../render/particles/flight.ts';
import { BORDER } from '../../../render/particles/level-plane.ts';
import { LEAST_COVERAGE } from '../../../render/particles/roots.ts';
import type { Shape } from '../../../render/particles/shape.ts';
import type { SourceBirths } from '../../../render/particles/source-births.ts';

/** A wall is unbroken up to this share of its height, and this hot at its foot. */
const FLOOR_HEIGHT = 0.24;
const FLOOR_HEAT = 0.66;

/** Fills the rows of the upright plane that lie along an edge, which is `depth` below its origin. */
export function addFloor({ upright, originY }: FlameHeat, depth: number, flight: Flight, { now }: SourceBirths): void {
  const { plane } = upright;
  const floor = originY + depth;
  const rows = flight.height * now.power * FLOOR_HEIGHT;
  if (rows <= 0) return;
  let y = floor + BORDER;
  for (; y >= 0; y--) {
    const heat = OUTLINE_HEAT + FULL_HEAT * FLOOR_HEAT * (1 - Math.max(0, floor - y) / rows);
    if (heat <= 0) break;
    plane.bytes.fill(heat | 0, y * plane.stride, y * plane.stride + plane.width);
  }
  upright.touch(0, y, plane.width, floor + BORDER + 1);
}

export interface GlowStyle {
  /** How far the outline stands out from the shape. */
  readonly rim: number;
  /** The distance over which heat rises from the outline to a core's, and the share of that at which it stops. */
  readonly unit: number;
  readonly hottest: number;
}

/** Heat by depth in a shape. */
export class ShapeGlow {
  private readonly shape: Shape;
  private readonly style: GlowStyle;
  private readonly padding: number;
  private readonly plane: Plane;
  private readonly outside: Int16Array;
  private readonly inside: Int16Array;
  private readonly area = new Box();
  private version = -1;

  constructor({ workspace }: Context, shape: Shape, style: GlowStyle) {
    this.shape = shape;
    this.style = style;
    this.padding = Math.ceil(style.rim + (style.unit * OUTLINE_HEAT) / FULL_HEAT) + 2;
    const size = { width: shape.art.width + 2 * this.padding, height: shape.art.height + 2 * this.padding };
    this.plane = Plane.padded(workspace, size);
    this.outside = new Int16Array(size.width * size.height);
    this.inside = new Int16Array(size.width * size.height);
  }

  add({ levels }: FlameHeat, { now }: SourceBirths, moment: Moment): void {
    const { shape, plane, area } = this;
    shape.load(shape.poseAt(moment));
    if (this.version !== shape.version) this.measure();
    const x = now.left - levels.left - this.padding;
    const y = now.top - levels.top - this.padding;
    area.set(x, y, plane.width, plane.height).clip(0, 0, levels.plane.width, levels.plane.height);
    if (area.empty || now.power === 0) return;
    levels.touch(area.left, area.top, area.right, area.bottom);
    const cooling = ((1 - now.power) * FULL_HEAT * this.style.hottest * 1.2) | 0;
    const source = plane.at(area.left - x, area.top - y);
    kernels().addHeat(
      levels.plane.at(area.left, area.top),
      levels.plane.stride,
      source,
      plane.stride,
      area.width,
      area.height,
      cooling,
    );
  }

  private measure(): void {
    const { outside, inside, padding, plane, style } = this;
    const { width, height, data } = this.shape.bitmap;
    outside.fill(FAR);
    inside.fill(0);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (data[y * width + x] < LEAST_COVERAGE) continue;
        outside[(y + padding) * plane.width + x + padding] = 0;
        inside[(y + padding) * plane.width + x + padding] = FAR;
      }
    }
    spreadDistances(outside, plane.width);
    spreadDistances(inside, plane.width);
    const { bytes } = plane;
    for (let y = 0, i = 0; y < plane.height; y++) {
      for (let x = 0; x < plane.width; x++, i++) {
        const depth = (inside[i] ? inside[i] / STEP - 0.5 : 0.5 - outside[i] / STEP) + style.rim;
        bytes[y * plane.stride + x] = clamp(
          OUTLINE_HEAT + FULL_HEAT * Math.min(depth / style.unit, style.hottest),
          0,
          255,
        );
      }
    }
    this.version = this.shape.version;
  }
}

// The steady heat at the foot of the tongues, which joins them to one another and to their fuel.

import { FULL_HEAT, OUTLINE_HEAT } from '../../kernels/constants.ts';
import { Box, Plane } from '../../kernels/plane.ts';
import { kernels } from '../../kernels/wasm.ts';
import type { Moment } from '../../options/time.ts';
import { FAR, STEP, spreadDistances } from '../../pixels/distances.ts';
import { clamp } from '../../pixels/math.ts';
import type { Context } from '../context.ts';
import { LEAST_COVERAGE } from '../particles/roots.ts';
import type { Shape } from '../particles/shape.ts';
import type { SourceBirths } from '../particles/source-births.ts';
import type { FlameHeat } from './flame-heat.ts';

export interface GlowStyle {
  /** How far the outline stands out from the shape. */
  readonly rim: number;
  /** The distance over which heat rises from the outline to a core's, and the share of that at which it stops. */
  readonly unit: number;
  readonly hottest: number;
  /** Parts of the shape that are deeper than this do not glow at all, not even at their edges. */
  readonly deepest?: number;
  /** Nothing glows under the shape, where a steady rim would be a bar that joins its feet. */
  readonly isDarkBelow?: boolean;
}

/** Heat by depth in a shape. */
export class ShapeGlow {
  private readonly shape: Shape;
  private readonly style: GlowStyle;
  private readonly padding: number;
  private readonly plane: Plane;
  private readonly outside: Int16Array;
  private readonly inside: Int16Array;
  private readonly fromDeep: Int16Array;
  /** The shape's lowest row in each column. */
  private readonly lowest: Int16Array;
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
    this.lowest = new Int16Array(size.width);
    this.fromDeep = new Int16Array(style.deepest ? this.inside.length : 0);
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

  private keepThinParts(deepest: number): void {
    const { inside, outside, fromDeep, plane } = this;
    for (let i = 0; i < inside.length; i++) fromDeep[i] = inside[i] > deepest ? 0 : FAR;
    spreadDistances(fromDeep, plane.width);
    for (let i = 0; i < inside.length; i++) {
      // Far enough to take in a corner.
      const room = fromDeep[i] - ((deepest * 1.6) | 0);
      if (room > 0) inside[i] = Math.min(inside[i], room);
      else {
        inside[i] = 0;
        outside[i] = FAR;
      }
    }
  }

  private darkenBelow(): void {
    const { outside, plane, lowest } = this;
    const { width, height } = plane;
    lowest.fill(-1);
    for (let i = 0; i < outside.length; i++) if (outside[i] <= 0) lowest[i % width] = (i / width) | 0;
    const reach = (Math.ceil(this.style.rim) | 0) + 1;
    for (let x = 0; x < width; x++) {
      let bottom = -1;
      for (let near = Math.max(0, x - reach); near <= x + reach && near < width; near++)
        bottom = Math.max(bottom, lowest[near]);
      for (let y = bottom + 1; y < height; y++) outside[y * width + x] = FAR;
    }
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
    if (style.isDarkBelow) this.darkenBelow();
    if (style.deepest) this.keepThinParts(Math.round(style.deepest * STEP) | 0);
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

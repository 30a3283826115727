import { Plane } from '../../kernels/plane.ts';
import { type Moment, momentBefore, type Progress } from '../../options/time.ts';
import { boundsOf } from '../../pixels/bitmap.ts';
import { everShown } from '../../pixels/figure.ts';
import { clamp, hash, sum } from '../../pixels/math.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Rect } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import type { Pace } from '../../render/particles/pace.ts';
import type { Births, Particle } from '../../render/particles/particle.ts';
import { Shape } from '../../render/particles/shape.ts';
import { type BurnOrder, burnOrder, type Start } from './order.ts';

/** The front has crossed the shape by this share of the time, which leaves the rest for its last flames and sparks. */
const CROSSED_BY = 0.8;
/** The stripes ahead of the front are a pixel wide for each so many pixels of the shape's shorter side. */
const STRIPE_PER = 17;

/** The line that crosses a picture as it burns, with stripes of ember, char and scorch ahead of it. */
export class Front {
  /** The picture's top left on the canvas. */
  left = 0;
  top = 0;
  /** For each of its pixels: 0 untouched, then a level for each stripe from the furthest ahead, and last gone. */
  readonly levels: Plane;
  readonly bounds: Rect;
  readonly order: BurnOrder;
  readonly shape: Shape;
  /** Not 0 where any frame has a pixel. */
  readonly outline: Uint8Array;
  readonly progress: Progress;
  moment: Moment;
  /** Where the front is, in the order's distances, at the `time` last sought. */
  place = 0;
  time = 0;
  /** How far ahead of the front each stripe ends, the nearest first. */
  private readonly stripes: Float32Array;
  private readonly reverse: boolean;

  /** `widths` are the stripes', the nearest first. */
  constructor(
    context: Context,
    art: Art,
    start: Start,
    widths: readonly number[],
    progress: Progress,
    reverse: boolean,
  ) {
    this.shape = new Shape(context, art, (color) => Math.sign(alpha(color)), false);
    const outline = everShown(art);
    this.outline = outline.data;
    this.bounds = boundsOf(outline);
    this.order = burnOrder(outline, this.bounds, start, context.seed);
    const unit = clamp(Math.min(this.bounds.width, this.bounds.height) / STRIPE_PER, 0.9, 5);
    this.stripes = Float32Array.from(widths, (_, index) => unit * sum(widths.slice(0, index + 1)));
    this.levels = new Plane(context.workspace, art);
    this.progress = progress;
    this.reverse = reverse;
    this.moment = context.clips[0].moments[0];
  }

  /** The level of what has burnt away. */
  get gone(): number {
    return this.stripes.length + 1;
  }

  /** Sets `place` for `time`. At the start even the furthest stripe is short of the picture. */
  seek(): void {
    const crossed = clamp(this.time / CROSSED_BY, 0, 1);
    const ahead = this.stripes[this.stripes.length - 1] + 0.01;
    this.place = (this.reverse ? 1 - crossed : crossed) * (this.order.length + ahead + 0.01) - ahead;
  }

  update(moment: Moment): void {
    this.moment = moment;
    this.progress.seek(moment);
    this.time = this.progress.value;
    this.seek();
    const { stripes, place } = this;
    const { distances } = this.order;
    const { data } = this.shape.load(this.shape.poseAt(moment));
    const { bytes } = this.levels;
    for (let i = 0; i < data.length; i++) {
      const ahead = distances[i] - place;
      let level = data[i] ? stripes.length + 1 : 0;
      if (level && ahead >= 0) {
        level--;
        while (level > 0 && ahead >= stripes[stripes.length - level]) level--;
      }
      bytes[i] = level;
    }
  }
}

/** Spots on the picture, each of which gives off particles while the front is near it. */
export class FrontBirths implements Births {
  readonly count: number;
  readonly period: number;
  private readonly front: Front;
  private readonly pace: Pace;
  private readonly pixels: readonly number[];
  private readonly near: number;

  /** Only a `share` of the spots `spacing` apart are used. */
  constructor(front: Front, pace: Pace, spacing: number, share: number, seed: number) {
    const { width } = front.shape.art;
    const cell = Math.max(2, Math.round(spacing));
    // Each cell of a grid keeps one of its pixels, by lot.
    const kept = new Map<number, number>();
    front.outline.forEach((covered, i) => {
      if (!covered) return;
      const key = Math.floor(i / width / cell) * width + Math.floor((i % width) / cell);
      const rival = kept.get(key);
      if (rival === undefined || hash(seed, i, 0) > hash(seed, rival, 0)) kept.set(key, i);
    });
    this.pixels = [...kept.values()].filter((pixel) => hash(seed, pixel, 1) % 100 < share * 100);
    this.count = this.pixels.length;
    this.period = this.count;
    this.front = front;
    this.pace = pace;
    // A fast front must still be near each spot for a few births.
    this.near = Math.max(cell * 1.25, front.order.length * 0.055);
  }

  isIdle(root: number): boolean {
    const { front, pace } = this;
    front.time = front.progress.value;
    front.seek();
    const now = front.place;
    front.time -= pace.alive / pace.births;
    front.seek();
    const distance = front.order.distances[this.pixels[root]];
    return Math.abs(distance - (now + front.place) / 2) > Math.abs(now - front.place) / 2 + 2 * this.near;
  }

  bear(particle: Particle, root: number): boolean {
    const { front, pace } = this;
    const { art } = front.shape;
    const pixel = this.pixels[root];
    const ago = (particle.age * pace.alive) / pace.births;
    front.time = front.progress.value - ago;
    if (front.time <= 0 || front.time >= CROSSED_BY || front.progress.value >= 1) return false;
    front.seek();
    // They are born a little ahead of the front, which would otherwise leave them behind.
    const off = (front.order.distances[pixel] - front.place) / this.near - 0.45;
    const then = momentBefore(front.moment, Math.round(ago * front.moment.clip.moments.length) | 0);
    const own = art.frames[front.shape.poseAt(then)][pixel];
    if (off * off >= 1 || (art.palette ? art.palette[own] : own) < 0x1000000) return false;
    particle.x = front.left + (pixel % art.width);
    particle.y = front.top + ((pixel / art.width) | 0);
    particle.strength = Math.min(1, 1.5 * (1 - off * off)) * Math.min(1, front.time * 12);
    return true;
  }
}

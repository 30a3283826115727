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
import { type PoseOrder, poseOrders } from './poses.ts';

/** The front has crossed the shape by this share of the time, which leaves the rest for its last flames and sparks. */
const CROSSED_BY = 0.8;
/** The stripes ahead of the front are a pixel wide for each so many pixels of the shape's shorter side. */
const STRIPE_PER = 17;

export interface Course {
  readonly start: Start;
  /** The stripes' widths, the nearest first. */
  readonly widths: readonly number[];
  readonly progress: Progress;
  readonly reverse: boolean;
  /** The front takes the whole time to cross the pose that shows. Otherwise it crosses the outline of all poses. */
  readonly followsPose: boolean;
  /** The figure sinks as its lowest rows burn away. */
  readonly sinks: boolean;
}

/** The line that crosses a picture as it burns, with stripes of ember, char and scorch ahead of it. */
export class Front {
  /** The picture's top left on the canvas. */
  left = 0;
  top = 0;
  /** For each of its pixels: 0 untouched, then a level for each stripe from the furthest ahead, and last gone. */
  readonly levels: Plane;
  /** 1 where something of it is left, in the frame being drawn. */
  readonly remains: Uint8Array;
  readonly bounds: Rect;
  readonly order: BurnOrder;
  readonly shape: Shape;
  /** Not 0 where any frame has a pixel. */
  readonly outline: Uint8Array;
  readonly progress: Progress;
  moment: Moment;
  /** Where the front is, in the order's distances, at the `time` and the `pose` last sought. */
  place = 0;
  time = 0;
  pose = 0;
  /** The rows by which the picture has come down by then, and the row that it stands on. */
  sunk = 0;
  floor = 0;
  /** `sunk` in the frame being drawn. */
  sunkNow = 0;
  /** Each pose's part of the order, if the front follows the pose. */
  readonly poses?: readonly PoseOrder[];
  /** How far ahead of the front each stripe ends, the nearest first. */
  private readonly stripes: Float32Array;
  private readonly course: Course;

  constructor(context: Context, art: Art, course: Course) {
    const { start, widths, progress } = course;
    this.shape = new Shape(context, art, (color) => Math.sign(alpha(color)), false);
    const outline = everShown(art);
    this.outline = outline.data;
    this.bounds = boundsOf(outline);
    this.order = burnOrder(outline, this.bounds, start, context.seed);
    const unit = clamp(Math.min(this.bounds.width, this.bounds.height) / STRIPE_PER, 0.9, 5);
    this.stripes = Float32Array.from(widths, (_, index) => unit * sum(widths.slice(0, index + 1)));
    this.levels = new Plane(context.workspace, art);
    this.remains = new Uint8Array(outline.data.length);
    this.progress = progress;
    this.course = course;
    this.poses = course.followsPose ? poseOrders(art, this.order) : undefined;
    this.moment = context.clips[0].moments[0];
  }

  /** The level of what has burnt away. */
  get gone(): number {
    return this.stripes.length + 1;
  }

  /** Sets `place` and `sunk` for `time` and `pose`. At the start even the furthest stripe is short of the picture. */
  seek(): void {
    const crossed = clamp(this.time / CROSSED_BY, 0, 1);
    const ahead = this.stripes[this.stripes.length - 1] + 0.01;
    const pose = this.poses?.[this.pose];
    const { length } = pose ?? this.order;
    this.place = (pose?.first ?? 0) + (this.course.reverse ? 1 - crossed : crossed) * (length + ahead + 0.01) - ahead;
    this.floor = this.levels.height - 1;
    if (!pose || !this.course.sinks) return;
    let row = pose.floor;
    while (row > 0 && pose.rows[row] < this.place) row--;
    this.floor = pose.floor;
    this.sunk = pose.floor - row;
  }

  update(moment: Moment): void {
    this.moment = moment;
    this.progress.seek(moment);
    this.time = this.progress.value;
    this.pose = this.shape.poseAt(moment);
    this.seek();
    this.sunkNow = this.sunk;
    const { data } = this.shape.load(this.pose);
    for (let y = 0; y < this.levels.height; y++) this.fillRow(data, y);
  }

  /** A row at a time: V8 may optimize only the loop of a long call, and fractions before it then allocate. */
  private fillRow(data: Uint8Array, y: number): void {
    const { stripes, place } = this;
    const { distances } = this.order;
    const { bytes, width } = this.levels;
    const shift = this.sunk * width;
    const end = (this.floor + 1) * width;
    for (let i = y * width; i < (y + 1) * width; i++) {
      const from = i - shift;
      let level = data[i] ? stripes.length + 1 : 0;
      this.remains[i] = from >= 0 && i < end && data[from] && distances[from] >= place ? 1 : 0;
      if (this.remains[i]) {
        const ahead = distances[from] - place;
        level = stripes.length;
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
    // The front jumps from one pose's place to another's.
    if (front.poses && front.poses.length > 1) return false;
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
    front.pose = front.shape.poseAt(momentBefore(front.moment, Math.round(ago * front.moment.clip.moments.length) | 0));
    front.seek();
    // They are born a little ahead of the front, which would otherwise leave them behind.
    const off = (front.order.distances[pixel] - front.place) / this.near - 0.45;
    const own = art.frames[front.pose][pixel];
    if (off * off >= 1 || (art.palette ? art.palette[own] : own) < 0x1000000) return false;
    particle.x = front.left + (pixel % art.width);
    particle.y = front.top + Math.min(front.floor, ((pixel / art.width) | 0) + front.sunk);
    particle.strength = Math.min(1, 1.5 * (1 - off * off)) * Math.min(1, front.time * 12);
    return true;
  }
}

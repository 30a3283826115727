// A transform takes a layer's own places and directions onto the canvas. Each group adds one to the one above it.

import { type Derived, extent, type Motion, type Point } from '../options/motion.ts';
import type { Moment } from '../options/time.ts';
import { AngleTrack, type Chance, Track } from '../options/track.ts';
import { sine } from '../pixels/math.ts';
import type { Position, Size } from '../pixels/types.ts';

export const ORIGIN: Point = [0, 0];

export interface TransformSpec {
  /** These two are read at every frame. */
  at(): Motion<Point>;
  angle?(): Motion<number>;
  /** The angle that leaves it as it is drawn. */
  readonly facing?: number;
  readonly flip?: boolean;
  /** Its `at` is on the canvas already, as an anchor's is. */
  readonly isFixed?: boolean;
  /** The point that masks turn round, by default the origin. With `stay`, they do not turn. */
  readonly maps?: Position | 'stay';
}

const STEADY: Chance = { seed: 0, stagger: 0 };

export class Transform {
  readonly isFlipped: boolean;
  /** It has an angle, which may be 0. */
  readonly turns: boolean;
  readonly turnsMaps: boolean;
  /** It follows an anchor, as `Derived.jumps` says. */
  readonly jumps: boolean;
  private readonly parent?: Transform;
  private readonly spec: TransformSpec;
  private readonly at: Track;
  private readonly angle?: Track;
  private readonly center = new Float64Array(2);

  constructor(spec: TransformSpec, parent?: Transform, chance = STEADY) {
    this.spec = spec;
    this.parent = parent;
    this.at = new Track(spec.at, chance);
    this.angle = spec.angle && new AngleTrack(spec.angle, chance);
    this.isFlipped = Boolean(spec.flip) !== Boolean(parent?.isFlipped);
    this.jumps = Boolean(spec.isFixed || parent?.jumps);
    this.turns = spec.angle !== undefined || Boolean(parent?.turns);
    this.turnsMaps = (spec.maps !== 'stay' && Boolean(spec.angle || spec.flip)) || Boolean(parent?.turnsMaps);
  }

  /** Takes a point onto the canvas, in place. It is false where the origin is nowhere, as when an anchor is missing. */
  place(moment: Moment, axes: Float64Array): boolean {
    const { at, parent, spec } = this;
    this.orient(moment, axes);
    at.seek(moment);
    if (spec.isFixed) for (let above = parent; above; above = above.parent) above.orient(moment, axes);
    axes[0] += at.axes[0];
    axes[1] += at.axes[1];
    return at.given && (!parent || spec.isFixed === true || parent.place(moment, axes));
  }

  /** Turns and mirrors a point that is on the canvas already, round each origin, and does not move it. */
  turnInPlace(moment: Moment, axes: Float64Array): void {
    const { center, spec } = this;
    if (spec.maps !== 'stay') {
      center[0] = spec.maps?.x ?? 0;
      center[1] = spec.maps?.y ?? 0;
      if (!spec.maps) this.addOrigin(moment, center);
      for (let axis = 0; axis < 2; axis++) axes[axis] -= center[axis];
      this.orient(moment, axes);
      for (let axis = 0; axis < 2; axis++) axes[axis] += center[axis];
    }
    this.parent?.turnInPlace(moment, axes);
  }

  /** The point, on the canvas. It is then moved `shift` pixels to the right. */
  point(own: Track, shift = 0): Derived {
    return {
      jumps: this.jumps,
      sample: (moment, axes) => {
        own.seek(moment);
        axes.set(own.axes);
        const isThere = this.place(moment, axes);
        axes[0] += shift;
        return own.given && isThere;
      },
    };
  }

  /** The angle, on the canvas. With none, it is the way that is up for the layer. */
  direction(own: Track = new Track(() => 0, STEADY)): Derived {
    return {
      sample: (moment, axes) => {
        own.seek(moment);
        axes[0] = own.value;
        this.turn(moment, axes);
        return true;
      },
      extent: () => this.turnExtent(extent(own.read() as Motion<number>)),
    };
  }

  private addOrigin(moment: Moment, axes: Float64Array): void {
    this.at.seek(moment);
    for (let axis = 0; axis < 2; axis++) axes[axis] += this.at.axes[axis];
    if (!this.spec.isFixed) this.parent?.addOrigin(moment, axes);
  }

  private turn(moment: Moment, axes: Float64Array): void {
    const { angle, spec } = this;
    angle?.seek(moment);
    if (angle) axes[0] += angle.value - (spec.facing ?? 0);
    if (spec.flip) axes[0] = -axes[0];
    this.parent?.turn(moment, axes);
  }

  private turnExtent([least, most]: readonly [number, number]): [number, number] {
    const { angle, facing = 0, flip } = this.spec;
    const [from, to] = angle ? extent(angle()).map((degrees) => degrees - facing) : [0, 0];
    const own: [number, number] = flip ? [-most - to, -least - from] : [least + from, most + to];
    return this.parent?.turnExtent(own) ?? own;
  }

  private orient(moment: Moment, axes: Float64Array): void {
    const { angle, spec } = this;
    if (angle) {
      angle.seek(moment);
      const turns = (angle.value - (spec.facing ?? 0)) / 360;
      const x = axes[0] * sine(turns + 0.25) - axes[1] * sine(turns);
      axes[1] = axes[0] * sine(turns) + axes[1] * sine(turns + 0.25);
      axes[0] = x;
    }
    if (spec.flip) axes[0] = -axes[0];
  }
}

/** A preset's box, with the transform whose origin is its pivot. */
export interface PlacedBox extends Size {
  readonly pivot: Position;
  readonly transform: Transform;
  /** The size that the preset was written for, and how its lengths were scaled from that. */
  readonly own: Size;
  readonly scale: Position;
  readonly isBold: boolean;
  /** Where the preset points as it is written. */
  readonly facing?: number;
}

/** A little over a half, so that a point halfway between two pixels rounds the same way despite floating-point error. */
const NUDGE = 0.5 + 1e-4;

/** A transform in one frame, as it moves pixels from some source to the canvas. */
export class PixelMap {
  /** Where the source's pixels 0,0 and 1,0 and 0,1 land. */
  readonly corners = new Float64Array(6);
  /** The pixel last asked for. */
  x = 0;
  y = 0;
  private readonly axes = new Float64Array(2);
  private readonly move: (moment: Moment, axes: Float64Array) => unknown;

  /** `move` gives false where the source is nowhere. */
  constructor(move: PixelMap['move']) {
    this.move = move;
  }

  seek(moment: Moment): boolean {
    const { axes, corners } = this;
    let isThere = true;
    for (let corner = 0; corner < 3; corner++) {
      axes[0] = corner & 1;
      axes[1] = corner >> 1;
      isThere = this.move(moment, axes) !== false;
      corners.set(axes, corner * 2);
    }
    return isThere;
  }

  toCanvas(x: number, y: number): void {
    const { corners: c } = this;
    this.x = Math.floor(c[0] + x * (c[2] - c[0]) + y * (c[4] - c[0]) + NUDGE) | 0;
    this.y = Math.floor(c[1] + x * (c[3] - c[1]) + y * (c[5] - c[1]) + NUDGE) | 0;
  }

  toSource(x: number, y: number): void {
    const { corners: c } = this;
    const area = (c[2] - c[0]) * (c[5] - c[1]) - (c[4] - c[0]) * (c[3] - c[1]);
    this.x = Math.floor(((x - c[0]) * (c[5] - c[1]) - (y - c[1]) * (c[4] - c[0])) / area + NUDGE) | 0;
    this.y = Math.floor(((y - c[1]) * (c[2] - c[0]) - (x - c[0]) * (c[3] - c[1])) / area + NUDGE) | 0;
  }
}

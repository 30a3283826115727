// Motions that carry a layer's own place and direction through its groups, onto the canvas.

import { type Derived, extent, type Motion, type Point } from '../../options/motion.ts';
import { type Moment, presenceAt } from '../../options/time.ts';
import { AngleTrack, type Chance, Track } from '../../options/track.ts';
import { sine } from '../../pixels/math.ts';
import type { Position } from '../../pixels/types.ts';

export const ORIGIN: Point = [0, 0];

export interface Pose {
  /** These two are read at every frame. */
  at(): Motion<Point>;
  angle?(): Motion<number>;
  /** The angle that leaves it as it is drawn. */
  readonly facing?: number;
  readonly flip?: boolean;
  /** Its `at` is on the canvas already, as an anchor's is. */
  readonly isFixed?: boolean;
}

/** Where a group's origin is, and how it is turned. */
export class Placement {
  readonly isFlipped: boolean;
  readonly turns: boolean;
  readonly jumps: boolean;
  private readonly parent?: Placement;
  private readonly pose: Pose;
  private readonly at: Track;
  private readonly angle?: Track;

  constructor(pose: Pose, chance: Chance, parent?: Placement) {
    this.pose = pose;
    this.parent = parent;
    this.at = new Track(pose.at, chance);
    this.angle = pose.angle && new AngleTrack(pose.angle, chance);
    this.isFlipped = Boolean(pose.flip) !== Boolean(parent?.isFlipped);
    this.jumps = Boolean(pose.isFixed || parent?.jumps);
    this.turns = pose.angle !== undefined || Boolean(parent?.turns);
  }

  /** Takes a point from the group to the canvas, in place. It is false where the group is nowhere. */
  place(moment: Moment, axes: Float64Array): boolean {
    const { at, parent, pose } = this;
    this.orient(moment, axes);
    at.seek(moment);
    if (pose.isFixed) for (let above = parent; above; above = above.parent) above.orient(moment, axes);
    axes[0] += at.axes[0];
    axes[1] += at.axes[1];
    return at.given && (!parent || pose.isFixed === true || parent.place(moment, axes));
  }

  /** The same for an angle. */
  turn(moment: Moment, axes: Float64Array): void {
    const { angle, pose } = this;
    angle?.seek(moment);
    if (angle) axes[0] += angle.value - (pose.facing ?? 0);
    if (pose.flip) axes[0] = -axes[0];
    this.parent?.turn(moment, axes);
  }

  /** The same for the least and the most of an angle. */
  turnExtent([least, most]: readonly [number, number]): [number, number] {
    const { angle, facing = 0, flip } = this.pose;
    const [from, to] = angle ? extent(angle()).map((degrees) => degrees - facing) : [0, 0];
    const own: [number, number] = flip ? [-most - to, -least - from] : [least + from, most + to];
    return this.parent?.turnExtent(own) ?? own;
  }

  private orient(moment: Moment, axes: Float64Array): void {
    const { angle, pose } = this;
    if (angle) {
      angle.seek(moment);
      const turns = (angle.value - (pose.facing ?? 0)) / 360;
      const x = axes[0] * sine(turns + 0.25) - axes[1] * sine(turns);
      axes[1] = axes[0] * sine(turns) + axes[1] * sine(turns + 0.25);
      axes[0] = x;
    }
    if (pose.flip) axes[0] = -axes[0];
  }
}

/** A point of a group, on the canvas. It is then moved `shift` pixels to the right. */
export function placedPoint(placement: Placement, own: Track, shift = 0): Derived {
  return {
    jumps: placement.jumps,
    sample(moment, axes) {
      own.seek(moment);
      axes.set(own.axes);
      const isThere = placement.place(moment, axes);
      axes[0] += shift;
      return own.given && isThere;
    },
  };
}

export function placedAngle(placement: Placement, own: Track): Derived {
  return {
    sample(moment, axes) {
      own.seek(moment);
      axes[0] = own.value;
      placement.turn(moment, axes);
      return true;
    },
    extent: () => placement.turnExtent(extent(own.read() as Motion<number>)),
  };
}

/** A place on the canvas for each frame. */
export function anchoredPoint(places: readonly (Position | undefined)[]): Derived {
  return {
    jumps: true,
    sample({ frame }, axes) {
      const place = places[frame];
      if (!place) return false;
      axes[0] = place.x;
      axes[1] = place.y;
      return true;
    },
  };
}

/** A number that points the other way in a mirror. */
export function negated(own: Track): Derived {
  return {
    sample(moment, axes) {
      own.seek(moment);
      axes[0] = -own.value;
      return own.given;
    },
    extent() {
      const [least, most] = extent(own.read() as Motion<number>);
      return [-most, -least];
    },
  };
}

/** An opacity that comes up in a loop's `start`, and goes down in its `stop`. */
export function faded(own: Track): Derived {
  return {
    sample(moment, axes) {
      own.seek(moment);
      axes[0] = own.value * presenceAt(moment);
      return true;
    },
    extent: () => [0, extent(own.read() as Motion<number>)[1]],
  };
}

import { fail, quote } from '../pixels/errors.ts';
import { HASH_RANGE, hash, sine } from '../pixels/math.ts';
import type { Position } from '../pixels/types.ts';
import type { Limit } from './limit.ts';
import {
  component,
  EASINGS,
  extent,
  type Flicker,
  isAnchor,
  isKey,
  isMoving,
  type Keyframes,
  keyTime,
  keyValue,
  type Motion,
  type Orbit,
  type Value,
} from './motion.ts';
import type { Clip, Moment } from './time.ts';
import { asFullTurn } from './turn.ts';

export const FLICKERS_A_SECOND = 7;
/** How far a step right or down puts an unseeded layer ahead of its neighbor, as a share of the loop. */
const STAGGER_A_PIXEL = [0.0137, 0.0089];

/** What makes one layer's randomness its own. */
export interface Chance {
  readonly seed: number;
  /** A head start, from 0 to 1. */
  readonly stagger: number;
}

/** An option's value in the frame being drawn. It is refilled in place, because returning a fraction would allocate. */
export class Track {
  /** False while the option has no value. */
  given = false;
  /** A number, or a point's x and y. */
  readonly axes = new Float64Array(2);
  readonly read: () => Motion<Value> | undefined;
  private readonly chance: Chance;
  private written?: Keyframes<Value>;
  private writtenIn?: Clip;
  private prepared?: Keyframes<Value>;

  constructor(read: () => Motion<Value> | undefined, chance: Chance) {
    this.read = read;
    this.chance = chance;
  }

  get value(): number {
    return this.axes[0];
  }

  get rounded(): number {
    return Math.round(this.axes[0]) | 0;
  }

  /** A position lands on whole pixels. */
  get x(): number {
    return this.rounded;
  }

  get y(): number {
    return Math.round(this.axes[1]) | 0;
  }

  seek(moment: Moment): void {
    const motion = this.read();
    this.given = motion !== undefined;
    if (motion === undefined) return;
    if (motion === null || (typeof motion !== 'number' && typeof motion !== 'object') || isAnchor(motion))
      fail(`expected a number, a position or a motion, not ${quote(motion)}`);
    if (!isMoving(motion)) for (let axis = 0; axis < 2; axis++) this.axes[axis] = component(motion, axis);
    else if ('sample' in motion) this.given = motion.sample(moment, this.axes);
    else if ('keys' in motion) this.followKeys(this.keysIn(motion, moment.clip), moment);
    else if ('orbit' in motion) this.followOrbit(motion, moment);
    else this.followFlicker(motion, moment);
  }

  /** The keys as they apply in one clip. */
  protected prepare(motion: Keyframes<Value>, clip: Clip): Keyframes<Value> {
    const times = motion.shares?.[clip.number];
    if (!times) return motion;
    const keys = motion.keys.map((key, index) => ({ ...(isKey(key) ? key : { value: key }), time: times[index] }));
    return { keys, ease: motion.ease };
  }

  private keysIn(motion: Keyframes<Value>, clip: Clip): Keyframes<Value> {
    if (motion !== this.written || clip !== this.writtenIn) {
      this.written = motion;
      this.writtenIn = clip;
      this.prepared = this.prepare(motion, clip);
    }
    return this.prepared as Keyframes<Value>;
  }

  private followKeys(motion: Keyframes<Value>, { time, clip }: Moment): void {
    const { keys } = motion;
    let passed = 0;
    while (passed < keys.length && keyTime(motion, passed, clip.once) <= time) passed++;
    if (clip.once && (passed === 0 || passed === keys.length)) {
      for (let axis = 0; axis < 2; axis++) this.axes[axis] = keyValue(keys[Math.max(0, passed - 1)], axis);
      return;
    }
    // In a loop, before the first key and after the last, the value is on its way round from the last to the first.
    const from = (passed + keys.length - 1) % keys.length;
    const to = passed % keys.length;
    const start = keyTime(motion, from, clip.once) - (passed === 0 ? 1 : 0);
    const end = keyTime(motion, to, clip.once) + (passed === keys.length ? 1 : 0);
    const key = keys[from];
    const share = EASINGS[(isKey(key) && key.ease) || motion.ease || 'smooth']((time - start) / (end - start));
    for (let axis = 0; axis < 2; axis++)
      this.axes[axis] = keyValue(key, axis) * (1 - share) + keyValue(keys[to], axis) * share;
  }

  private followOrbit(motion: Orbit<Value>, { time }: Moment): void {
    for (let axis = 0; axis < 2; axis++) {
      const angle = component(motion.turns ?? 1, axis) * (time + (motion.phase ?? 0));
      // A point starts to the right of its center and goes clockwise. A number starts at its middle and rises.
      const lead = typeof motion.orbit !== 'number' && axis === 0 ? 0.25 : 0;
      this.axes[axis] = component(motion.orbit, axis) + component(motion.radius, axis) * sine(angle + lead);
    }
  }

  private followFlicker(motion: Flicker<Value>, { phase, clip }: Moment): void {
    const { seed, stagger } = this.chance;
    const knots = Math.max(2, Math.round(((motion.speed ?? FLICKERS_A_SECOND) * clip.duration) / 1000));
    const place = (phase + stagger) * knots;
    const knot = Math.floor(place);
    const share = EASINGS.smooth(place - knot);
    for (let axis = 0; axis < 2; axis++) {
      const noise = hash(seed, knot % knots, axis) * (1 - share) + hash(seed, (knot + 1) % knots, axis) * share;
      this.axes[axis] =
        component(motion.flicker, axis) + component(motion.amount, axis) * ((noise / HASH_RANGE) * 2 - 1);
    }
  }
}

/** A direction in degrees. In a loop, keys that go round go on round, and do not unwind. */
export class AngleTrack extends Track {
  protected override prepare(motion: Keyframes<Value>, clip: Clip): Keyframes<Value> {
    const own = super.prepare(motion, clip);
    return clip.once ? own : asFullTurn(own);
  }
}

/** A number that tables are built for, so that it is cheap to change only from `low` to `high`. */
export class BoundedTrack extends Track {
  low = 0;
  high = 0;
  /** A program has given it another value since the last frame. */
  isNew = false;
  private seen?: Motion<Value>;

  override seek(moment: Moment): void {
    super.seek(moment);
    this.isNew = this.seen !== undefined && this.seen !== this.read();
    this.seen = this.read();
  }
}

/** One layer's tracks, which are sampled together, once a frame. */
export class Tracks implements Chance {
  readonly seed: number;
  /** Like layers with no seed of their own would move in step, so each takes a head start from where it stands. */
  stagger = 0;
  /** The frame last sought. */
  moment?: Moment;
  /** The values of its options that the drawing was prepared for. */
  readonly limits: Limit[] = [];
  private readonly all: Track[] = [];
  private readonly bounded: BoundedTrack[] = [];
  private readonly place: Track;
  /** Where on the canvas positions count from. */
  private readonly origin: Position;
  readonly wide: boolean;

  /** With `wide`, bounded tracks take in every share, and not just those that their motions reach. */
  constructor(seed: number, place: () => Motion<Value> | undefined, wide: boolean, origin = { x: 0, y: 0 }) {
    this.origin = origin;
    this.seed = seed;
    this.place = new Track(place, { seed, stagger: 0 });
    this.wide = wide;
  }

  /** It has tables for every share, and a program has just changed one. */
  get isFading(): boolean {
    for (let i = 0; this.wide && i < this.bounded.length; i++) if (this.bounded[i].isNew) return true;
    return false;
  }

  /** `read` is called at every frame, so that a game can change the option. */
  follow(read: () => Motion<Value> | undefined): Track {
    const track = new Track(read, this);
    this.all.push(track);
    return track;
  }

  followAngle(read: () => Motion<number> | undefined): Track {
    const track = new AngleTrack(read, this);
    this.all.push(track);
    return track;
  }

  /** Says that the drawing holds only for these values of a track, and for any that its motion takes now. */
  limit(track: Track, low: number, high: number): void {
    const [least, most] = extent((track.read() ?? low) as Motion<number>);
    const [from, to] = [Math.min(low, least) - 1e-6, Math.max(high, most) + 1e-6];
    this.limits.push({ holds: () => !track.given || (track.axes[0] >= from && track.axes[0] <= to) });
  }

  /** Follows a share from 0 to 1 that is part of a table, such as an opacity. */
  followShare(read: () => Motion<number>): BoundedTrack {
    const track = new BoundedTrack(read, this);
    [track.low, track.high] = this.wide ? [0, 1] : extent(read()).map((share) => Math.max(0, Math.min(1, share)));
    this.all.push(track);
    this.bounded.push(track);
    this.limit(track, track.low || -Infinity, track.high < 1 ? track.high : Infinity);
    return track;
  }

  /** When `live`, the head start stays as it was, so that moving a layer does not speed it up. */
  seek(moment: Moment, live: boolean): void {
    const { place, all, origin } = this;
    this.moment = moment;
    if (!live) {
      place.seek(moment.clip.moments[0]);
      const ahead = place.given
        ? (place.x - origin.x) * STAGGER_A_PIXEL[0] + (place.y - origin.y) * STAGGER_A_PIXEL[1]
        : 0;
      this.stagger = ahead - Math.floor(ahead);
    }
    for (let i = 0; i < all.length; i++) all[i].seek(moment);
  }
}

// Reading and changing motions. Nothing here knows of the project.

import {
  type Easing,
  isKey,
  isMoving,
  type Key,
  type Keyframes,
  keyTime,
  type Motion,
  type Orbit,
} from '../../options/motion.ts';
import type { Moment } from '../../options/time.ts';
import { Track } from '../../options/track.ts';
import type { Pair } from '../project/project.ts';
import { withKeys } from '../project/project.ts';

/** A number, a point or a color. */
export type Plain = number | Pair | string;
export type Movable = Motion<Plain>;
export type MotionKind = 'still' | 'keys' | 'orbit' | 'flicker';

type Moving = Exclude<Movable, Plain>;

/** Times are kept to this many places, so that a scene file stays readable. */
const TIME_PLACES = 4;

/** Rounded down, so that a key has been passed in the frame in which it was set. */
export const keptTime = (time: number): number => Math.floor(time * 10 ** TIME_PLACES + 1e-6) / 10 ** TIME_PLACES;

const moves = (motion: Movable | undefined): motion is Moving => isMoving(motion);

export function kindOf(motion: Movable | undefined): MotionKind {
  if (!moves(motion)) return 'still';
  return 'keys' in motion ? 'keys' : 'orbit' in motion ? 'orbit' : 'flicker';
}

/** Each key with its time. There are none in any other kind of motion. */
export function keysOf<T extends Plain>(motion: Motion<T> | undefined, once: boolean): Key<T>[] {
  if (kindOf(motion) !== 'keys') return [];
  const keyframes = motion as Keyframes<number>;
  return keyframes.keys.map((key, index) =>
    isKey(key) ? key : { time: keptTime(keyTime(keyframes, index, once)), value: key },
  ) as Key<T>[];
}

export function withKeyframes(motion: Movable | undefined, keys: readonly Key<Plain>[]): Movable {
  const { ease } = (kindOf(motion) === 'keys' ? motion : {}) as { ease?: Easing };
  return { keys: keys.toSorted((one, other) => one.time - other.time), ...(ease && { ease }) };
}

/** The value in a frame. A color is that of the last key. */
export function valueAt(motion: Movable, moment: Moment): Plain {
  if (!moves(motion)) return motion;
  const keys = keysOf(motion, moment.clip.once);
  const sample = 'keys' in motion ? keys[0].value : 'orbit' in motion ? motion.orbit : motion.flicker;
  if (typeof sample === 'string') return (keys.findLast(({ time }) => time <= moment.time) ?? keys[0]).value;
  const track = new Track(() => motion as Motion<number>, { seed: 1, stagger: 0 });
  track.seek(moment);
  return typeof sample === 'number' ? Number(track.value.toFixed(2)) : [track.x, track.y];
}

/** What a control shows: the middle of an orbit or a flicker, and otherwise the value in a frame. */
export function shownValue(motion: Movable, moment: Moment): Plain {
  if (!moves(motion) || 'keys' in motion) return valueAt(motion, moment);
  return 'orbit' in motion ? motion.orbit : motion.flicker;
}

/** The index of the key that belongs to a frame, or -1. */
export function keyIndexAt(motion: Movable | undefined, { time, clip }: Moment): number {
  return keysOf(motion, clip.once).findIndex((key) => Math.abs(key.time - time) < 0.5 / clip.moments.length);
}

/** The motion with `shownValue` changed. Keyframes gain a key in that frame, unless they have one. */
export function withShownValue(motion: Movable | undefined, moment: Moment, value: Plain): Movable {
  if (!moves(motion)) return value;
  if (!('keys' in motion)) return { ...motion, [kindOf(motion)]: value };
  const [keys, index] = [keysOf(motion, moment.clip.once), keyIndexAt(motion, moment)];
  const added = { time: keptTime(moment.time), value };
  return withKeyframes(motion, index < 0 ? [...keys, added] : keys.with(index, { ...keys[index], value }));
}

export const plus = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x + dx, y + dy];

export const minus = ([x, y]: Pair, [dx, dy]: Pair): Pair => [x - dx, y - dy];

/** A whole path, moved together. */
export function shifted(motion: Motion<Pair>, by: Pair): Motion<Pair> {
  if (Array.isArray(motion)) return plus(motion as unknown as Pair, by);
  const path = motion as Exclude<Motion<Pair>, Pair>;
  if ('orbit' in path) return { ...path, orbit: plus(path.orbit, by) };
  if ('flicker' in path) return { ...path, flicker: plus(path.flicker, by) };
  const keys = path.keys.map((key) => ('time' in key ? { ...key, value: plus(key.value, by) } : plus(key, by)));
  return { ...path, keys } as Motion<Pair>;
}

/** The two extremes of a number's orbit. It makes for the second one first. */
export function endsOf({ orbit, radius, turns = 1 }: Orbit<number>): number[] {
  const reach = turns < 0 ? -radius : radius;
  return [orbit - reach, orbit + reach].map((end) => Number(end.toFixed(4)));
}

/** The reverse of `endsOf`. */
export function withEnds(wave: Partial<Orbit<number>>, [from, to]: readonly number[]): Orbit<number> {
  const half = (sum: number): number => Number((sum / 2).toFixed(5));
  const turns = (Math.abs(wave.turns ?? 1) || 1) * (to < from ? -1 : 1);
  return withKeys(
    { ...wave, orbit: half(from + to), radius: half(Math.abs(to - from)) },
    { turns: turns === 1 ? undefined : turns },
  );
}

/** A motion of one kind about `value`, large enough to see. `other` is a second value, some way off. */
export function startMotion(kind: MotionKind, value: Plain, other: Plain, once: boolean): Movable {
  if (kind === 'still') return value;
  if (kind === 'keys')
    return withKeyframes(undefined, [
      { time: 0, value },
      { time: once ? 1 : 0.5, value: other },
    ]);
  const [from, to] = [value, other].map((end) => Number([end].flat()[0]));
  const reach = (share: number): number => Number((Math.abs(to - from) * share).toPrecision(2));
  if (kind === 'orbit' && typeof value === 'number') return withEnds({}, [Math.min(from, to), Math.max(from, to)]);
  return kind === 'orbit' ? { orbit: value, radius: reach(0.5) } : { flicker: value, amount: reach(0.15) };
}

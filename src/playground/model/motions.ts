// Reading and changing motions. Nothing here changes the project.

import {
  type Easing,
  type Flicker,
  isAnchor,
  isKey,
  isKeyframes,
  isMoving,
  type Key,
  type Keyframes,
  type Motion,
  type Orbit,
  type Value,
} from '../../options/motion.ts';
import type { Moment, Time } from '../../options/time.ts';
import { Track } from '../../options/track.ts';
import { type Pair, withKeys } from '../project/project.ts';
import type { Clock } from './clock.ts';

/** A number, a point or a color. */
export type Plain = number | Pair | string;
export type Movable = Plain | Keyframes<Plain> | Orbit<Plain> | Flicker<Plain> | Motion<Pair>;
export type MotionKind = 'still' | 'keys' | 'orbit' | 'flicker' | 'anchor';

/** A key, and the frame that it falls on in the animation on show. */
export interface FrameKey<T = Plain> extends Key<T> {
  readonly frame: number;
}

export function kindOf(motion: Movable | undefined): MotionKind {
  if (isAnchor(motion)) return 'anchor';
  if (!isMoving(motion)) return 'still';
  return 'keys' in motion ? 'keys' : 'orbit' in motion ? 'orbit' : 'flicker';
}

/** Each key with its time. There are none in any other kind of motion. */
export function keysOf<T extends Plain = Plain>(motion: Movable | undefined, clock: Clock): FrameKey<T>[] {
  if (!isKeyframes(motion)) return [];
  const { keys } = motion as Keyframes<Value>;
  return keys.map((key, index) => {
    const timed = isKey(key) ? key : { time: clock.spread(index, keys.length), value: key };
    return { ...timed, frame: clock.frameOf(timed.time) } as FrameKey<T>;
  });
}

export function withKeyframes(motion: Movable | undefined, keys: readonly FrameKey[]): Movable {
  const { ease } = (isKeyframes(motion) ? motion : {}) as { ease?: Easing };
  const written = keys.toSorted((one, other) => one.frame - other.frame).map(({ frame: _frame, ...key }) => key);
  return { keys: written, ...(ease && { ease }) };
}

/** The time of a new key. Among shares it is a share, so that all still stretch with the scene. */
export const timeAmong = (keys: readonly FrameKey[], frame: number, clock: Clock): Time =>
  keys.every(({ time }) => typeof time === 'number') ? clock.shareAt(frame) : clock.timeAt(frame);

/** What an orbit or a flicker goes round. */
const middleOf = (motion: Movable): Plain => Reflect.get(motion as object, kindOf(motion));

/** The value in a frame. A color is that of the last key. */
export function valueAt(motion: Movable, moment: Moment, clock: Clock): Plain {
  if (!isMoving(motion)) return motion as Plain;
  const keys = keysOf(motion, clock);
  const sample = keys[0]?.value ?? middleOf(motion);
  if (typeof sample === 'string') return (keys.findLast(({ frame }) => frame <= moment.index) ?? keys[0]).value;
  const shares: number[][] = [];
  shares[moment.clip.number] = keys.map(({ time }) => Math.min(moment.clip.once ? Infinity : 1, clock.shareOf(time)));
  const track = new Track(() => ({ ...motion, shares }) as Motion<number>, { seed: 1, stagger: 0 });
  track.seek(moment);
  return typeof sample === 'number' ? Number(track.value.toFixed(2)) : [track.x, track.y];
}

/** What a control shows: the middle of an orbit or a flicker, and otherwise the value in a frame. */
export function shownValue(motion: Movable, moment: Moment, clock: Clock): Plain | undefined {
  const kind = kindOf(motion);
  if (kind === 'anchor') return undefined;
  return kind === 'still' || kind === 'keys' ? valueAt(motion, moment, clock) : middleOf(motion);
}

/** The motion with `shownValue` changed. Keyframes gain a key in that frame, unless they have one. */
export function withShownValue(motion: Movable | undefined, frame: number, value: Plain, clock: Clock): Movable {
  const kind = kindOf(motion);
  if (kind === 'still' || kind === 'anchor') return value;
  if (kind !== 'keys') return { ...(motion as Orbit<Plain>), [kind]: value };
  const keys = keysOf(motion, clock);
  const time = timeAmong(keys, frame, clock);
  const index = keys.findIndex((key) => key.frame === clock.frameOf(time));
  const added = { time, value, frame: clock.frameOf(time) };
  return withKeyframes(motion, index < 0 ? [...keys, added] : keys.with(index, { ...keys[index], value }));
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

/** A motion of one kind about `value`, large enough to see. `other` is a second value, some way off. Keys get `times`. */
export function startMotion(kind: MotionKind, value: Plain, other: Plain, times: readonly Time[]): Movable {
  if (kind === 'still') return value;
  if (kind === 'keys') return { keys: times.map((time, index) => ({ time, value: index ? other : value })) };
  const [from, to] = [value, other].map((end) => Number([end].flat()[0]));
  const reach = (share: number): number => Number((Math.abs(to - from) * share).toPrecision(2));
  if (kind === 'orbit' && typeof value === 'number') return withEnds({}, [Math.min(from, to), Math.max(from, to)]);
  return kind === 'orbit' ? { orbit: value, radius: reach(0.5) } : { flicker: value, amount: reach(0.15) };
}

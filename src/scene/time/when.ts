// A time in a group counts from the group's own, and is a share of a clip only once that clip's frames are known.

import type { Clip, Run, Time } from '../../options/time.ts';
import { amountOf, unitOf } from '../../options/time-units.ts';

/** A moment of any clip: a share of it, and then so much later. */
export interface When {
  readonly share: number;
  /** Frames as the user counts them: a character's own, even where a one-shot has split them. */
  readonly frames: number;
  readonly milliseconds: number;
  /** Frames of the output, which is how a one-shot's own length is counted. */
  readonly drawn: number;
}

/** The time that a layer or a group runs for. An end that was not given is the clip's. */
export interface Period {
  readonly start?: When;
  readonly end?: When;
  /** For a preset that plays once: its own frames and their rate, which stretch to fill the period. */
  readonly own?: { readonly frames: number; readonly fps: number };
}

/** A clip, with what it takes to find a time in it. */
export interface TimedClip {
  readonly clip: Clip;
  /** Milliseconds for each frame, in the order of play. */
  readonly times: readonly number[];
  /** Where a character's own frames were split: the frame at which each begins. */
  readonly poseStarts?: readonly number[];
}

export const BEGINNING: When = { share: 0, frames: 0, milliseconds: 0, drawn: 0 };
export const END: When = { ...BEGINNING, share: 1 };

export const isShare = ({ frames, milliseconds, drawn }: When): boolean => !frames && !milliseconds && !drawn;

export function between({ start = BEGINNING, end = END }: Period, share: number): When {
  const part = (key: keyof When): number => start[key] * (1 - share) + end[key] * share;
  return { share: part('share'), frames: part('frames'), milliseconds: part('milliseconds'), drawn: part('drawn') };
}

/** A time as it is written in a period. */
export function whenIn(period: Period, time: Time): When {
  const { start = BEGINNING, own } = period;
  const [unit, amount] = [unitOf(time), amountOf(time)];
  if (unit === 'share') return between(period, amount);
  if (own) return between(period, Math.min(1, (unit === 'frames' ? amount : amount * own.fps) / (own.frames - 1)));
  if (unit === 'frames') return { ...start, frames: start.frames + amount };
  return { ...start, milliseconds: start.milliseconds + amount * 1000 };
}

/** The last frame of a one-shot of so many that starts then. */
export function after(period: Period, start: When, frames: number): When {
  if (!period.own) return { ...start, drawn: start.drawn + frames - 1 };
  const [from, to] = [between(period, 0), between(period, Math.min(1, (frames - 1) / (period.own.frames - 1)))];
  const part = (key: keyof When): number => start[key] + to[key] - from[key];
  return { share: part('share'), frames: part('frames'), milliseconds: part('milliseconds'), drawn: part('drawn') };
}

/** A list's value at a place between its entries, or on past its end in steps of `step`. */
function along(values: readonly number[], place: number, step: number): number {
  const index = Math.min(Math.floor(place), values.length - 1);
  return values[index] + (place - index) * (index + 1 < values.length ? values[index + 1] - values[index] : step);
}

/** The opposite: the place at which a rising list has a value. */
function placeOf(values: readonly number[], value: number, step: number): number {
  const index = Math.max(
    0,
    values.findLastIndex((other) => other <= value),
  );
  return index + (value - values[index]) / (index + 1 < values.length ? values[index + 1] - values[index] : step);
}

function startsOf(times: readonly number[]): number[] {
  let time = 0;
  return [0, ...times.map((duration) => (time += duration))];
}

/** The frame at which a time falls, which may be between two, or past the last. */
export function frameOf(when: When, { times, poseStarts }: Omit<TimedClip, 'clip'>): number {
  const last = times[times.length - 1];
  let frame = when.share * (times.length - 1);
  if (when.share < 1) frame = Math.round(frame);
  frame = poseStarts ? along(poseStarts, placeOf(poseStarts, frame, 1) + when.frames, 1) : frame + when.frames;
  if (when.milliseconds) {
    const starts = startsOf(times);
    frame = Math.round(placeOf(starts, along(starts, frame, last) + when.milliseconds, last));
  }
  frame += when.drawn;
  // Shares of a preset's time come out a hair off the frames that they stand for.
  return Math.abs(frame - Math.round(frame)) < 1e-6 ? Math.round(frame) : frame;
}

/** A time as a moment's `time` in one clip. */
export function shareOf(when: When, timed: TimedClip): number {
  if (isShare(when)) return when.share;
  const { moments, once } = timed.clip;
  const times = [...moments.map(({ time }) => time), ...(once ? [] : [1])];
  return along(times, frameOf(when, timed), 1 / Math.max(1, times.length - 1));
}

/** `over` is the end of the preset that it is in, if that plays once. */
export function runIn({ start, end }: Period, timed: TimedClip, over?: When): Run {
  const progressOf = (when: When): number =>
    isShare(when) ? when.share : frameOf(when, timed) / Math.max(1, timed.times.length - 1);
  const ending = end && shareOf(end, timed);
  return {
    start: start && shareOf(start, timed),
    // `end: 1` includes the last frame. An end in frames or seconds excludes its frame, even if that is the last.
    end: end && ending === 1 && !isShare(end) && timed.clip.once ? 1 - 1e-9 : ending,
    first: progressOf(start ?? BEGINNING),
    last: progressOf(end ?? END),
    over: over && Math.round(frameOf(over, timed)),
  };
}

/** The frames that a clip needs for a time to fall within it. */
export function framesToFit({ share, frames, drawn, milliseconds }: When, frameTime: number): number {
  const later = frames + drawn + Math.round(milliseconds / frameTime);
  return later > 0 && share < 1 ? Math.ceil(later / (1 - share) - 1e-6) + 1 : 0;
}

/** The period so many frames later. An end that is a share of the clip stays. */
export function delayed(period: Period, frames: number): Period {
  const later = (when: When): When => ({ ...when, drawn: when.drawn + frames });
  const { start = BEGINNING, end } = period;
  return frames ? { ...period, start: later(start), end: end && (isShare(end) ? end : later(end)) } : period;
}

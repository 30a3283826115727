// The frames of each of a scene's animations, before they are put in a row.

import { sequence, sum } from '../../pixels/math.ts';
import { playedFrames, playOrder, stops } from '../../pixels/picture.ts';
import type { Art, Position, Tag } from '../../pixels/types.ts';
import { DEFAULT_FRAME_TIME, frameTimes, posesShown, type TimeRequest, type Times } from './frame-times.ts';
import { BEGINNING, END, frameOf, framesToFit, type Period } from './when.ts';

/** A one-shot that runs for only part of the time lengthens it, up to this many frames. */
const LONGEST_STRETCH = 250;
/** A loop on a tag of one frame gets this many, each at most this long. */
const ON_ONE_POSE = { frames: 8, milliseconds: 100 };
/** To fit a one-shot into a character's own time, its frames are split as finely as this, in milliseconds. */
const SHORTEST_SPLIT = 25;

/** A one-shot, as it bears on the frames. */
export interface Shot {
  readonly period: Period;
  readonly frames: number;
  /** It is kept to some tags or to an anchor, so the character's animations go on playing as they did. */
  readonly isCued: boolean;
  /** It goes off in the first frame of the picture that has one of these. */
  readonly waitsFor?: readonly (Position | undefined)[];
  runsIn(tag: string | undefined): boolean;
}

export interface RunRequest extends TimeRequest {
  readonly shots: readonly Shot[];
}

/** Some frames of the output that make a clip. */
export interface Frames {
  readonly times: Times;
  /** The first picture's frame in each, where the run is one of its animations. */
  readonly poses?: readonly number[];
  /** Where those were split: the frame at which each begins. */
  readonly poseStarts?: readonly number[];
  /** Its tag plays it from its last frame to its first. */
  readonly reversed?: boolean;
  readonly tag?: Tag;
}

type Part = Tag | Pick<Tag, 'from' | 'to'>;

const tagOf = (part: Part): Tag | undefined => ('direction' in part ? part : undefined);

const framesIn = ({ from, to }: Part): number[] => sequence(to - from + 1).map((step) => from + step);

/** The tags, and the stretches of frames that are in none of them, in order. */
function withGaps(tags: readonly Tag[], frames: number): Part[] {
  const isTagged = (frame: number): boolean => tags.some(({ from, to }) => frame >= from && frame <= to);
  const gaps: { from: number; to: number }[] = [];
  for (const frame of sequence(frames).filter((one) => !isTagged(one))) {
    const last = gaps.at(-1);
    if (last?.to === frame - 1) last.to = frame;
    else gaps.push({ from: frame, to: frame });
  }
  return [...tags, ...gaps].sort((p, q) => p.from - q.from);
}

const overlap = (p: Tag, q: Tag): boolean => p.from <= q.to && q.from <= p.to;

const isBackward = ({ direction }: Tag): boolean => direction.endsWith('reverse');

const goesBackAndForth = ({ direction, from, to }: Tag): boolean => direction.startsWith('pingpong') && to > from + 1;

/** Whether some frame would need another effect in each of two tags, or on each way of a ping-pong. */
export function sharesFrames(tags: readonly Tag[]): boolean {
  const differ = (p: Tag, q: Tag): boolean => p.from !== q.from || p.to !== q.to || isBackward(p) !== isBackward(q);
  return tags.some((p) => goesBackAndForth(p) || tags.some((q) => overlap(p, q) && differ(p, q)));
}

/** A one-shot must not be played back or repeated, so its tag goes one way, once. */
export function oneWay({ repeat: _repeat, ...tag }: Tag): Tag {
  return { ...tag, direction: isBackward(tag) ? 'reverse' : 'forward' };
}

/** It takes a share of its clip, however long that is. */
export const stretches = ({ period: { start = BEGINNING, end = END } }: Pick<Shot, 'period'>): boolean =>
  end.share > start.share;

/** The frames that a clip needs for a one-shot to have its own, and to end within it. */
export function framesFor(shot: Pick<Shot, 'period' | 'frames'>, frameTime: number): number {
  const { start = BEGINNING, end = END } = shot.period;
  const lengthOf = (when: typeof start): number => when.frames + when.drawn + when.milliseconds / frameTime;
  const lacking = shot.frames - (lengthOf(end) - lengthOf(start));
  const stretched = stretches(shot) ? Math.round(lacking / (end.share - start.share)) : 0;
  return Math.max(Math.min(stretched, LONGEST_STRETCH + Math.round(lengthOf(start))), framesToFit(end, frameTime));
}

/** A character's frames as they are. Where tags overlap, the shorter ones are the clips. */
export function keptRuns(art: Art): Frames[] {
  const apart: Tag[] = [];
  for (const tag of (art.tags ?? []).toSorted((p, q) => p.to - p.from - (q.to - q.from)))
    if (!apart.some((other) => overlap(tag, other))) apart.push(tag);
  return withGaps(apart, art.frames.length).map((part) => ({
    times: art.durations.slice(part.from, part.to + 1),
    poses: framesIn(part),
    reversed: 'direction' in part && isBackward(part),
    tag: tagOf(part),
  }));
}

/** The poses, each split into frames of about `frameTime`, or none. */
function split(own: Times, order: readonly number[], frameTime: number): Frames {
  const counts = own.map((time) => Math.max(1, Math.floor(time / frameTime)));
  return {
    times: own.flatMap((time, pose) => Array<number>(counts[pose]).fill(time / counts[pose])),
    poses: order.flatMap((frame, pose) => Array<number>(counts[pose]).fill(frame)),
    poseStarts: sequence(own.length + 1).map((pose) => sum(counts.slice(0, pose))),
  };
}

/** Room for one-shots of their own length. The poses keep their times, and the last is held if that is not enough. */
function withRoomFor(shots: readonly Shot[], own: Times, order: readonly number[]): Frames {
  const lacking = (run: Frames): number => {
    const ends = shots.map(({ period, waitsFor, isCued }) => {
      const wait = waitsFor ? (run.poses ?? []).findIndex((pose) => waitsFor[pose]) : 0;
      // Its last frame is empty, so an animation that goes on playing can do without it.
      return wait + Math.ceil(frameOf(period.end ?? END, run)) + (isCued ? 0 : 1);
    });
    return Math.max(...ends) - run.times.length;
  };
  const tries = [Number.POSITIVE_INFINITY, DEFAULT_FRAME_TIME, SHORTEST_SPLIT].map((time) => split(own, order, time));
  const fitting = tries.find((run) => lacking(run) <= 0);
  if (fitting) return fitting;
  const [, run] = tries;
  const held = <T>(list: readonly T[]): T[] => [...list, ...Array<T>(lacking(run)).fill(list[list.length - 1])];
  return { ...run, times: held(run.times), poses: held(run.poses ?? []) };
}

/** The poses, played round as often as it takes to fill new frames. */
function spread(own: Times, order: readonly number[], times: Times): Frames {
  const shown = posesShown(own, times);
  return {
    times,
    poses: shown.map((pose) => order[pose % order.length]),
    poseStarts: sequence(shown[shown.length - 1] + 1).map((pose) => shown.findIndex((other) => other >= pose)),
  };
}

/** One animation of a character: its own frames, unless the request or an effect asks for others. */
function timed(own: Times, order: readonly number[], tag: Tag | undefined, request: RunRequest): Frames {
  const { frames, fps, moves } = request;
  if (frames ?? fps) {
    const times = frameTimes([own], { ...request, singlePass: !frames || request.singlePass });
    return { ...spread(own, order, times), poseStarts: undefined };
  }
  const shots = request.shots.filter(
    ({ runsIn, waitsFor }) => runsIn(tag?.name) && (!waitsFor || order.some((pose) => waitsFor[pose])),
  );
  const wanted = Math.max(0, ...shots.map((shot) => framesFor(shot, DEFAULT_FRAME_TIME)));
  if (shots.some(stretches) && wanted > own.length)
    return spread(own, order, frameTimes([own], { moves, frames: wanted }));
  if (shots.length) return withRoomFor(shots, own, order);
  if (!request.loops || own.length > 1) return { times: own, poses: order };
  const times = Array<number>(ON_ONE_POSE.frames).fill(Math.min(own[0], ON_ONE_POSE.milliseconds));
  return { times, poses: times.map(() => order[0]) };
}

/** Each of a character's animations with frames of its own, played forward. */
export function ownRuns(art: Art, request: RunRequest): Frames[] {
  return withGaps(art.tags ?? [], art.frames.length).map((part) => {
    const given = tagOf(part);
    // Each way of a ping-pong counts as one of its repeats.
    const isSpelledOut =
      given !== undefined && goesBackAndForth(given) && stops(given) && !(request.frames ?? request.fps);
    const order = given ? (isSpelledOut ? playedFrames : playOrder)(given) : framesIn(part);
    const tag = isSpelledOut ? { ...given, repeat: 1 } : given;
    const own = order.map((frame) => art.durations[frame]);
    // Frames between tags are no animation, so they stay as they are.
    if (!tag && art.tags?.length) return { times: own, poses: order };
    return { ...timed(own, order, tag, request), tag };
  });
}

/** Whether a run is its tag's own frames and no others. */
export function isUnchanged({ times, tag }: Frames, art: Art): boolean {
  if (tag) return times.length === playOrder(tag).length;
  return Boolean(art.tags?.length) || times.length === art.frames.length;
}

import type { Clip, Moment } from '../options/time.ts';
import { checkFrameCount } from '../pixels/limits.ts';
import { sequence, sum } from '../pixels/math.ts';
import { playOrder } from '../pixels/picture.ts';
import type { Art, Carried, Tag } from '../pixels/types.ts';
import { frameTimes, posesShown, type TimeRequest, type Times } from './frame-times.ts';

export interface Timeline extends Pick<Carried, 'tags' | 'grid' | 'plays'> {
  readonly durations: readonly number[];
  /** One for each frame of the output. */
  readonly moments: readonly Moment[];
  readonly clips: readonly Clip[];
  /** For each frame of the output, the frame of `art` that shows. */
  framesOf(art: Art): Uint16Array;
}

export interface TimelineRequest extends TimeRequest {
  /** Undefined is forever. */
  readonly plays?: number;
}

/** Some frames of the output that make a clip. */
interface Run {
  readonly times: Times;
  /** The first picture's frame in each, where the run is one of its animations. */
  readonly poses?: readonly number[];
  /** Its tag plays it from its last frame to its first. */
  readonly reversed?: boolean;
  readonly tag?: Tag;
}

const isAnimated = (art?: Art): art is Art => art !== undefined && art.frames.length > 1;

const framesIn = ({ from, to }: Pick<Tag, 'from' | 'to'>): number[] =>
  sequence(to - from + 1).map((step) => from + step);

/** The tags, and the stretches of frames that are in none of them, in order. */
function withGaps(tags: readonly Tag[], frames: number): (Tag | Pick<Tag, 'from' | 'to'>)[] {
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

/** Whether two tags share a frame that would need another effect in each. */
export function tagsClash(tags: readonly Tag[]): boolean {
  return tags.some((p) =>
    tags.some((q) => overlap(p, q) && (p.from !== q.from || p.to !== q.to || isBackward(p) !== isBackward(q))),
  );
}

/** A one-shot must not be played back or repeated, so its tag goes one way, once. */
function oneWay({ repeat: _repeat, ...tag }: Tag): Tag {
  return { ...tag, direction: isBackward(tag) ? 'reverse' : 'forward' };
}

/** A character's frames as they are. Where tags overlap, the shorter ones are the loops. */
function keptRuns(art: Art): Run[] {
  const apart: Tag[] = [];
  for (const tag of (art.tags ?? []).toSorted((p, q) => p.to - p.from - (q.to - q.from)))
    if (!apart.some((other) => overlap(tag, other))) apart.push(tag);
  return withGaps(apart, art.frames.length).map((part) => ({
    times: art.durations.slice(part.from, part.to + 1),
    poses: framesIn(part),
    reversed: 'direction' in part && isBackward(part),
  }));
}

/** Each of a character's animations with frames of its own, timed anew if the request says how. */
function retimedRuns(art: Art, request: TimeRequest): Run[] {
  return withGaps(art.tags ?? [], art.frames.length).map((part) => {
    const tag = 'direction' in part ? part : undefined;
    const order = tag ? playOrder(tag) : framesIn(part);
    const own = order.map((frame) => art.durations[frame]);
    // Frames between tags are no animation, so they stay as they are.
    const isTimed = (request.frames ?? request.fps) !== undefined && (tag !== undefined || !art.tags?.length);
    const times = isTimed ? frameTimes([own], { ...request, singlePass: !request.frames || request.singlePass }) : own;
    return { times, tag, poses: posesShown(own, times).map((pose) => order[pose % order.length]) };
  });
}

function clipOf({ times, reversed }: Run, firstFrame: number, once: boolean): Clip {
  const moments: Moment[] = [];
  const clip = { moments, duration: sum(times), once };
  const isEven = times.every((time) => time === times[0]);
  let elapsed = 0;
  for (const index of times.keys()) {
    const place = reversed ? times.length - 1 - index : index;
    const phase = isEven ? index / times.length : elapsed / clip.duration;
    const progress = index / Math.max(1, times.length - 1);
    moments.push({ frame: firstFrame + place, clip, index, phase, progress, time: once ? progress : phase });
    elapsed += times[place];
  }
  return clip;
}

/** Times a scene. `art` is its first picture, and `others` are the rest that it shows. */
export function planTimeline(art: Art | undefined, others: readonly Art[], request: TimelineRequest): Timeline {
  const isOneShot = request.oneShotFrames !== undefined;
  const first = art?.tags && isOneShot ? { ...art, tags: art.tags.map(oneWay) } : art;
  const isCharacter = isAnimated(first) && !first.whole && (Boolean(first.tags?.length) || first.grid !== undefined);
  const isRetimed =
    isCharacter && ((request.frames ?? request.fps) !== undefined || (isOneShot && tagsClash(first.tags ?? [])));
  const inputs = [first, ...others].filter(isAnimated).map(({ durations }) => durations);
  const runs: Run[] = isRetimed
    ? retimedRuns(first, request)
    : isCharacter
      ? keptRuns(first)
      : [{ times: frameTimes(inputs, request) }];
  const durations = runs.flatMap(({ times }) => times);
  checkFrameCount(durations.length);

  const clips: Clip[] = [];
  const tags: Tag[] = [];
  let frame = 0;
  for (const run of runs) {
    clips.push(clipOf(run, frame, request.plays === 1));
    if (run.tag) tags.push({ ...run.tag, from: frame, to: frame + run.times.length - 1, direction: 'forward' });
    frame += run.times.length;
  }
  // A tag that spans the whole picture, such as the one chosen to play, spans the output too.
  const [only, ...more] = first?.tags ?? [];
  if (!isCharacter && only?.from === 0 && only.to + 1 === first?.frames.length && more.length === 0)
    tags.push({ ...only, to: frame - 1, direction: 'forward' });
  const keepsFrames = !isRetimed && first?.durations.join() === durations.join();
  return {
    durations,
    clips,
    moments: clips.flatMap(({ moments }) => moments).sort((p, q) => p.frame - q.frame),
    plays: request.plays,
    tags: keepsFrames ? first.tags : tags.length ? tags : undefined,
    grid: keepsFrames ? first.grid : undefined,
    framesOf(shown) {
      const isInStep = shown.frames.length === first?.frames.length;
      const posesOf = ({ times, poses }: Run): readonly number[] =>
        poses && isInStep ? poses : posesShown(shown.durations, times).map((pose) => pose % shown.frames.length);
      return Uint16Array.from(runs.flatMap(posesOf));
    },
  };
}

import { clipOf } from '../../options/clip.ts';
import type { Clip, Moment } from '../../options/time.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import { sum } from '../../pixels/math.ts';
import type { Art, Carried, Tag } from '../../pixels/types.ts';
import { frameTimes, posesShown } from './frame-times.ts';
import {
  type Frames,
  isUnchanged,
  keptRuns,
  oneWay,
  ownRuns,
  type RunRequest,
  sharesFrames,
  stretches,
} from './runs.ts';
import type { TimedClip } from './when.ts';

/** A clip, and what it is a clip of. */
export interface SceneClip extends TimedClip {
  /** The first picture's tag that it plays. */
  readonly tag?: Tag;
  /** The number of its direction and variant. */
  readonly take: number;
}

export interface Timeline extends Pick<Carried, 'tags' | 'grid' | 'plays'> {
  readonly durations: readonly number[];
  /** One for each frame. */
  readonly moments: readonly Moment[];
  readonly clips: readonly Clip[];
  readonly sceneClips: readonly SceneClip[];
  /** The times of each clip and, where they follow the first picture, its poses. That picture has `poseCount` of them. */
  readonly runs: readonly Frames[];
  readonly poseCount?: number;
  /** For each frame, the one whose pose the first picture keeps, if something holds it still. */
  readonly held?: readonly number[];
}

/** For each frame, the frame of `art` that shows. A marker or a mask with as many frames as the picture goes with it. */
export function framesOf({ runs, poseCount, held }: Timeline, art: Art): Uint16Array {
  const isInStep = art.frames.length === poseCount;
  const posesOf = ({ times, poses }: Frames): readonly number[] =>
    poses && isInStep ? poses : posesShown(art.durations, times).map((pose) => pose % art.frames.length);
  const shown = runs.flatMap(posesOf);
  return Uint16Array.from(held && isInStep ? held.map((frame) => shown[frame]) : shown);
}

export interface TimelineRequest extends Partial<Pick<RunRequest, 'shots'>>, Omit<RunRequest, 'shots'> {
  /** Undefined is forever. */
  readonly plays?: number;
  /** The names of the directions and variants, each of which gets all the frames once. */
  readonly takes?: readonly string[];
}

export const isAnimated = (art?: Art): boolean => art !== undefined && art.frames.length > 1;

/** A picture whose tags or cells are animations of their own. */
export const isCharacter = (art?: Art): boolean =>
  art !== undefined && isAnimated(art) && !art.whole && (Boolean(art.tags?.length) || art.grid !== undefined);

/** A tag that spans the whole picture, such as the one chosen to play. */
function wholeTagOf(art?: Art): Tag | undefined {
  const [only, ...more] = art?.tags ?? [];
  return only?.from === 0 && only.to + 1 === art?.frames.length && more.length === 0 ? only : undefined;
}

export const joinedName = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('_');

/** The runs of one take, and whether they are the first picture's frames as they are. */
function runsOf(
  first: Art | undefined,
  others: readonly Art[],
  request: RunRequest,
  hasTakes: boolean,
): [Frames[], boolean] {
  const isRetimed = (request.frames ?? request.fps) !== undefined;
  if (first && isCharacter(first)) {
    const own = ownRuns(first, request);
    const needsOwn = request.moves && sharesFrames(first.tags ?? []);
    const isKept = !isRetimed && !hasTakes && !needsOwn && own.every((run) => isUnchanged(run, first));
    return [isKept ? keptRuns(first) : own, isKept];
  }
  const tag = wholeTagOf(first);
  const { shots } = request;
  // One animation of a character goes as it would among the others.
  if (tag && first && isAnimated(first) && !isRetimed && shots.length && !shots.some(stretches))
    return [ownRuns(first, request), false];
  const inputs = [first, ...others].flatMap((art) => (art && isAnimated(art) ? [art.durations] : []));
  const times = frameTimes(inputs, request);
  return [[{ times, tag }], !hasTakes && first?.durations.join() === times.join()];
}

/** Times a scene. `art` is its first picture, and `others` are the rest that it shows. */
export function planTimeline(art: Art | undefined, others: readonly Art[], request: TimelineRequest): Timeline {
  const { shots = [], takes = [''] } = request;
  const first = art?.tags && shots.some(({ isCued }) => !isCued) ? { ...art, tags: art.tags.map(oneWay) } : art;
  const [ofOneTake, keepsFrames] = runsOf(first, others, { ...request, shots }, takes[0] !== '');
  checkFrameCount(sum(ofOneTake.map(({ times }) => times.length)) * takes.length);
  const runs = takes.flatMap((_, take) => ofOneTake.map((run) => ({ ...run, take })));

  const sceneClips: SceneClip[] = [];
  const tags: Tag[] = [];
  let frame = 0;
  for (const run of runs) {
    const { times, poseStarts, reversed, tag, take } = run;
    const clip = clipOf(run, sceneClips.length, frame, request.plays === 1);
    sceneClips.push({ clip, times: reversed ? times.toReversed() : times, poseStarts, tag, take });
    const name = joinedName(tag?.name, takes[take]);
    if (tag || (name && ofOneTake.length === 1))
      tags.push({ ...tag, name, from: frame, to: frame + times.length - 1, direction: 'forward' });
    frame += times.length;
  }
  const clips = sceneClips.map(({ clip }) => clip);
  return {
    durations: runs.flatMap(({ times }) => times),
    clips,
    sceneClips,
    moments: clips.flatMap(({ moments }) => moments).sort((p, q) => p.frame - q.frame),
    plays: request.plays,
    tags: keepsFrames ? first?.tags : tags.length ? tags : undefined,
    grid: keepsFrames ? first?.grid : undefined,
    runs,
    poseCount: first?.frames.length,
  };
}

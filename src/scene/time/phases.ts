// A loop's `start` and `stop`. They are frames of the loop itself, with what was born outside a window left out, so
// they join it with no jump. How long each must be is found by drawing.

import type { Clip, Moment } from '../../options/time.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import { modulo, sequence } from '../../pixels/math.ts';
import type { Tag } from '../../pixels/types.ts';
import { joinedName, type Timeline } from './timeline.ts';

/** Nothing takes longer than this many frames to catch or to die down. */
const LONGEST = 600;
const SHORTEST = 2;

/** The frames that are played, in their order. */
export type Playlist = Pick<Timeline, 'moments' | 'durations' | 'tags' | 'grid'>;

/** The frames for the start and the stop of each take, which are all given the longest. It yields so that a game can spread the work. */
export function* measuringPhases(
  { clips }: Timeline,
  areAlike: (one: Moment, other: Moment) => boolean,
): Generator<void, [number, number]> {
  let [start, stop] = [SHORTEST, SHORTEST];
  for (const { moments } of clips) {
    const at = (index: number): Moment => moments[modulo(index, moments.length)];
    // What is hidden in one frame may show in the next, so two in a row must match.
    const hasCaught = (index: number): boolean => areAlike({ ...at(index), started: start + 1 + index }, at(index));
    const isOut = (index: number): boolean =>
      areAlike({ ...at(index), stopped: index + 1 }, { ...at(index), stopped: LONGEST * 2 });
    for (; start < LONGEST && !(hasCaught(0) && hasCaught(1)); start++) yield;
    for (; stop < LONGEST && !(isOut(stop - 1) && isOut(stop)); stop++) yield;
  }
  return [start, stop];
}

export function phaseLengths(...parameters: Parameters<typeof measuringPhases>): [number, number] {
  for (const steps = measuringPhases(...parameters); ; ) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/**
 * `takes` are the names of the directions and variants, and `areAlike` compares two frames' pixels. A tag that has no
 * effect in it has nothing to start or stop, so it stays one tag.
 */
export function withPhases(
  timeline: Timeline,
  takes: readonly string[],
  hasEffect: (clip: Clip) => boolean,
  areAlike: (one: Moment, other: Moment) => boolean,
): Playlist {
  const [start, stop] = phaseLengths(timeline, areAlike);
  const hasTags = timeline.sceneClips.some(({ tag }) => tag);
  const moments: Moment[] = [];
  const tags: Tag[] = [];
  for (const { clip, tag, take } of timeline.sceneClips) {
    const at = (index: number): Moment => clip.moments[modulo(index, clip.moments.length)];
    const add = (phase: string, added: readonly Moment[]): void => {
      const name = joinedName(tag?.name, phase, takes[take]);
      const [from, to] = [moments.length, moments.length + added.length - 1];
      tags.push({ name, from, to, direction: 'forward', ...(phase !== 'loop' && { repeat: 1 }) });
      moments.push(...added);
    };
    if (hasTags && !(tag && hasEffect(clip))) {
      const [from, to] = [moments.length, moments.length + clip.moments.length - 1];
      if (tag) tags.push({ ...tag, name: joinedName(tag.name, takes[take]), from, to, direction: 'forward' });
      moments.push(...clip.moments);
      continue;
    }
    const [starting, stopping] = [
      sequence(start).map((index) => ({ ...at(index - start), started: index + 1 })),
      sequence(stop).map((index) => ({ ...at(index), stopped: index + 1 })),
    ];
    add('start', starting);
    add('loop', clip.moments);
    add('stop', stopping);
    checkFrameCount(moments.length);
  }
  return { moments, tags, durations: moments.map(({ frame }) => timeline.durations[frame]) };
}

// The frames of a map whose tiles are animated.

import { LIMITS } from '../../pixels/limits.ts';
import { gcd, sum } from '../../pixels/math.ts';
import { DEFAULT_DURATION } from '../../pixels/picture.ts';
import type { Tile } from './tileset.ts';

/** Animations keep their speeds if they line up within this many milliseconds. */
const LONGEST_LOOP = 12_000;

/** The tiles that an animated tile shows in turn, each for some whole milliseconds. */
export type Steps = readonly { readonly tile: Tile; readonly duration: number }[];

export interface MapTimes {
  readonly durations: readonly number[];
  tileAt(steps: Steps, frame: number): Tile;
}

const lengthOf = (steps: Steps): number => sum(steps.map(({ duration }) => duration));

/** If they take too long to line up, the longest sets the length, and the others are stretched to fit it. */
function loopLength(lengths: readonly number[]): number {
  const longest = lengths.reduce((a, b) => Math.max(a, b));
  const common = lengths.reduce((a, b) => (a > LONGEST_LOOP ? a : (a / gcd(a, b)) * b));
  return common > LONGEST_LOOP ? longest : common;
}

/** When each step starts, over all of an animation's turns in the loop. */
function startsOf(steps: Steps, loop: number): number[] {
  const turns = Math.min(LIMITS.frames, Math.round(loop / lengthOf(steps)));
  const stretch = loop / (turns * lengthOf(steps));
  let time = 0;
  return Array.from({ length: turns * steps.length }, (_, step) => {
    const start = Math.round(time * stretch);
    time += steps[step % steps.length].duration;
    return start;
  });
}

/** A new frame starts whenever some tile changes. */
export function mapTimes(animations: readonly Steps[]): MapTimes {
  const loop = animations.length ? loopLength(animations.map(lengthOf)) : DEFAULT_DURATION;
  const starts = new Map(animations.map((steps) => [steps, startsOf(steps, loop)]));
  const changes = [...new Set([0, ...[...starts.values()].flat()])].filter((time) => time < loop).sort((a, b) => a - b);
  return {
    durations: changes.map((time, frame) => (changes[frame + 1] ?? loop) - time),
    tileAt(steps, frame) {
      const step = starts.get(steps)?.findLastIndex((start) => start <= changes[frame]) ?? 0;
      return steps[step % steps.length].tile;
    },
  };
}

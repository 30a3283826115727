// How long each frame of one clip lasts, so that every animated input closes with it and shows every pose.

import { frameClock } from '../../pixels/animation.ts';
import { checkFrameCount, LIMITS } from '../../pixels/limits.ts';
import { gcd, sum } from '../../pixels/math.ts';

export const DEFAULT_FRAMES = 48;
/** Milliseconds, for 25 frames a second. */
export const DEFAULT_FRAME_TIME = 40;
/** The length that a loop aims for, in milliseconds. */
const USUAL_LENGTH = 2000;
/** Inputs keep their exact speeds if they all line up again within this time. */
const LONGEST_COMMON = 12_000;
/** Nearly simultaneous changes in two inputs share a frame, since a GIF can show nothing shorter. */
const SHORTEST_FRAME = 20;

/** Milliseconds for each frame. */
export type Times = readonly number[];

export interface TimeRequest {
  readonly frames?: number;
  readonly fps?: number;
  /** Something changes over time, and whether that is an effect that loops by itself. */
  readonly moves: boolean;
  readonly loops?: boolean;
  /** With no animated input: the frames that its presets have, and those that its times in frames or seconds need. */
  readonly usualFrames?: number;
  readonly leastFrames?: number;
  /** With an animated input: the milliseconds that its presets take, which the loop then aims for. */
  readonly usualLength?: number;
  /** The frames that a one-shot would like. */
  readonly oneShotFrames?: number;
  /** The first input ends, so it must not be repeated to fill the time. */
  readonly singlePass?: boolean;
}

/** The time after which all inputs are back at their start. If that is too long, the longest sets the pace. */
function commonLength(inputs: readonly Times[]): number {
  const lengths = inputs.map(sum);
  const longest = Math.max(...lengths);
  const multiple = lengths.map(Math.ceil).reduce((a, b) => Math.min(1e12, (a * b) / gcd(a, b)));
  return multiple <= LONGEST_COMMON && lengths.some((length) => length !== longest) ? multiple : longest;
}

/** A whole number of an input's loops fills the clip, which stretches it as little as can be. */
const loopsOf = (input: Times, length: number): number => Math.max(1, Math.round(length / sum(input)));

/** For each frame of a clip, the frame of an input that shows, counting on through the input's loops. */
export function posesShown(input: Times, clip: Times): number[] {
  const length = sum(clip);
  const frameAt = frameClock(input);
  const speed = (loopsOf(input, length) * sum(input)) / length;
  let start = 0;
  return clip.map((duration) => {
    // Just short of the middle, so that rounding never picks a neighbor.
    const time = start + duration * 0.499;
    start += duration;
    return frameAt(time * speed);
  });
}

function showsEveryPose(inputs: readonly Times[], clip: Times): boolean {
  return inputs.every((input) => new Set(posesShown(input, clip)).size === loopsOf(input, sum(clip)) * input.length);
}

function even(frames: number, length: number): number[] {
  checkFrameCount(frames);
  return Array<number>(frames).fill(length / frames);
}

/** A frame for each moment at which any input changes. */
function atChanges(inputs: readonly Times[], length: number): Times {
  const changes = inputs.flatMap((input) => {
    const loops = loopsOf(input, length);
    checkFrameCount(loops * input.length);
    const stretch = length / loops / sum(input);
    let time = 0;
    return Array.from({ length: loops * input.length }, (_, frame) => {
      time += input[frame % input.length] * stretch;
      return Math.round(time);
    });
  });
  changes.sort((a, b) => a - b);
  const apart = (shortest: number): Times => {
    const starts = [0];
    for (const time of changes)
      if (time - starts[starts.length - 1] >= shortest && length - time >= shortest) starts.push(time);
    return starts.map((start, index) => (starts[index + 1] ?? length) - start);
  };
  const times = apart(SHORTEST_FRAME);
  return showsEveryPose(inputs, times) ? times : apart(1);
}

/** Splits the longer of some frames evenly, until there are `count`. */
function subdivided(times: Times, count: number): number[] {
  const usual = sum(times) / count;
  const excess = times.map((time) => Math.max(0, time - usual));
  const splitsAMillisecond = (count - times.length) / (sum(excess) || 1);
  let owed = 0;
  return times.flatMap((time, index) => {
    const before = Math.round(owed);
    owed += excess[index] * splitsAMillisecond;
    return even(1 + Math.round(owed) - before, time);
  });
}

/** The inputs are those with more than one frame. */
export function frameTimes(inputs: readonly Times[], request: TimeRequest): Times {
  const {
    frames,
    fps,
    moves,
    oneShotFrames,
    usualFrames,
    usualLength = USUAL_LENGTH,
    leastFrames = 0,
    singlePass,
  } = request;
  const frameTime = fps ? 1000 / fps : DEFAULT_FRAME_TIME;
  if (inputs.length === 0) {
    const usual = usualFrames ? Math.max(usualFrames, oneShotFrames ?? 0) : (oneShotFrames ?? DEFAULT_FRAMES);
    const count = moves ? (frames ?? Math.max(usual, leastFrames)) : 1;
    return even(count, count * frameTime);
  }
  if (frames && fps) return even(frames, frames * frameTime);
  const common = singlePass ? sum(inputs[0]) : commonLength(inputs);
  if (!moves && !frames && !fps) {
    const times = inputs.every((input) => input.join() === inputs[0].join()) ? inputs[0] : atChanges(inputs, common);
    checkFrameCount(times.length);
    return times;
  }
  const least = Math.max(oneShotFrames ?? 0, leastFrames * frameTime > usualLength || oneShotFrames ? leastFrames : 0);
  const wanted = frames ?? least;
  const aim = singlePass ? common : wanted ? wanted * frameTime : moves ? usualLength : common;
  // A time in frames or seconds must fall within the clip.
  const length = common * Math.max(1, (leastFrames && !frames ? Math.ceil : Math.round)(aim / common));
  const paced = Math.max(2, Math.round(length / frameTime), singlePass && !fps ? least : 0);
  const steady = even(frames ?? Math.min(LIMITS.frames, paced), length);
  if (fps || showsEveryPose(inputs, steady)) return steady;
  // Fewer loops are better than lost poses.
  const fitting = Math.floor((frames ?? LIMITS.frames) / atChanges(inputs, common).length);
  if (fitting === 0) return steady;
  const poses = atChanges(inputs, Math.min(length, fitting * common));
  if (poses.length > (frames ?? LIMITS.frames)) return steady;
  const split = sum(poses.map((time) => Math.max(1, Math.round(time / frameTime))));
  return subdivided(poses, frames ?? Math.min(LIMITS.frames, split));
}

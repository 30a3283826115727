import { frameClock } from '../pixels/animation.ts';
import { checkFrameCount, LIMITS } from '../pixels/limits.ts';
import { gcd, sum } from '../pixels/math.ts';
import type { Art } from '../pixels/types.ts';

const DEFAULT_FRAMES = 48;
const DEFAULT_FPS = 25;
/** The length that a loop aims for, in milliseconds. */
const USUAL_LENGTH = 2000;
/** Inputs keep their exact speeds if they all line up again within this time. */
const LONGEST_COMMON = 12_000;
/** Nearly simultaneous changes in two inputs share a frame, since a GIF can show nothing shorter. */
const SHORTEST_FRAME = 20;

export interface Timeline {
  readonly durations: readonly number[];
  framesOf(art: Art): Uint16Array;
}

interface Request {
  readonly frames?: number;
  readonly fps?: number;
}

/** The time after which all inputs are back at their start. If that is too long, the longest sets the pace. */
function commonLength(inputs: readonly Art[]): number {
  const lengths = inputs.map(({ durations }) => sum(durations));
  const longest = Math.max(...lengths);
  const multiple = lengths.map(Math.ceil).reduce((a, b) => Math.min(1e12, (a * b) / gcd(a, b)));
  return multiple <= LONGEST_COMMON && lengths.some((length) => length !== longest) ? multiple : longest;
}

/** A whole number of an input's loops fills the scene's, which stretches it as little as can be. */
const loopsOf = (art: Art, length: number): number => Math.max(1, Math.round(length / sum(art.durations)));

function even(frames: number, length: number): number[] {
  checkFrameCount(frames);
  return Array<number>(frames).fill(length / frames);
}

/** A frame for each moment at which any input changes. */
function merged(inputs: readonly Art[]): number[] {
  if (inputs.every(({ durations }) => durations.join() === inputs[0].durations.join())) return [...inputs[0].durations];
  const length = commonLength(inputs);
  const changes = inputs.flatMap((art) => {
    const loops = loopsOf(art, length);
    checkFrameCount(loops * art.frames.length);
    const stretch = length / loops / sum(art.durations);
    let time = 0;
    return Array.from({ length: loops * art.frames.length }, (_, frame) => {
      time += art.durations[frame % art.frames.length] * stretch;
      return Math.round(time);
    });
  });
  const starts = [0];
  for (const time of changes.sort((a, b) => a - b)) {
    if (time - starts[starts.length - 1] >= SHORTEST_FRAME && length - time >= SHORTEST_FRAME) starts.push(time);
  }
  checkFrameCount(starts.length);
  return starts.map((start, index) => (starts[index + 1] ?? length) - start);
}

function durationsFor(inputs: readonly Art[], moves: boolean, { frames, fps }: Request): number[] {
  const frameTime = 1000 / (fps ?? DEFAULT_FPS);
  if (inputs.length === 0)
    return moves ? even(frames ?? DEFAULT_FRAMES, (frames ?? DEFAULT_FRAMES) * frameTime) : [frameTime];
  if (frames && fps) return even(frames, frames * frameTime);
  if (!moves && !frames && !fps) return merged(inputs);
  const common = commonLength(inputs);
  const aim = frames ? frames * frameTime : moves ? USUAL_LENGTH : common;
  const length = common * Math.max(1, Math.round(aim / common));
  return even(frames ?? Math.min(LIMITS.frames, Math.max(2, Math.round(length / frameTime))), length);
}

/** Times the loop so that every animated input closes with it. `moves` says whether any effect changes by itself. */
export function planTimeline(inputs: readonly Art[], moves: boolean, request: Request): Timeline {
  const durations = durationsFor(
    inputs.filter(({ frames }) => frames.length > 1),
    moves,
    request,
  );
  const length = sum(durations);
  return {
    durations,
    framesOf(art) {
      const frameAt = frameClock(art.durations);
      const speed = (loopsOf(art, length) * sum(art.durations)) / length;
      let start = 0;
      return Uint16Array.from(durations, (duration) => {
        // Just short of the middle, so that rounding never picks a neighbor.
        const time = start + duration * 0.499;
        start += duration;
        return frameAt(time * speed) % art.frames.length;
      });
    },
  };
}

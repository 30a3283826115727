import { sum } from '../pixels/math.ts';
import { DEFAULT_DURATION } from '../pixels/picture.ts';

/** Browsers play a frame of 10 ms or less for 100 ms, and files count on it. */
export const asPlayed = (milliseconds: number): number => (milliseconds <= 10 ? DEFAULT_DURATION : milliseconds);

/** The rounding is spread, so the total stays right. No frame gets 0, which programs take for no time at all. */
export function wholeMilliseconds(durations: readonly number[]): number[] {
  let time = 0;
  return durations.map((duration) => {
    const start = Math.round(time);
    time += duration;
    return Math.max(1, Math.round(time) - start);
  });
}

/** A frame, and how long it is shown. */
export interface Showing {
  readonly frame: number;
  readonly ticks: number;
}

/**
 * Frame times in whole ticks of `tick` milliseconds. The rounding is spread, so the total stays right, and frames
 * that would be shorter than `fewest` ticks are dropped, since browsers would slow them to 100 ms.
 */
export function cadence(durations: readonly number[], tick: number, fewest: number): Showing[] {
  const total = Math.max(fewest, Math.round(sum(durations) / tick));
  const starts: Showing[] = [];
  let time = 0;
  durations.forEach((duration, frame) => {
    const earliest = starts.length ? starts[starts.length - 1].ticks + fewest : 0;
    const ticks = Math.max(earliest, Math.round(time / tick + 1e-6));
    time += duration;
    if (frame === 0 || (ticks < Math.round(time / tick + 1e-6) && ticks + fewest <= total))
      starts.push({ frame, ticks });
  });
  return starts.map(({ frame, ticks }, index) => ({ frame, ticks: (starts[index + 1]?.ticks ?? total) - ticks }));
}

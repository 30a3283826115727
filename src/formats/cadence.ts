import { sum } from '../pixels/math.ts';

export interface Beat {
  readonly frame: number;
  readonly ticks: number;
}

/**
 * Frame times in whole ticks of `tick` milliseconds. The rounding is spread, so the total stays right, and frames
 * that would be shorter than `fewest` ticks are dropped, since browsers would slow them to 100 ms.
 */
export function cadence(durations: readonly number[], tick: number, fewest: number): Beat[] {
  const total = Math.max(fewest, Math.round(sum(durations) / tick));
  const starts: Beat[] = [];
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

import { sum } from '../pixels/math.ts';
import type { Clip, Moment } from './time.ts';

/** A clip whose frames last so many milliseconds each. */
export function clipOf(
  { times, reversed }: { readonly times: readonly number[]; readonly reversed?: boolean },
  number: number,
  firstFrame: number,
  once: boolean,
): Clip {
  const moments: Moment[] = [];
  const clip = { number, moments, duration: sum(times), once };
  const isEven = times.every((time) => time === times[0]);
  let elapsed = 0;
  for (const index of times.keys()) {
    const place = reversed ? times.length - 1 - index : index;
    const phase = isEven ? index / times.length : elapsed / clip.duration;
    const progress = index / Math.max(1, times.length - 1);
    const time = once ? progress : phase;
    // With every key, all moments have one shape, which keeps reading them quick.
    moments.push({
      frame: firstFrame + place,
      clip,
      index,
      phase,
      progress,
      time,
      started: undefined,
      stopped: undefined,
    });
    elapsed += times[place];
  }
  return clip;
}

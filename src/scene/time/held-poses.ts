// A sprite in ice does not move. It keeps its frames and times, and shows one pose in them.

import { isWithin } from '../../options/time.ts';
import type { TimedLayer } from '../tree/timed.ts';
import type { Timeline } from './timeline.ts';

/** The timeline in which the first picture stays as it was when one of `holders` caught it. */
export function withHeldPoses(timeline: Timeline, holders: readonly TimedLayer[]): Timeline {
  const shown = timeline.moments.map(({ frame }) => frame);
  for (const { moments, number } of timeline.clips) {
    let caught: number | undefined;
    for (const moment of moments) {
      const isHeld = holders.some((holder) => holder.isShown[number] && isWithin(holder, moment));
      caught = isHeld ? (caught ?? moment.frame) : undefined;
      shown[moment.frame] = caught ?? moment.frame;
    }
  }
  return { ...timeline, held: shown };
}

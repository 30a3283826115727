// A sprite in ice does not move. It keeps its frames and times, and shows one pose in them.

import { isWithin } from '../../options/time.ts';
import type { PlacedLayer } from '../tree/placed.ts';
import type { Timeline } from './timeline.ts';

/** The timeline in which the first picture, of so many `poses`, stays as it was when one of `holders` caught it. */
export function withHeldPoses(timeline: Timeline, poses: number, holders: readonly PlacedLayer[]): Timeline {
  const shown = timeline.moments.map(({ frame }) => frame);
  for (const { moments, number } of timeline.clips) {
    let caught: number | undefined;
    for (const moment of moments) {
      const isHeld = holders.some((holder) => holder.isShown[number] && isWithin(holder, moment));
      caught = isHeld ? (caught ?? moment.frame) : undefined;
      shown[moment.frame] = caught ?? moment.frame;
    }
  }
  return {
    ...timeline,
    framesOf(art) {
      const frames = timeline.framesOf(art);
      // A marker or a mask with as many frames goes with the picture.
      return art.frames.length === poses ? frames.map((_, frame) => frames[shown[frame]]) : frames;
    },
  };
}

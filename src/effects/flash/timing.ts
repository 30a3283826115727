// Which beat each frame of a flash shows.

import { clamp } from '../../pixels/math.ts';

/**
 * The beat of a frame, where a life of so many `beats` is drawn in so many `frames`. One frame is always the `peak`.
 * With fewer frames than beats, each is a whole beat, and the last is the ending.
 */
export function beatOf(frame: number, frames: number, beats: number, peak: number): number {
  const usual = Math.round((peak * frames) / beats);
  const before = frames < 3 ? 0 : clamp(usual, Math.min(1, peak), frames - Math.min(2, beats - peak));
  const after = frames - 1 - before;
  if (frames >= beats)
    return frame <= before
      ? before
        ? (frame * peak) / before
        : 0
      : peak + ((frame - before) * (beats - peak)) / (after + 1);
  if (frame <= before) return frame === before ? peak : Math.floor((frame * peak) / before);
  return peak + Math.round(((frame - before) * (beats - 1 - peak)) / (after > 1 ? after : 1.6));
}

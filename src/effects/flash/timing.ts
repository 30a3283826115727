// Which pose time each frame of a flash shows.

import { clamp } from '../../pixels/math.ts';

/**
 * The pose time of a frame, where `duration` poses are drawn in so many `frames`. One frame is always the `peak`.
 * With fewer frames than poses, each shows a whole pose, and the last is the ending.
 */
export function poseTimeOf(frame: number, frames: number, duration: number, peak: number): number {
  const usual = Math.round((peak * frames) / duration);
  const before = frames < 3 ? 0 : clamp(usual, Math.min(1, peak), frames - Math.min(2, duration - peak));
  const after = frames - 1 - before;
  if (frames >= duration)
    return frame <= before
      ? before
        ? (frame * peak) / before
        : 0
      : peak + ((frame - before) * (duration - peak)) / (after + 1);
  if (frame <= before) return frame === before ? peak : Math.floor((frame * peak) / before);
  return peak + Math.round(((frame - before) * (duration - 1 - peak)) / (after > 1 ? after : 1.6));
}

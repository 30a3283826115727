import { effect, signal } from '@preact/signals';
import { frameClock } from '../../pixels/animation.ts';
import { sum } from '../../pixels/math.ts';
import { REDUCED_MOTION } from '../../web/player.ts';
import { moment, outline, playhead } from './preview.ts';
import { dialog } from './session.ts';

export const isPlaying = signal(!matchMedia(REDUCED_MOTION).matches);

export function togglePlaying(): void {
  isPlaying.value = !isPlaying.peek();
}

export function pause(): void {
  isPlaying.value = false;
}

export function seek(frame: number): void {
  pause();
  playhead.value = frame;
}

/** Goes to the frame that is nearest to a share of the animation that the playhead is in. */
export function seekTime(time: number): void {
  const moments = moment.peek()?.clip.moments ?? [];
  const [nearest] = moments.toSorted((one, other) => Math.abs(one.time - time) - Math.abs(other.time - time));
  if (nearest) seek(nearest.frame);
}

/** Moves the playhead by the clock. A worker that cannot keep up skips frames. */
export function startPlayback(): void {
  effect(() => {
    const durations = outline.value?.durations ?? [];
    // Behind a dialog, it would only slow the work that the dialog does.
    if (!isPlaying.value || dialog.value || durations.length < 2) return;
    const frameAt = frameClock(durations);
    const origin = performance.now() - sum(durations.slice(0, playhead.peek()));
    const tick = (): void => {
      playhead.value = frameAt(performance.now() - origin) % durations.length;
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  });
}

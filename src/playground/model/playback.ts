import { computed, effect, signal } from '@preact/signals';
import { frameClock } from '../../pixels/animation.ts';
import { sum } from '../../pixels/math.ts';
import { REDUCED_MOTION } from '../../web/player.ts';
import { moment, outline, playhead } from './preview.ts';
import { dialog } from './session.ts';

export const isPlaying = signal(!matchMedia(REDUCED_MOTION).matches);

/** Whether it plays on through all of a character's animations, or loops the one that the playhead is in. */
export const playsAllTags = signal(false);

/** Its tags are loops of their own. */
export const isCharacter = computed(() => moment.value?.clip.moments.length !== outline.value?.moments.length);

export const currentTag = computed(() =>
  outline.value?.tags?.find(({ from, to }) => playhead.value >= from && playhead.value <= to),
);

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

    const { from = 0, to = durations.length - 1 } =
      (isCharacter.value && !playsAllTags.value && currentTag.value) || {};
    const frameAt = frameClock(durations.slice(from, to + 1));
    const origin = performance.now() - sum(durations.slice(from, playhead.peek()));
    const tick = (): void => {
      playhead.value = from + (frameAt(performance.now() - origin) % (to - from + 1));
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  });
}

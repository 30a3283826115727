import { batch, computed, effect, signal } from '@preact/signals';
import { frameClock } from '../../pixels/animation.ts';
import { modulo, sum } from '../../pixels/math.ts';
import type { Tag } from '../../pixels/types.ts';
import { REDUCED_MOTION } from '../../web/player.ts';
import { chosenTag, currentTag, moment, outline, playhead } from './preview.ts';
import { dialog } from './session.ts';

/** What plays once stays on its last frame for this many milliseconds, before it is shown again. */
const REST_AT_END = 700;

export const prefersStill = (): boolean => matchMedia(REDUCED_MOTION).matches;

export const isPlaying = signal(!prefersStill());

/** Whether it plays on through all of a character's animations, or loops the one that the playhead is in. */
const playsAllTags = signal(false);

/** Its tags are animations of their own: a character's, or phases, directions and variants. */
export const isCharacter = computed(() => moment.value?.clip.moments.length !== outline.value?.moments.length);

export const playsOnce = computed(() => moment.value?.clip.once ?? false);

/** The one animation that plays, if it is not all of them. */
export const watchedTag = computed<Tag | undefined>(() =>
  isCharacter.value && !playsAllTags.value ? currentTag.value : undefined,
);

/** The animation of the picture that is on show, if it has several. */
export function pictureTagOnShow(): string | undefined {
  const { picture, clips } = outline.value ?? {};
  const names = [currentTag.value?.name, clips?.[moment.value?.clip.number ?? 0].tag?.name];
  return picture && picture.tags.length > 1 ? names.find((name) => picture.tags.includes(name ?? '')) : undefined;
}

export function watchTag(name: string | undefined): void {
  const tag = outline.peek()?.tags?.find((other) => other.name === name);
  batch(() => {
    playsAllTags.value = !tag;
    chosenTag.value = tag?.name;
    if (tag) playhead.value = tag.from;
  });
}

export function togglePlaying(): void {
  isPlaying.value = !isPlaying.peek();
}

export function pause(): void {
  isPlaying.value = false;
}

/** The first and the last frame of the animation that the playhead is in. */
export const framesOnShow = computed(() => {
  const { from = 0, to = (outline.value?.moments.length ?? 1) - 1 } = (isCharacter.value && currentTag.value) || {};
  return { from, to };
});

export function goTo(frame: number): void {
  pause();
  playhead.value = frame;
}

/** Goes to a frame of the timeline. A loop's `start` and `stop` have only some of those, so the loop may stand in. */
export function seek(index: number): void {
  const { from, to } = framesOnShow.peek();
  const moments = outline.peek()?.moments ?? [];
  const found = [...moments.keys()].filter(
    (frame) => moments[frame].clip === moment.peek()?.clip && moments[frame].index === index,
  );
  goTo(found.find((frame) => frame >= from && frame <= to) ?? found[0] ?? playhead.peek());
}

/** It goes round from the end of the animation to its start. */
export function stepFrames(by: number): void {
  const { from, to } = framesOnShow.peek();
  goTo(from + modulo(playhead.peek() - from + by, to - from + 1));
}

/** Moves the playhead by the clock. A worker that cannot keep up skips frames. */
export function startPlayback(): void {
  effect(() => {
    const durations = outline.value?.durations ?? [];
    // Behind a dialog, it would only slow the work that the dialog does.
    if (!isPlaying.value || dialog.value || durations.length < 2) return;

    const { from = 0, to = durations.length - 1 } = watchedTag.value ?? {};
    const shown = durations.slice(from, to + 1);
    const frameAt = frameClock(
      playsOnce.value || watchedTag.value?.repeat === 1 ? shown.with(-1, shown[to - from] + REST_AT_END) : shown,
    );
    const origin = performance.now() - sum(durations.slice(from, playhead.peek()));
    const tick = (): void => {
      playhead.value = from + (frameAt(performance.now() - origin) % shown.length);
      request = requestAnimationFrame(tick);
    };
    let request = requestAnimationFrame(tick);
    return () => cancelAnimationFrame(request);
  });
}

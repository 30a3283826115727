// The link between a palette's swatches and the picture: which pixels a slot has, and which slot a pixel has.

import { computed, effect, signal } from '@preact/signals';
import type { Bitmap } from '../../pixels/types.ts';
import type { Pair } from '../project/project.ts';
import type { Painting } from './painting.ts';
import { outline, playhead, previewEngine } from './preview.ts';
import { notifyOf } from './session.ts';

/** The picture's own slots on the canvas, while a control wants them. */
const slots = signal<Bitmap | undefined>(undefined);
let onPick: ((slot: number) => void) | undefined;

/** Slots whose pixels are marked on the canvas. */
export const litSlots = signal<readonly number[]>([]);

export const litPixels = computed<Painting | undefined>(() => {
  const [bitmap, lit] = [slots.value, litSlots.value];
  if (!bitmap || lit.length === 0) return undefined;
  return { ...bitmap, x: 0, y: 0, data: bitmap.data.map((slot) => Number(lit.includes(slot))) };
});

/** Sends clicks on the picture to `pick`, until the function that this returns is called. */
export function linkToPicture(pick?: (slot: number) => void): () => void {
  onPick = pick;
  const stop = effect(() => {
    if (!outline.value?.picture) return;
    previewEngine
      .run((api) => api.pictureSlots(playhead.peek()))
      .then((bitmap) => {
        slots.value = bitmap;
      }, notifyOf);
  });
  return () => {
    stop();
    if (onPick === pick) onPick = undefined;
    litSlots.value = [];
  };
}

/** Says whether a control took the click. */
export function pickSlotAt([x, y]: Pair): boolean {
  const slot = slots.peek()?.data[y * (slots.peek()?.width ?? 0) + x];
  if (onPick && slot !== undefined) onPick(slot);
  return onPick !== undefined;
}

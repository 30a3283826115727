import { computed, signal } from '@preact/signals';
import type { Size } from '../../../pixels/types.ts';
import { onPixelRatioChange } from '../../../web/pixel-canvas.ts';
import { visit } from '../../model/history.ts';
import { outline } from '../../model/preview.ts';
import { tool } from '../../model/session.ts';

const STEPS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const LARGEST_FIT = 16;
/** The least room that a fitted canvas has round it. */
const MARGIN = 4;

/** The space that the canvas has. */
export const room = signal<Size>({ width: 0, height: 0 });
/** Without it, the canvas fits its space. */
const chosenZoom = signal<number | undefined>(undefined);
const pixelRatio = signal(devicePixelRatio);
onPixelRatioChange(() => {
  pixelRatio.value = devicePixelRatio;
});

/** The largest whole zoom at which the canvas fits. It gives up its margin sooner than shrink the art. */
const fit = computed(() => {
  const sprite = tool.value === 'anchor' ? outline.value?.picture : undefined;
  // The canvas changes with every click on the sprite, and the zoom must not.
  const { width = 1, height = 1 } = sprite
    ? { width: sprite.width * 1.5, height: sprite.height * 1.5 }
    : (outline.value ?? {});
  const within = (margin: number): number =>
    Math.min((room.value.width - margin) / width, (room.value.height - margin) / height, LARGEST_FIT);
  return Math.floor(within(2 * MARGIN)) >= 1 ? Math.floor(within(2 * MARGIN)) : Math.min(1, within(0));
});

/** CSS pixels to a pixel of art. It comes to a whole number of device pixels, unless the art is too large for that. */
export const zoom = computed(() => {
  const devicePixels = (chosenZoom.value ?? (fit.value || 1)) * pixelRatio.value;
  return (devicePixels < 1 ? devicePixels : Math.floor(devicePixels + 0.01)) / pixelRatio.value;
});

export function zoomNear(wanted: number): void {
  const error = (step: number): number => Math.abs(Math.log(step / wanted));
  chosenZoom.value = STEPS.reduce((best, step) => (error(step) < error(best) ? step : best));
}

export function zoomBy(way: 1 | -1): void {
  const now = chosenZoom.peek() ?? zoom.peek();
  chosenZoom.value = (way > 0 ? STEPS.find((step) => step > now) : STEPS.findLast((step) => step < now)) ?? now;
}

export function zoomToFit(): void {
  chosenZoom.value = undefined;
}

visit.subscribe(zoomToFit);

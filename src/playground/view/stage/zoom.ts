import { computed, signal } from '@preact/signals';
import type { Size } from '../../../pixels/types.ts';
import { onPixelRatioChange } from '../../../web/pixel-canvas.ts';
import { project } from '../../model/history.ts';
import { outline } from '../../model/preview.ts';
import { nameOf } from '../../project/project.ts';

const STEPS = [0.125, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];
const LARGEST_FIT = 16;

/** The space that the canvas has. */
export const room = signal<Size>({ width: 0, height: 0 });
/** Without it, the canvas fits its space. */
export const chosenZoom = signal<number | undefined>(undefined);
const pixelRatio = signal(devicePixelRatio);
onPixelRatioChange(() => {
  pixelRatio.value = devicePixelRatio;
});

/** CSS pixels to a pixel of art. It comes to a whole number of device pixels, unless the art is too large for that. */
export const zoom = computed(() => {
  const { width = 1, height = 1 } = outline.value ?? {};
  const fit = Math.min(room.value.width / width, room.value.height / height, LARGEST_FIT);
  const devicePixels = (chosenZoom.value ?? (fit || 1)) * pixelRatio.value;
  return (devicePixels < 1 ? devicePixels : Math.floor(devicePixels + 0.01)) / pixelRatio.value;
});

export function zoomBy(way: 1 | -1): void {
  const now = chosenZoom.peek() ?? zoom.peek();
  chosenZoom.value = (way > 0 ? STEPS.find((step) => step > now) : STEPS.findLast((step) => step < now)) ?? now;
}

export function zoomToFit(): void {
  chosenZoom.value = undefined;
}

computed(() => nameOf(project.value)).subscribe(zoomToFit);

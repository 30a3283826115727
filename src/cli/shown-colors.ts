import { markSlots } from '../kernels/highest-slot.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Animation, Color } from '../pixels/types.ts';

/** The same animation, and the colors that show in the frames that an encoder has drawn of it. */
export function countingColors(plain: Animation): { animation: Animation; shownColors(): Set<Color> } {
  const seen = new Uint8Array(32);
  const animation: Animation = {
    ...plain,
    draw(frame, target) {
      plain.draw(frame, target);
      markSlots(target.data, seen);
    },
  };
  const shownColors = (): Set<Color> => {
    // A page and a layered file are written without drawing the finished frames.
    if (!seen.some(Boolean)) {
      const bitmap = createBitmap(plain);
      for (let frame = 0; frame < plain.frames; frame++) animation.draw(frame, bitmap);
    }
    return new Set(plain.palette.filter((color, slot) => seen[slot >> 3] & (1 << (slot & 7)) && alpha(color)));
  };
  return { animation, shownColors };
}

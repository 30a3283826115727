import { createBitmap } from '../pixels/bitmap.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Animation, Color } from '../pixels/types.ts';

/** Four pixels at a time, since most repeat the four before them. */
function markSlots(data: Uint8Array, seen: Uint8Array): void {
  const words = new DataView(data.buffer, data.byteOffset, data.length);
  const whole = data.length & ~3;
  for (let at = 0, last = 0; at < whole; at += 4) {
    const word = words.getInt32(at, true);
    if (word === last && at > 0) continue;
    last = word;
    seen[word & 255] = seen[(word >> 8) & 255] = seen[(word >> 16) & 255] = seen[word >>> 24] = 1;
  }
  for (let at = whole; at < data.length; at++) seen[data[at]] = 1;
}

/** The same animation, and the colors that show in the frames that an encoder has drawn of it. */
export function countingColors(plain: Animation): { animation: Animation; shownColors(): Set<Color> } {
  const seen = new Uint8Array(256);
  const animation: Animation = {
    ...plain,
    draw(frame, target) {
      plain.draw(frame, target);
      markSlots(target.data, seen);
    },
  };
  const shownColors = (): Set<Color> => {
    // A page and a layered file are written without drawing the finished frames.
    if (!seen.includes(1)) {
      const bitmap = createBitmap(plain);
      for (let frame = 0; frame < plain.frames; frame++) animation.draw(frame, bitmap);
    }
    return new Set(plain.palette.filter((color, slot) => seen[slot] && alpha(color)));
  };
  return { animation, shownColors };
}

import { capture } from '../../src/pixels/animation.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { toHex } from '../../src/pixels/rgba.ts';
import type { Animation, Bitmap, Rect } from '../../src/pixels/types.ts';

/** Each frame with 1 wherever it is not transparent. */
export function inked(loop: Animation): Bitmap[] {
  const { width, height, palette, frames } = capture(loop);
  return frames.map((frame) => ({ width, height, data: frame.map((slot) => Math.sign(palette[slot] >>> 24)) }));
}

export const areaOf = ({ data }: Bitmap): number => data.reduce((total, pixel) => total + pixel, 0);

/** Around every pixel that is ever drawn on a transparent canvas. */
export function reachOf(loop: Animation): Rect {
  const data = inked(loop)
    .map((frame) => frame.data)
    .reduce((all, frame) => all.map((pixel, i) => pixel | frame[i]));
  return boundsOf({ width: loop.width, height: loop.height, data });
}

/** The colors that are drawn, as sorted `rrggbb`. */
export function colorsDrawn(loop: Animation): string[] {
  const { palette, frames } = capture(loop);
  const slots = new Set(frames.flatMap((frame) => [...new Set(frame)]));
  return [...slots].flatMap((slot) => (palette[slot] >>> 24 ? toHex(palette[slot]) : [])).sort();
}

/** The share of the pixels from slot `first` on that are like none of their four neighbors. */
export function loneShare(loop: Animation, first = 1): number {
  let [lone, all] = [0, 0];
  for (const frame of capture(loop).frames) {
    frame.forEach((slot, i) => {
      if (slot < first) return;
      all++;
      if ([-1, 1, -loop.width, loop.width].every((step) => frame[i + step] !== slot)) lone++;
    });
  }
  return lone / all;
}

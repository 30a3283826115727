// Where a sprite or a mask is, as 1 and 0.

import { createBitmap } from './bitmap.ts';
import { coverageOf, measure } from './picture.ts';
import { alpha } from './rgba.ts';
import type { Art, Bitmap, Color } from './types.ts';

function inAnyFrame(art: Art, frames: Iterable<number>, counts: (color: Color) => number): Bitmap {
  const figure = createBitmap(art);
  for (const frame of frames) {
    const { data } = measure(art, frame, counts);
    for (let i = 0; i < data.length; i++) figure.data[i] |= data[i];
  }
  return figure;
}

/** A sprite's opaque part in any of these frames. With no transparency, that is the whole picture. */
export const solidIn = (art: Art, frames: Iterable<number>): Bitmap =>
  inAnyFrame(art, frames, (color) => alpha(color) >> 7);

/** All that shows at all in any frame. */
export const everShown = (art: Art): Bitmap => inAnyFrame(art, art.frames.keys(), (color) => Math.sign(alpha(color)));

/** A mask's opaque part or, if it has no transparency, its bright part, in any of these frames. */
export function markedIn(mask: Art, frames: Iterable<number> = [0]): Bitmap {
  const coverage = coverageOf(mask);
  return inAnyFrame(mask, frames, (color) => coverage(color) >> 7);
}

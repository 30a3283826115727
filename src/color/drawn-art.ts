// Tells art that was drawn from a photo, where both have over 256 colors.

import { alpha, withAlpha } from '../pixels/rgba.ts';
import type { Art, Color, Photo } from '../pixels/types.ts';
import type { Swatches } from './planner.ts';

/** With more colors than this, a picture is a photo whatever its areas. */
const MOST_COLORS = 4096;
/** In pixel art, at least this share of the pixels have the color of the one to their left or above. */
const FLAT_SHARE = 0.6;

/** The pixels of each visible color, or nothing if there are as many colors as in a photo. */
export function countColors({ frames }: Photo): Swatches | undefined {
  const counts: Swatches = new Map();
  for (const frame of frames) {
    for (let start = 0, end = 0; start < frame.length; start = end) {
      const color = frame[start];
      while (end < frame.length && frame[end] === color) end++;
      if (alpha(color)) counts.set(color, (counts.get(color) ?? 0) + end - start);
      if (counts.size > MOST_COLORS) return undefined;
    }
  }
  return counts;
}

/** The commonest color is left out, since a photo may stand on a plain backdrop. */
function flatShare({ frames, width }: Photo, counts: Swatches): number {
  const [backdrop] = [...counts].reduce((p, q) => (q[1] > p[1] ? q : p));
  const counted = (color: Color): boolean => color !== backdrop && alpha(color) > 0;
  let [flat, all] = [0, 0];
  for (const frame of frames) {
    for (let i = 0; i < frame.length; i++) {
      if (!counted(frame[i])) continue;
      all++;
      if (frame[i] === frame[i - 1] || frame[i] === frame[i - width]) flat++;
    }
  }
  return flat / all;
}

function isDrawn(photo: Photo): boolean {
  const counts = countColors(photo);
  if (!counts) return false;
  // A sprite's few colors may come at many alphas.
  const hues = new Set(Array.from(counts.keys(), (color) => withAlpha(color, 0)));
  return hues.size <= 256 || flatShare(photo, counts) >= FLAT_SHARE;
}

/** A scene is laid out again at every edit, and a batch twice. */
const known = new WeakMap<Photo, boolean>();

export function isPhoto(art: Art): boolean {
  if (art.palette) return false;
  if (!known.has(art)) known.set(art, !isDrawn(art));
  return known.get(art) as boolean;
}

// A picture of over 256 colors, given as the palette.

import { pickColors } from '../color/planner.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Art, Color, Palette } from '../pixels/types.ts';

/** One slot is left for transparency. */
const ROOM = 255;
/** The scene's own pictures leave the effects at least the rest. */
const MOST_KEPT = 224;
/** Of a photo, a sample of this many colors is as good as all. */
const MOST_WEIGHED = 20_000;

function opaqueColors({ palette, frames }: Art): Set<Color> {
  const colors = new Set<Color>();
  for (const frame of frames) {
    for (let at = 0; at < frame.length; at++)
      if (frame[at] !== frame[at - 1]) colors.add(palette ? palette[frame[at]] : frame[at]);
  }
  for (const color of colors) if (alpha(color) < 255) colors.delete(color);
  return colors;
}

/** As many of a picture's own colors as fit: first those that the `drawn` pictures use, then those that differ most. */
export function paletteFrom(source: Art, drawn: readonly Art[]): Palette {
  const all = opaqueColors(source);
  const pick = (colors: Iterable<Color>, besides: readonly Color[], room: number): Color[] => {
    const list = [...colors];
    const step = Math.ceil(list.length / MOST_WEIGHED);
    return pickColors(new Map(list.flatMap((color, at) => (at % step ? [] : [[color, 1]]))), besides, room);
  };
  const used = drawn.flatMap((art) => [...opaqueColors(art)].filter((color) => all.has(color)));
  const kept = pick(new Set(used), [], MOST_KEPT);
  return Uint32Array.of(...kept, ...pick(all, kept, ROOM - kept.length));
}

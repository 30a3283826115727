import { carry, IN_PLACE } from '../pixels/carried.ts';
import type { Art } from '../pixels/types.ts';
import { flatten } from './flatten.ts';
import { paintOf } from './paints.ts';

/** Pictures of one size as one animation. It keeps the first one's slots, and other colors go after them. */
export function joinFrames(parts: readonly Art[]): Art {
  const [first] = parts;
  const { width, height, offset, profile, ratio } = first;
  const palette = first.palette && !first.trueColor ? first.palette : undefined;
  const frames = parts.flatMap((part) => part.durations.map((_, index) => ({ part, index })));
  const art = flatten({
    width,
    height,
    palette,
    durations: parts.flatMap(({ durations }) => durations),
    paint({ paints }, frame) {
      const { part, index } = frames[frame];
      const own = part.palette?.map((color, slot) => (color === palette?.[slot] ? slot : paintOf(color)));
      const pixels = part.frames[index];
      for (let i = 0; i < pixels.length; i++) paints[i] = own ? own[pixels[i]] : paintOf(pixels[i]);
    },
  });
  return { ...art, ...carry({ offset, profile, ratio }, IN_PLACE, []) };
}

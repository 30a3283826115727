import { carry, IN_PLACE } from '../pixels/carried.ts';
import type { Art } from '../pixels/types.ts';
import { flatten } from './flatten.ts';
import { paintsOf } from './shared-slots.ts';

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
      paints.set(paintsOf(part, index, palette));
    },
  });
  return { ...art, ...carry({ offset, profile, ratio }, IN_PLACE, []) };
}

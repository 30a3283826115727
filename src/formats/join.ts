import { carry, IN_PLACE } from '../pixels/carried.ts';
import type { Art } from '../pixels/types.ts';
import { Flattener } from './flattener.ts';

/** Pictures of one size as one animation. It keeps the first one's slots, and other colors go after them. */
export function joinFrames(parts: readonly Art[]): Art {
  const [first] = parts;
  const palette = first.palette && !first.trueColor ? first.palette : undefined;
  const flattener = new Flattener(first, palette);
  for (const part of parts) {
    const paints = part.palette?.map((color, slot) => (color === palette?.[slot] ? slot : Flattener.paintOf(color)));
    part.frames.forEach((frame, index) => {
      for (let i = 0; i < frame.length; i++)
        flattener.canvas[i] = paints ? paints[frame[i]] : Flattener.paintOf(frame[i]);
      flattener.keepFrame(part.durations[index]);
    });
  }
  const { offset, profile, ratio } = first;
  return { ...flattener.finish(), ...carry({ offset, profile, ratio }, IN_PLACE, []) };
}

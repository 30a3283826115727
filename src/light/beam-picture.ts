import { brightness, measure, usesColor } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Art, Bitmap } from '../pixels/types.ts';

/** The levels in each frame of a picture that stands in for a lamp's pool. */
export function beamLevels(art: Art): (frame: number) => Bitmap {
  // A beam drawn in black on transparency can only mean its shape.
  const level = usesColor(art, (ink) => brightness(ink) > 0) ? brightness : alpha;
  return (frame) => measure(art, frame, level);
}

import { highestSlot } from '../kernels/highest-slot.ts';
import { DEFAULT_DURATION, indexExactly, still } from '../pixels/picture.ts';
import { BLACK } from '../pixels/rgba.ts';
import type { Art, Bitmap, Palette, Picture, Size } from '../pixels/types.ts';

/** Some writers cut a palette short. Viewers show the missing slots as black. */
export function covering(palette: Palette, slots: Uint8Array): Palette {
  const count = Math.max(palette.length, highestSlot(slots) + 1);
  return count === palette.length ? palette : Uint32Array.from({ length: count }, (_, slot) => palette[slot] ?? BLACK);
}

export function indexedStill(bitmap: Bitmap, palette: Palette): Picture {
  return still(bitmap, covering(palette, bitmap.data));
}

export function trueColorStill({ width, height }: Size, colors: Uint32Array): Art {
  return indexExactly({ width, height, frames: [colors], durations: [DEFAULT_DURATION] });
}

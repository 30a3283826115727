import { remap } from '../pixels/bitmap.ts';
import { alpha, clearSlot, withClearSlot } from '../pixels/rgba.ts';
import type { Palette, Picture } from '../pixels/types.ts';

/** True color that was drawn in the scene's palette takes its slots, so that slot numbers mean what the artist expects. */
export function adopt(picture: Picture, target: Palette): Picture {
  const palette = clearSlot(picture.palette) >= 0 ? withClearSlot(target) : target;
  const slots = Array.from(picture.palette, (color) => (alpha(color) ? palette.indexOf(color) : clearSlot(palette)));
  if (slots.includes(-1)) return picture;
  return { ...picture, palette, frames: picture.frames.map((frame) => remap(frame, Uint8Array.from(slots))) };
}

import { fail } from '../pixels/errors.ts';
import { gcd } from '../pixels/math.ts';
import { countSlots, freeSlots } from '../pixels/picture.ts';
import type { Art, Palette, Picture, Size } from '../pixels/types.ts';

/** An indexed picture of fewer cells is more likely a drawing than a palette whose duplicates were merged. */
const FEWEST_INDEXED = 16;

/** The largest cells that are each of one slot. */
function swatchSize({ width, height, frames: [pixels] }: Picture): Size {
  let [across, down] = [width, height];
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      if (x % across && pixels[i] !== pixels[i - 1]) across = gcd(across, x);
      if (y % down && pixels[i] !== pixels[i - width]) down = gcd(down, y);
    }
  }
  return { width: across, height: down };
}

/** Each cell's slot in reading order, if the picture is a grid of swatches and not a small drawing. */
function swatchesOf(picture: Picture): number[] | undefined {
  const { width, height } = swatchSize(picture);
  const [columns, rows] = [picture.width / width, picture.height / height];
  if (columns * rows > 256) return undefined;
  const slots = Array.from(
    { length: columns * rows },
    (_, cell) => picture.frames[0][Math.floor(cell / columns) * height * picture.width + (cell % columns) * width],
  );
  // A drawing repeats its colors far more than a palette does, padding aside.
  const unpadded = slots.findLastIndex((slot) => slot !== slots.at(-1)) + 2;
  const distinct = new Set(slots).size;
  if (picture.trueColor)
    return Math.min(columns, rows) === 1 || distinct * (width * height > 1 ? 4 : 2) >= unpadded ? slots : undefined;
  // A file's own palette stands, unless it is only these swatches with their duplicates merged.
  const counts = countSlots(picture.frames);
  const taken = 256 - freeSlots(picture.palette, counts).length;
  const isMerged = taken <= distinct + 1 && distinct < slots.length && distinct * 2 > unpadded;
  return isMerged && slots.length >= FEWEST_INDEXED ? slots : undefined;
}

/** A picture read as a palette. A grid of equal swatches gives a slot for each, duplicates too. */
export function paletteOfPicture(art: Art): Palette {
  if (!art.palette) fail('the picture has over 256 colors, so it is no palette');
  const slots = art.frames.length === 1 ? swatchesOf(art) : undefined;
  return slots ? Uint32Array.from(slots, (slot) => art.palette[slot]) : art.palette;
}

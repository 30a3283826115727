import { mapFrames } from '../pixels/frames.ts';
import type { Art } from '../pixels/types.ts';
import { hasSignature, ifSound, Reader } from './bytes.ts';

const ORIENTATION_TAG = 0x112;

/** From Exif data, with or without the name that JPEG puts before it. */
export function readOrientation(exif: Uint8Array): number | undefined {
  const tiff = hasSignature(exif, 'Exif\0\0') ? exif.subarray(6) : exif;
  return ifSound(() => {
    const reader = new Reader(tiff, hasSignature(tiff, 'II'));
    reader.seek(reader.seek(4).u32());
    for (let entries = reader.u16(); entries > 0; entries--) {
      const [tag, , , value] = [reader.u16(), reader.u16(), reader.u32(), reader.u16(), reader.u16()];
      if (tag === ORIENTATION_TAG) return value;
    }
    return undefined;
  });
}

/** The picture as Exif's orientation says to show it. */
export function upright(art: Art, orientation = 1): Art {
  if (orientation < 2 || orientation > 8) return art;
  const { width, height, ratio } = art;
  const isTurned = orientation > 4;
  const [flipX, flipY] = [[2, 3, 7, 8].includes(orientation), [3, 4, 6, 7].includes(orientation)];
  const shown = mapFrames(art, (stored) => {
    const pixels = stored.slice();
    for (let y = 0; y < height; y++) {
      const row = (flipY ? height - 1 - y : y) * width;
      for (let x = 0; x < width; x++)
        pixels[isTurned ? x * height + y : y * width + x] = stored[row + (flipX ? width - 1 - x : x)];
    }
    return pixels;
  });
  return isTurned ? { ...shown, width: height, height: width, ...(ratio && { ratio: [ratio[1], ratio[0]] }) } : shown;
}

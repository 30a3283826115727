import decode from 'jpeg-js/lib/decoder.js';
import { EmberglassError, fail } from '../pixels/errors.ts';
import { checkPicture } from '../pixels/limits.ts';
import type { Art } from '../pixels/types.ts';
import { damaged, hasSignature, Reader, truncated } from './bytes.ts';
import { trueColorStill } from './indexed.ts';

const [APP1, START_OF_SCAN, END_OF_IMAGE] = [0xe1, 0xda, 0xd9];
const ORIENTATION_TAG = 0x112;

/** Broken metadata is no reason to refuse the pixels. */
function readOrientation(tiff: Uint8Array): number | undefined {
  try {
    const reader = new Reader(tiff, hasSignature(tiff, 'II'));
    reader.seek(reader.seek(4).u32());
    for (let entries = reader.u16(); entries > 0; entries--) {
      const [tag, , , value] = [reader.u16(), reader.u16(), reader.u32(), reader.u16(), reader.u16()];
      if (tag === ORIENTATION_TAG) return value;
    }
  } catch (error) {
    if (!(error instanceof EmberglassError)) throw error;
  }
  return undefined;
}

function checkFrame(marker: number, segment: Reader, fileSize: number): void {
  const [precision, height, width] = [segment.u8(), segment.u16(), segment.u16()];
  checkPicture(width, height);
  if (marker > 0xc2 || precision !== 8) fail('lossless, arithmetic and 12-bit JPEG are not supported');
  // Each block of 64 pixels takes at least a bit.
  if (width * height > fileSize * 8 * 64) truncated();
}

/** Walks the segments to the end, since the decoder would fill in what is missing. Returns the EXIF orientation. */
function survey(bytes: Uint8Array): number {
  const reader = new Reader(bytes, false).seek(2);
  let orientation: number | undefined;
  let scans = 0;
  for (;;) {
    reader.seek(bytes.indexOf(0xff, reader.position));
    while (bytes[reader.position] === 0xff) reader.skip(1);
    const marker = reader.u8();
    if (marker === END_OF_IMAGE) return scans ? (orientation ?? 1) : damaged('it has no pixel data');
    if (marker <= 1 || (marker >= 0xd0 && marker <= 0xd8)) continue;
    const segment = reader.take(reader.u16() - 2);
    if (marker === START_OF_SCAN) scans++;
    if (marker === APP1 && hasSignature(segment, 'Exif\0\0')) orientation ??= readOrientation(segment.subarray(6));
    if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker))
      checkFrame(marker, new Reader(segment, false), bytes.length);
  }
}

export function decodeJpeg(bytes: Uint8Array): Art {
  const orientation = survey(bytes);
  let image: { width: number; height: number; data: Uint8Array };
  try {
    image = decode(bytes, { useTArray: true, tolerantDecoding: false, maxMemoryUsageInMB: 2048 });
  } catch {
    return damaged('its JPEG data is invalid');
  }
  const { width, height } = image;
  const stored = new Uint32Array(image.data.buffer);
  if (orientation < 2 || orientation > 8) return trueColorStill(image, stored);
  const [turned, flipX, flipY] = [
    orientation > 4,
    [2, 3, 7, 8].includes(orientation),
    [3, 4, 6, 7].includes(orientation),
  ];
  const upright = new Uint32Array(stored.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      upright[turned ? x * height + y : y * width + x] =
        stored[(flipY ? height - 1 - y : y) * width + (flipX ? width - 1 - x : x)];
    }
  }
  return trueColorStill(turned ? { width: height, height: width } : image, upright);
}

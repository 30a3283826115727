import { namedPalette } from '../color/names.ts';
import { createBitmap } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { checkPicture } from '../pixels/limits.ts';
import { BLACK, channels, rgba, WHITE } from '../pixels/rgba.ts';
import type { Art, Bitmap, Carried, Palette, Size } from '../pixels/types.ts';
import { concat, damaged, le16, packedSample, Reader, rgbPalette, truncated } from './bytes.ts';
import { indexedStill, trueColorStill } from './indexed.ts';
import { pixelRatio, resolution } from './ratio.ts';

const HEADER = 128;
const PALETTE_MARK = 12;
const LONGEST_RUN = 63;
const SCREEN_MODES = /^(320|360|640|720|800|1024|1280|1600|1920)x(200|240|348|350|400|480|600|720|768|1024|1080|1200)$/;

export function isPcx(bytes: Uint8Array): boolean {
  return bytes[0] === 10 && [0, 2, 3, 4, 5].includes(bytes[1]) && bytes[2] <= 1 && [1, 2, 4, 8].includes(bytes[3]);
}

/** Runs may cross from one row into the next. */
function expandRuns(reader: Reader, size: number): Uint8Array {
  if (size > (reader.remaining / 2) * LONGEST_RUN + 1) truncated();
  const rows = new Uint8Array(size);
  for (let at = 0; at < size; ) {
    const byte = reader.u8();
    if (byte < 0xc0) rows[at++] = byte;
    else {
      rows.fill(reader.u8(), at, at + (byte & LONGEST_RUN));
      at += byte & LONGEST_RUN;
    }
  }
  return rows;
}

function readPalette(reader: Reader, bits: number): Palette {
  const { bytes } = reader;
  if (bits > 4) {
    const atEnd = bytes.length - 769;
    if (atEnd >= reader.position && bytes[atEnd] === PALETTE_MARK) return rgbPalette(bytes.subarray(atEnd + 1));
    // Only a file that calls itself gray may go without; any other has lost its end.
    if (reader.remaining === 0 && bytes[68] === 2)
      return Uint32Array.from({ length: 256 }, (_, gray) => rgba(gray, gray, gray));
    return reader.u8() === PALETTE_MARK ? rgbPalette(reader.take(768)) : damaged('its palette is missing');
  }
  const listed = rgbPalette(bytes.subarray(16, 16 + (3 << bits)));
  const hasPalette = bytes[1] !== 0 && bytes[1] !== 3;
  if (bits === 1) return hasPalette && listed[0] !== listed[1] ? listed : Uint32Array.of(BLACK, WHITE);
  return hasPalette ? listed : (namedPalette(bits === 2 ? 'cga-4' : 'ega') as Palette).slice(0, 1 << bits);
}

/** Many writers put the screen's size or the picture's where the resolution belongs, which says nothing of a pixel. */
function readRatio(reader: Reader, { width, height }: Size): Carried {
  const [across, down] = [reader.seek(12).u16(), reader.u16()];
  const isSize = SCREEN_MODES.test(`${across}x${down}`) || (across === width && down === height);
  return isSize ? {} : pixelRatio(down, across);
}

export function decodePcx(bytes: Uint8Array): Art {
  const reader = new Reader(bytes).seek(2);
  const [compressed, depth, left, top, right, bottom] = [
    reader.u8(),
    reader.u8(),
    reader.u16(),
    reader.u16(),
    reader.u16(),
    reader.u16(),
  ];
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkPicture(width, height);
  const [planes, stride] = [reader.seek(65).u8(), reader.u16()];
  const isTrueColor = depth === 8 && (planes === 3 || planes === 4);
  if (!isTrueColor && (planes < 1 || planes * depth > 8))
    fail(`a PCX of ${planes} planes of ${depth} bits is not supported`);
  if (stride * 8 < width * depth) damaged('its rows are shorter than its width');
  reader.seek(HEADER);
  const size = stride * planes * height;
  const rows = compressed ? expandRuns(reader, size) : reader.take(size);

  const bitmap = createBitmap({ width, height });
  const pixels = isTrueColor ? new Uint32Array(width * height).fill(planes === 3 ? BLACK : 0) : bitmap.data;
  for (let row = 0; row < height * planes; row++) {
    const [start, shift] = [Math.floor(row / planes) * width, (row % planes) * depth];
    for (let x = 0; x < width; x++) pixels[start + x] |= packedSample(rows, row * stride, x, depth) << shift;
  }
  const art =
    pixels instanceof Uint32Array
      ? trueColorStill(bitmap, pixels)
      : indexedStill(bitmap, readPalette(reader, planes * depth));
  return { ...art, ...readRatio(reader, art) };
}

/** Version 5, with 256 colors. */
export function encodePcx({ width, height, data }: Bitmap, palette: Palette, carried: Carried = {}): Uint8Array {
  const stride = width + (width & 1);
  const header = new Uint8Array(HEADER);
  // A resolution that happens to equal the size would be read back as that.
  const dots = resolution(carried, resolution(carried, 72)[0] === width && carried.ratio ? 96 : 72);
  header.set([10, 5, 1, 8, ...[0, 0, width - 1, height - 1, ...dots].flatMap(le16)]);
  header.set([1, ...le16(stride), 1], 65);
  const runs = new Uint8Array(stride * height * 2);
  const row = new Uint8Array(stride);
  let size = 0;
  for (let y = 0; y < height; y++) {
    row.set(data.subarray(y * width, (y + 1) * width));
    for (let x = 0, run = 1; x < stride; x += run) {
      for (run = 1; run < LONGEST_RUN && row[x + run] === row[x]; ) run++;
      if (run > 1 || row[x] >= 0xc0) runs[size++] = 0xc0 | run;
      runs[size++] = row[x];
    }
  }
  const entries = Array.from({ length: 256 }, (_, slot) => channels(palette[slot] ?? BLACK));
  return concat([header, runs.subarray(0, size), [PALETTE_MARK], ...entries]);
}

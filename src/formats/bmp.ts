import { createBitmap } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { checkPicture } from '../pixels/limits.ts';
import { alpha, blue, channels, green, red, rgba, withAlpha } from '../pixels/rgba.ts';
import type { Art, Bitmap, Carried, Palette, Size } from '../pixels/types.ts';
import { ascii, concat, damaged, ifSound, le16, le32, packedSample, Reader, rgbPalette } from './bytes.ts';
import { indexedStill, trueColorStill } from './indexed.ts';
import { iccProfile } from './profile.ts';
import { pixelRatio, resolution } from './ratio.ts';

const [RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS] = [1, 2, 3, 6];
const FILE_HEADER = 14;
const V5_HEADER = 124;
/** 72 to the inch. */
const DOTS_A_METER = 2835;

interface Header extends Size {
  readonly topDown: boolean;
  readonly depth: number;
  readonly compression: number;
  /** Red, green, blue and alpha. */
  readonly masks: readonly number[];
  readonly palette: Palette;
  readonly pixelsAt: number;
  readonly carried: Carried;
}

function readEmbeddedProfile(fields: Reader, file: Uint8Array): Uint8Array | undefined {
  if (fields.seek(52).text(4) !== 'DEBM') return undefined;
  const [offset, size] = [fields.seek(108).u32(), fields.u32()];
  return ifSound(() => new Reader(file).seek(FILE_HEADER + offset).take(size));
}

function readHeader(reader: Reader): Header {
  const pixelsAt = reader.seek(10).u32();
  const size = reader.u32();
  if (size < 12 || size > 256) damaged('its header is invalid');
  const isCore = size === 12;
  // OS/2 may cut its header anywhere, and the rest then counts as zeros.
  const fields = new Reader(concat([reader.take(size - 4), new Uint8Array(56)]));
  const [width, signedHeight] = isCore ? [fields.u16(), fields.u16()] : [fields.i32(), fields.i32()];
  checkPicture(width, Math.abs(signedHeight));
  const [, depth, compression] = [fields.u16(), fields.u16(), fields.u32()];
  const [across, down, colors] = [fields.seek(20).i32(), fields.i32(), fields.u32()];
  const icc = size >= V5_HEADER ? readEmbeddedProfile(fields, reader.bytes) : undefined;

  const isOs2 = size < 40 || size === 64;
  const hasMasks = !isOs2 && (compression === BIT_FIELDS || compression === ALPHA_BIT_FIELDS);
  const depths = hasMasks
    ? [16, 32]
    : ({ 0: [1, 2, 4, 8, 16, 24, 32], [RLE8]: [8], [RLE4]: [4] }[compression] ??
      fail(`BMP compression ${compression} is not supported`));
  if (!depths.includes(depth)) fail(`a BMP of ${depth} bits with compression ${compression} is not supported`);
  let masks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  if (hasMasks) {
    const source = size === 40 ? reader : fields.seek(36);
    masks = [
      source.u32(),
      source.u32(),
      source.u32(),
      size > 40 || compression === ALPHA_BIT_FIELDS ? source.u32() : 0,
    ];
  } else if (depth === 32 && size >= 56 && !isOs2) masks[3] = fields.seek(48).u32() & 0xff000000;

  const entry = isCore ? 3 : 4;
  const count = depth > 8 ? 0 : Math.min(colors || 1 << depth, 256, Math.floor((pixelsAt - reader.position) / entry));
  if (depth <= 8 && count < 1) damaged('its palette is missing');
  const palette = rgbPalette(reader.take(count * entry), entry).map((color) =>
    rgba(blue(color), green(color), red(color)),
  );
  return {
    width,
    height: Math.abs(signedHeight),
    topDown: signedHeight < 0,
    depth,
    compression,
    masks,
    palette,
    pixelsAt,
    carried: { ...pixelRatio(down, across), ...iccProfile(icc) },
  };
}

const rowAt = ({ topDown, width, height }: Header, stored: number): number =>
  (topDown ? stored : height - 1 - stored) * width;

/** Pixels that the runs skip keep slot 0, as Windows shows them. */
function readRuns(reader: Reader, header: Header): Bitmap {
  const { width, height, depth } = header;
  const bitmap = createBitmap(header);
  let [x, y] = [0, 0];
  const put = (slot: number): void => {
    if (x < width && y < height) bitmap.data[rowAt(header, y) + x] = slot;
    x++;
  };
  while (y < height) {
    const [count, value] = [reader.u8(), reader.u8()];
    if (count) for (let i = 0; i < count; i++) put(depth === 8 ? value : (value >> (i & 1 ? 0 : 4)) & 15);
    else if (value === 0) [x, y] = [0, y + 1];
    else if (value === 1) break;
    else if (value === 2) [x, y] = [x + reader.u8(), y + reader.u8()];
    else {
      const literal = reader.take(Math.ceil((value * depth) / 16) * 2);
      for (let i = 0; i < value; i++) put(packedSample(literal, 0, i, depth));
    }
  }
  return bitmap;
}

function channelReader(mask: number, missing: number): (pixel: number) => number {
  if (!mask) return () => missing;
  const shift = 31 - Math.clz32(mask & -mask);
  return (pixel) => Math.round((((pixel & mask) >>> shift) * 255) / (mask >>> shift));
}

function readColors(rows: Uint8Array, stride: number, header: Header): Uint32Array {
  const { width, height, depth, masks } = header;
  const [r, g, b, a] = masks.map((mask, channel) => channelReader(mask, channel === 3 ? 255 : 0));
  const colors = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, at = y * stride; x < width; x++) {
      let pixel = 0;
      for (let shift = 0; shift < depth; shift += 8) pixel |= rows[at++] << shift;
      colors[rowAt(header, y) + x] = rgba(r(pixel), g(pixel), b(pixel), a(pixel));
    }
  }
  // Writers that declare an alpha channel and never fill it mean an opaque picture.
  return colors.some(alpha) ? colors : colors.map((color) => withAlpha(color, 255));
}

function readPixels(reader: Reader, header: Header): Art {
  const { width, height, depth, compression, palette } = header;
  reader.seek(header.pixelsAt);
  if (compression === RLE8 || compression === RLE4) return indexedStill(readRuns(reader, header), palette);
  const stride = Math.ceil((width * depth) / 32) * 4;
  const rows = reader.take(stride * height);
  if (depth > 8) return trueColorStill(header, readColors(rows, stride, header));
  const bitmap = createBitmap(header);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bitmap.data[rowAt(header, y) + x] = packedSample(rows, y * stride, x, depth);
  }
  return indexedStill(bitmap, palette);
}

export function decodeBmp(bytes: Uint8Array): Art {
  const reader = new Reader(bytes);
  const header = readHeader(reader);
  return { ...readPixels(reader, header), ...header.carried };
}

/** Eight bits a pixel, uncompressed. */
export function encodeBmp({ width, height, data }: Bitmap, palette: Palette, carried: Carried = {}): Uint8Array {
  const stride = (width + 3) & ~3;
  const pixelsAt = FILE_HEADER + 40 + palette.length * 4;
  const rows = new Uint8Array(stride * height);
  for (let y = 0; y < height; y++) rows.set(data.subarray(y * width, (y + 1) * width), (height - 1 - y) * stride);
  return concat([
    ascii('BM'),
    [pixelsAt + rows.length, 0, pixelsAt, 40, width, height].flatMap(le32),
    [1, 8].flatMap(le16),
    [0, rows.length, ...resolution(carried, DOTS_A_METER), palette.length, 0].flatMap(le32),
    [...palette].flatMap((color) => [...channels(color).reverse(), 0]),
    rows,
  ]);
}

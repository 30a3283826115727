import { Zlib } from 'fflate';
import { alpha, channels } from '../../pixels/rgba.ts';
import type { Bitmap, Carried, Palette, Size } from '../../pixels/types.ts';
import { ascii, be32, concat } from '../bytes.ts';
import { ancillaryChunks } from './ancillary.ts';
import { chunk, SIGNATURE } from './chunks.ts';

export const DEFLATE = { level: 8 } as const;
/** Pixels deflated between two yields. */
const STEP = 1 << 17;

/** Rows with no filter, which rarely helps indices, whose differences mean nothing. */
export function scanlines(pixels: Uint8Array, width: number): Uint8Array {
  const height = pixels.length / width;
  const raw = new Uint8Array((width + 1) * height);
  for (let y = 0; y < height; y++) raw.set(pixels.subarray(y * width, (y + 1) * width), y * (width + 1) + 1);
  return raw;
}

export function pngHeader({ width, height }: Size, palette: Palette, carried: Carried): Uint8Array {
  const alphas = Array.from(palette, alpha);
  alphas.length = alphas.findLastIndex((value) => value < 255) + 1;
  return concat([
    ascii(SIGNATURE),
    chunk('IHDR', be32(width), be32(height), [8, 3, 0, 0, 0]),
    ...ancillaryChunks(carried),
    chunk('PLTE', [...palette].flatMap(channels)),
    alphas.length ? chunk('tRNS', alphas) : [],
  ]);
}

/** An indexed still, in short steps between which a caller can stop. Most steps give no bytes. */
export function* stillPngChunks(bitmap: Bitmap, palette: Palette, carried: Carried = {}): Generator<Uint8Array> {
  const { width, data } = bitmap;
  yield pngHeader(bitmap, palette, carried);
  const pieces: Uint8Array[] = [];
  const stream = new Zlib(DEFLATE, (piece) => void pieces.push(piece));
  const step = Math.ceil(STEP / width) * width;
  for (let start = 0; start < data.length; start += step) {
    if (start) yield new Uint8Array(0);
    stream.push(scanlines(data.subarray(start, start + step), width), start + step >= data.length);
  }
  yield concat([chunk('IDAT', concat(pieces)), chunk('IEND')]);
}

export function stillPng(bitmap: Bitmap, palette: Palette, carried?: Carried): Uint8Array<ArrayBuffer> {
  return concat(stillPngChunks(bitmap, palette, carried));
}

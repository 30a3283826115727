import { Gunzip, Unzlib } from 'fflate';
import { EmberglassError } from '../pixels/errors.ts';
import { concat, damaged, truncated } from './bytes.ts';

/** Deflate expands by at most this much. */
const MOST_EXPANSION = 1032;
/** Small pieces keep each burst of output to a few megabytes. */
const PIECE = 4096;
/** Input that gives no output for this long is past the end of its stream, and reading on would take quadratic time. */
const LONGEST_SILENCE = 256 * 1024;

/** Hands on each piece of a zlib stream with its place, and stops as soon as they are over `limit` bytes in all. */
function readStream(
  compressed: Uint8Array,
  limit: number,
  take: (piece: Uint8Array, at: number) => void,
  isGzip = false,
): number {
  let filled = 0;
  let silence = 0;
  const stream = new (isGzip ? Gunzip : Unzlib)((piece) => {
    if (filled + piece.length > limit) damaged('it holds more pixel data than its size allows');
    take(piece, filled);
    filled += piece.length;
    if (piece.length) silence = 0;
  });
  try {
    for (let start = 0; start < compressed.length && silence < LONGEST_SILENCE; start += PIECE) {
      silence += PIECE;
      stream.push(compressed.subarray(start, start + PIECE), start + PIECE >= compressed.length);
    }
  } catch (error) {
    if (error instanceof EmberglassError) throw error;
    damaged('its compressed data is invalid');
  }
  return filled;
}

/** Inflates a zlib or gzip stream that must hold exactly `size` bytes. */
export function inflate(compressed: Uint8Array, size: number, isGzip = false): Uint8Array {
  if (size > compressed.length * MOST_EXPANSION) truncated();
  const output = new Uint8Array(size);
  return readStream(compressed, size, (piece, at) => output.set(piece, at), isGzip) === size ? output : truncated();
}

export function inflateAtMost(compressed: Uint8Array, limit: number): Uint8Array {
  const pieces: Uint8Array[] = [];
  readStream(compressed, limit, (piece) => void pieces.push(piece));
  return concat(pieces);
}

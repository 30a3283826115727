import { Unzlib } from 'fflate';
import { EmberglassError } from '../pixels/errors.ts';
import { damaged, truncated } from './bytes.ts';

/** Deflate expands by at most this much. */
const MOST_EXPANSION = 1032;
/** Small pieces keep each burst of output to a few megabytes. */
const PIECE = 4096;
/** Input that gives no output for this long is past the end of its stream, and reading on would take quadratic time. */
const LONGEST_SILENCE = 256 * 1024;

/** Inflates a zlib stream that must hold exactly `size` bytes, and stops as soon as it holds more. */
export function inflate(compressed: Uint8Array, size: number): Uint8Array {
  if (size > compressed.length * MOST_EXPANSION) truncated();
  const output = new Uint8Array(size);
  let filled = 0;
  let silence = 0;
  const stream = new Unzlib((piece) => {
    if (filled + piece.length > size) damaged('it holds more pixel data than its size allows');
    output.set(piece, filled);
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
  return filled === size ? output : truncated();
}

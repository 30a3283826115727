import { Unzlib } from 'fflate';
import { EmberglassError } from '../pixels/errors.ts';
import { damaged, truncated } from './bytes.ts';

/** Deflate expands by at most this much. */
const MOST_EXPANSION = 1032;
/** Small pieces keep each burst of output to a few megabytes. */
const PIECE = 4096;

/** Inflates a zlib stream that must hold exactly `size` bytes, and stops as soon as it holds more. */
export function inflate(compressed: Uint8Array, size: number): Uint8Array {
  if (size > compressed.length * MOST_EXPANSION) truncated();
  const output = new Uint8Array(size);
  let filled = 0;
  const stream = new Unzlib((piece) => {
    if (filled + piece.length > size) damaged('it holds more pixel data than its size allows');
    output.set(piece, filled);
    filled += piece.length;
  });
  try {
    for (let start = 0; start < compressed.length; start += PIECE) {
      stream.push(compressed.subarray(start, start + PIECE), start + PIECE >= compressed.length);
    }
  } catch (error) {
    if (error instanceof EmberglassError) throw error;
    damaged('its compressed data is invalid');
  }
  return filled === size ? output : truncated();
}

// Stands in for `formats/inflate.ts` in the command, where Node's own zlib is ten times as quick on a first picture.

import { constants, gunzipSync, inflateSync } from 'node:zlib';
import { inflate as inflateAnywhere } from '../formats/inflate.ts';

export { inflateAtMost } from '../formats/inflate.ts';

export function inflate(compressed: Uint8Array, size: number, isGzip = false): Uint8Array {
  try {
    const options = { maxOutputLength: size, chunkSize: size + constants.Z_MIN_CHUNK };
    const output = (isGzip ? gunzipSync : inflateSync)(compressed, options);
    if (output.length === size) return new Uint8Array(output);
  } catch {
    // The library forgives a wrong checksum, and words every other fault. The command must do the same.
  }
  return inflateAnywhere(compressed, size, isGzip);
}

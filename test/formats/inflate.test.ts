import { deflateSync, gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { inflate } from '../../src/formats/inflate.ts';
import { inflate as inflateInCommand } from '../../src/node/inflate.ts';
import { hash, sequence } from '../../src/pixels/math.ts';

/** The whole buffer, since decoders make other views of it. */
function outcome(read) {
  try {
    return [...new Uint8Array(read().buffer)];
  } catch (error) {
    return error.message;
  }
}

it.each([false, true])('inflates and refuses alike in the command and the library, with gzip %s', (isGzip) => {
  const data = Uint8Array.from(sequence(300), (i) => hash(1, i, 0) & 7);
  const sound = new Uint8Array((isGzip ? gzipSync : deflateSync)(data));
  expect(inflateInCommand(sound, data.length, isGzip)).toEqual(data);
  const damaged = sequence(sound.length).flatMap((at) => [sound.slice(0, at), sound.with(at, sound[at] ^ 16)]);
  for (const stream of [sound, ...damaged])
    for (const size of [0, 299, 300, 301])
      expect(outcome(() => inflateInCommand(stream, size, isGzip))).toEqual(
        outcome(() => inflate(stream, size, isGzip)),
      );
});

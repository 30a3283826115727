// Seeded mutations of sound files. `FUZZ=500000 npm test -- fuzz` is a long run.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import jpeg from 'jpeg-js';
import { expect, it } from 'vitest';
import { decompress } from 'wawoff2';
import { encodeAseprite } from '../../src/formats/aseprite/encode.ts';
import { encodeBmp } from '../../src/formats/bmp.ts';
import { ascii, concat, Reader } from '../../src/formats/bytes.ts';
import { encodeAct } from '../../src/formats/palette.ts';
import { writeGimp, writeHex, writeJasc } from '../../src/formats/palette-text.ts';
import { encodePcx } from '../../src/formats/pcx.ts';
import { chunk, SIGNATURE } from '../../src/formats/png/chunks.ts';
import { readImage } from '../../src/formats/read-image.ts';
import {
  decode,
  decodeFont,
  decodePalette,
  EmberglassError,
  encodeGif,
  encodePng,
  encodeSheet,
} from '../../src/index.ts';
import { drawFrame, oneFrame, play } from '../../src/pixels/animation.ts';
import { hash } from '../../src/pixels/math.ts';
import { typeset } from '../../src/text/typeset.ts';
import * as write from '../support/aseprite.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, drawing } from '../support/pictures.ts';

const ROUNDS = Number(process.env.FUZZ ?? 1500);
const picture = drawing(
  13,
  6,
  [0, 0xff0000ff, 0xff00ff00, 0xffff0000, 0xff777777],
  (x, y, frame) => ((x >> 1) + y * frame) % 5,
  [40, 80, 40],
);
const [loop, first] = [play(picture), drawFrame(play(picture), 1)];
const layers = [write.layer(), write.layer({ type: 1, opacity: 99 }), write.layer({ type: 2, level: 1 })];
const chunks = [
  write.palette([...picture.palette]),
  write.tags(['a', 0, 1, 2]),
  write.tileset(2, [0, 0, 0, 0, 1, 2, 3, 4]),
  ...layers,
];

const bounds = { x: 1, y: 1, width: 2, height: 2 };
const laden = {
  ...loop,
  ratio: [2, 1],
  offset: { x: 1, y: 2 },
  plays: 2,
  slices: [{ name: 's', data: 'd', keys: [{ frame: 0, bounds, center: bounds }] }],
};

const SEEDS = {
  jpeg: jpeg.encode({ ...first, data: new Uint8Array(colorsOf(picture, 1).buffer) }, 80).data,
  'aseprite of ours': encodeAseprite(laden),
  png: encodePng(oneFrame(loop, 1)),
  apng: encodePng(laden),
  gif: encodeGif(loop),
  bmp: encodeBmp(first, picture.palette),
  pcx: encodePcx(first, picture.palette),
  aseprite: write.aseprite(
    { width: 13, height: 6, flags: 3 },
    [...chunks, write.cel(0, 13, 6, [...first.data]), write.tilemap(2, [1, 0, 1])],
    [write.linkedCel(0, 0)],
  ),
  act: encodeAct(picture.palette),
  gpl: Buffer.from(writeGimp(picture.palette)),
  pal: Buffer.from(writeJasc(picture.palette)),
  hex: Buffer.from(writeHex(picture.palette)),
};

function mutate(seed: Uint8Array, round: number): Uint8Array {
  let draws = 0;
  const below = (limit) => hash(round, draws++, seed.length) % limit;
  const bytes = Array.from(seed);
  for (let count = 1 + below(4); count > 0; count--) {
    const [at, kind] = [below(below(2) ? Math.min(140, bytes.length + 1) : bytes.length + 1), below(10)];
    if (kind < 3) bytes[at] ^= 1 << below(8);
    else if (kind < 6) bytes[at] = [0, 1, 2, 3, 4, 8, 16, 24, 32, 127, 128, 255][below(12)];
    else if (kind < 8) bytes[at] = below(256);
    else if (kind < 9) bytes.splice(at, below(9), ...bytes.slice(below(seed.length)).slice(0, below(9)));
    else if (below(3) === 0) bytes.length = at;
  }
  return Uint8Array.from(bytes);
}

/** Puts a PNG's checksums right, so that a mutation gets past them. */
function resealed(bytes: Uint8Array): Uint8Array {
  const chunks = [ascii(SIGNATURE)];
  try {
    for (const reader = new Reader(bytes, false).seek(8); ; reader.skip(4)) {
      const length = reader.u32();
      chunks.push(chunk(String.fromCharCode(...reader.take(4)), reader.take(length)));
    }
  } catch {
    return concat(chunks);
  }
}

function isSound({ width, height, frames, durations, palette }): boolean {
  const inPalette = (frame) => !palette || (palette.length <= 256 && frame.every((slot) => slot < palette.length));
  return (
    frames.length > 0 &&
    frames.length === durations.length &&
    durations.every((time) => time > 0) &&
    frames.every((frame) => frame.length === width * height && inPalette(frame))
  );
}

/** `read` must give a sound result or our own error. Both must occur, or the mutations are not reaching the parser. */
async function fuzz(seed, read, rounds = ROUNDS) {
  let sound = 0;
  for (let round = 0; round < rounds; round++) {
    try {
      if (!(await read(mutate(seed, round), round))) throw new Error('the result is not sound');
      sound++;
    } catch (error) {
      if (!(error instanceof EmberglassError)) throw new Error(`round ${round}`, { cause: error });
    }
  }
  expect(sound).toBeGreaterThan(0);
  expect(sound).toBeLessThan(rounds);
}

it.each(Object.keys(SEEDS))('a mutated %s gives a picture or our own error', { timeout: 0 }, (format) =>
  fuzz(SEEDS[format], (bytes, round) => {
    if (['act', 'gpl', 'pal', 'hex'].includes(format)) return decodePalette(bytes).length <= 256;
    return isSound(decode(format.endsWith('png') && round % 4 ? resealed(bytes) : bytes));
  }),
);

it('a mutated atlas gives a picture or our own error', { timeout: 0 }, () => {
  const { png, json } = encodeSheet(laden, { name: 'a' });
  const seed = Buffer.from(JSON.stringify(JSON.parse(json)));
  return fuzz(seed, async (bytes) =>
    isSound(await readImage('a.json', {}, async (name) => (name === 'a.json' ? bytes : png))),
  );
});

it.each(['silkscreen', 'kanit'])('a mutated %s gives letters or our own error', { timeout: 0 }, async (name) => {
  // As a TTF, since hardly any mutation gets past compression.
  const seed = Uint8Array.from(
    await decompress(readFileSync(`node_modules/@fontsource/${name}/files/${name}-latin-400-normal.woff2`)),
  );
  const room = () => ({ width: 200, height: 99 });
  await fuzz(
    seed,
    (bytes) => typeset('AVé g', { font: decodeFont(bytes), size: 16, room }).ink.data.includes(1),
    ROUNDS / 15,
  );
});

describeWith(['jpegtran'], 'a progressive JPEG with restarts', () => {
  it('gives a picture or our own error when mutated', { timeout: 0 }, () =>
    fuzz(execFileSync('jpegtran', ['-progressive', '-restart', '1B'], { input: SEEDS.jpeg }), (bytes) =>
      isSound(decode(bytes)),
    ),
  );
});

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodeAseprite } from '../../src/formats/aseprite/encode.ts';
import { checked } from '../../src/formats/checked.ts';
import {
  decode,
  decodeFont,
  decodePalette,
  EmberglassError,
  encodeGif,
  encodePng,
  encodeSheet,
} from '../../src/index.ts';
import { drawFrame, play } from '../../src/pixels/animation.ts';
import { BLACK, WHITE } from '../../src/pixels/rgba.ts';
import { describeWith } from '../support/needs.ts';
import { drawing } from '../support/pictures.ts';

const picture = drawing(5, 3, [BLACK, WHITE], () => 1, [50, 50]);
const ENCODERS = [encodeGif, encodePng, encodeAseprite, (animation) => encodeSheet(animation, { name: 'a' })];

it.each([
  [{ width: 0 }, /width and a height/],
  [{ height: 1.5 }, /width and a height/],
  [{ width: 70000 }, /too large/],
  [{ frames: 0 }, /number of frames/],
  [{ durations: [50] }, /each of its 2 frames/],
  [{ durations: [50, Number.NaN] }, /durations/],
  [{ durations: [50, -1] }, /durations/],
  [{ palette: new Uint32Array(0) }, /1 to 256 colors/],
  [{ palette: new Uint32Array(257) }, /1 to 256 colors/],
  [{ palette: undefined }, /1 to 256 colors/],
  [{ palette: Uint32Array.of(BLACK) }, /beyond the palette/],
  [{ plays: 0 }, /plays/],
  [{ tags: [{ name: 'a', from: 0, to: 2, direction: 'forward' }] }, /"a" within frames 0 to 1/],
  [{ draw: undefined }, /expected an Animation/],
])('no encoder takes an animation with %j', (fault, message) => {
  for (const encode of ENCODERS) {
    expect(() => encode({ ...play(picture), ...fault })).toThrow(message);
    expect(() => encode({ ...play(picture), ...fault })).toThrow(EmberglassError);
  }
});

it('finds a slot beyond the palette wherever it is, and no other', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 256 }), fc.nat(255), fc.nat(6), (colors, slot, at) => {
      const one = drawing(7, 1, Array(colors).fill(BLACK), (x) => (x === at ? slot : colors - 1));
      const draw = () => drawFrame(checked(play(one)), 0);
      if (slot < colors) expect(draw().data[at]).toBe(slot);
      else expect(draw).toThrow(/beyond/);
    }),
    { numRuns: 1000 },
  );
});

it('says what an argument should have been', () => {
  expect(() => encodeGif(picture)).toThrow(/expected an Animation.*not a picture/);
  expect(() => encodePng(undefined)).toThrow(/expected an Animation/);
  expect(() => encodeSheet(play(picture))).toThrow(/needs a name/);
  for (const read of [decode, decodePalette, decodeFont])
    expect(() => read('hall.png')).toThrow(/Uint8Array.*"hall.png"/);
});

it.each([
  ['8BPS\0\x01', /PSD/],
  ['\0\0\0\x18ftypheic', /HEIC/],
  ['ASEF\0\x01', /Adobe Swatch/],
  ['\0\x01\0\x02\0\0', /Adobe color swatches/],
  ['<?xml version="1.0"?>\n<svg ', /SVG/],
  ['\x07\x07', /not a picture|neither a picture/],
])('names the format that starts %j, however large, and lists those that are read', (start, name) => {
  const file = Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(5e6)]);
  for (const read of [decode, decodePalette]) {
    expect(() => read(file)).toThrow(name);
    expect(() => read(file)).toThrow(/PNG, GIF, Aseprite/);
  }
});

it.each([
  ['ttcf\0\x01', /TTC.*not read.*TTF, OTF and WOFF/],
  ['STARTFONT 2.1\n', /BDF.*not read.*TTF, OTF and WOFF/],
  ['wOF2', /WOFF2.*not read/],
])('names the font format that starts %j', (start, message) => {
  expect(() => decodeFont(Buffer.from(start))).toThrow(message);
});

describeWith(['../shared'], 'the cases', () => {
  it('names TGA', () => {
    for (const read of [decode, decodePalette])
      expect(() => read(readFileSync('../shared/cases/other.tga'))).toThrow(/^TGA is a format that is not read/);
  });
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { namedPalette } from '../../src/color/names.ts';
import { encodeAct } from '../../src/formats/palette.ts';
import { writeGimp, writeHex, writeJasc } from '../../src/formats/palette-text.ts';
import { paletteOfPicture } from '../../src/formats/swatches.ts';
import { decodePalette, encodePng } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { rgba, toHex, WHITE } from '../../src/pixels/rgba.ts';
import { CORPUS, describeWith } from '../support/needs.ts';
import { drawing, example, noiseBytes } from '../support/pictures.ts';

const parse = (text) => decodePalette(Buffer.from(text));
const palette = namedPalette('db16');

const HABITS = {
  'as written': (text) => text,
  'with a byte order mark': (text) => `\ufeff${text}`,
  'with CRLF': (text) => text.replace(/\r?\n/g, '\r\n'),
  'with CR alone': (text) => text.replace(/\r?\n/g, '\r'),
  'with blank lines and spaces': (text) => `\n${text.replace(/\r?\n/g, ' \t\n\n  ')}`,
  'in capitals': (text) => text.toUpperCase(),
  'with comments': (text) => `; mine\n${text}# the end\n// really\n`,
  'with no last line end': (text) => text.trimEnd(),
};

for (const writer of [writeGimp, writeJasc, writeHex]) {
  it.each(Object.keys(HABITS))(`reads ${writer.name} %s`, (habit) => {
    expect(parse(HABITS[habit](writer(palette)))).toEqual(palette);
  });
}

it('writes .hex as one rrggbb a line, and reads it with # too', () => {
  expect(writeHex(Uint32Array.of(rgba(1, 2, 255), WHITE))).toBe('0102ff\nffffff\n');
  expect([...parse('#0102ff\n# a comment\n#FFFFFF white')]).toEqual([rgba(1, 2, 255), WHITE]);
});

it("keeps an .act's count and transparent index", () => {
  const withHole = palette.with(3, 0x00102030);
  expect(decodePalette(encodeAct(withHole))).toEqual(withHole);
});

it('widens 6-bit 63 to 255, and leaves 8-bit values alone', () => {
  const raw = new Uint8Array(768).fill(63);
  expect(decodePalette(raw)[0]).toBe(WHITE);
  expect(decodePalette(raw.with(767, 64))[0]).toBe(rgba(63, 63, 63));
});

it("takes the first of a PLAYPAL's 14 palettes, even if it starts like a PCX", () => {
  const playpal = noiseBytes(14 * 768, 1);
  playpal.set([10, 5, 1, 8]);
  expect(decodePalette(playpal)).toEqual(decodePalette(playpal.subarray(0, 768)));
  expect(toHex(decodePalette(playpal)[0])).toBe('0a0501');
});

it('reads a text palette that happens to be 768 bytes long as text', () => {
  expect(parse(writeHex(palette).padEnd(768, '\n'))).toEqual(palette);
});

it.each([
  ['GIMP Palette\n1 2 3\n1 2 300', /line 3.*"1 2 300"/],
  ['JASC-PAL\n0100\n3\n1 2 3\n', /declares 3 colors but lists 1/],
  ['ff0000\nff00zz', /line 2/],
  ['ff0000\n#12345', /line 2/],
  ['ff0000, 00ff00', /one color on a line/],
  ['20240101 12:00:01 started', /line 1: expected a color alone/],
  ['#ff000080', /either end/],
  ['ff0000\n'.repeat(257), /257 colors/],
  ['GIMP Palette\n', /no colors/],
  ['hello', /neither a picture nor a palette/],
  [' '.repeat(5e6), /4 MB/],
])('names the fault in palette %#', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

it("has the VGA's own colors", () => {
  const vga = Array.from(namedPalette('VGA'), toHex);
  expect([vga.length, vga[6], vga[31], vga[32], vga[36], vga[40], vga[44], vga[48], vga[55], vga[247]]).toEqual([
    256,
    'aa5500',
    'ffffff',
    '0000ff',
    'ff00ff',
    'ff0000',
    'ffff00',
    '00ff00',
    '0041ff',
    '2c3041',
  ]);
});

it('names a .gpl on its second line', () => {
  expect(writeGimp(palette, 'my\nfire').split('\n').slice(0, 2)).toEqual(['GIMP Palette', 'Name: my fire']);
});

it.each([
  [1, 1, 20],
  [8, 8, 20],
  [3, 5, 4],
])('gives each swatch of %ix%i in %i columns a slot, duplicates too', (width, height, columns) => {
  const slots = [0, 0, ...palette.keys(), 3, 15];
  const brush = (x, y) => slots[Math.floor(y / height) * columns + Math.floor(x / width)];
  const swatches = drawing(width * columns, (height * 20) / columns, [...palette], brush);
  const expected = Uint32Array.from(slots, (slot) => palette[slot]);
  expect(paletteOfPicture({ ...swatches, trueColor: true })).toEqual(expected);
  expect(decodePalette(encodePng(play(swatches)))).toEqual(expected);
});

it('takes no drawing for swatches', () => {
  const small = drawing(12, 12, [...palette], (x, y) => (x * y) % 16);
  for (const art of [example('hall.png'), small, { ...small, trueColor: true }])
    expect(paletteOfPicture(art)).toEqual(art.palette);
});

describeWith(['../shared'], 'the cases', () => {
  it("reads Freedoom's swatches as its PLAYPAL", () => {
    const files = ['../shared/cases/playpal-swatches.png', `${CORPUS}/palettes/freedoom-playpal.lmp`];
    expect(decodePalette(readFileSync(files[0]))).toEqual(decodePalette(readFileSync(files[1])));
  });
});

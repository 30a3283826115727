// The corners of each specification that the corpus lacks.

import { deflateSync } from 'node:zlib';
import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { ascii, be16, be32, concat, le16, le32 } from '../../src/formats/bytes.ts';
import { chunk, SIGNATURE } from '../../src/formats/png/chunks.ts';
import { decode } from '../../src/index.ts';
import { BLACK, red, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { allColors, colorsOf } from '../support/pictures.ts';

const [RED, GREEN, BLUE] = [rgba(255, 0, 0), rgba(0, 255, 0), rgba(0, 0, 255)];

describe('BMP', () => {
  function bmp({ size = 40, width, height = 1, depth, compression = 0, extra = [], colors = 0 }, pixels) {
    const info = [
      ...[size, width, height].flatMap(le32),
      ...le16(1),
      ...le16(depth),
      ...[compression, 0, 0, 0, colors, 0].flatMap(le32),
      ...extra,
    ].slice(0, size < 40 ? size : 999);
    const header = [
      ...info,
      ...Array(Math.max(0, size - info.length)).fill(0),
      ...Array.from({ length: colors }, (_, slot) => [0, 0, slot * 16, 0]).flat(),
    ];
    return concat([ascii('BM'), [0, 0, 14 + header.length].flatMap(le32), header, pixels]);
  }

  it('reads RLE4 runs, literals and skips', () => {
    const file = bmp(
      { width: 6, height: 2, depth: 4, compression: 2, colors: 16 },
      [3, 0x12, 0, 3, 0x34, 0x50, 0, 0, 0, 2, 2, 0, 2, 0x77, 0, 1],
    );
    expect([...decode(file).frames[0]]).toEqual([0, 0, 7, 7, 0, 0, 1, 2, 1, 3, 4, 5]);
  });

  it('reads 2 bits, and a short OS/2 header', () => {
    expect([...decode(bmp({ size: 16, width: 4, depth: 2, colors: 4 }, [0b00011011, 0, 0, 0])).frames[0]]).toEqual([
      0, 1, 2, 3,
    ]);
  });

  it('reads alpha from a V5 header, and not from the spare byte of a plain one', () => {
    const extra = [0xff000000, 0xff0000, 0xff00, 0xff].flatMap(le32);
    expect(colorsOf(decode(bmp({ size: 124, width: 1, depth: 32, compression: 3, extra }, [128, 3, 2, 1])))[0]).toBe(
      rgba(1, 2, 3, 128),
    );
    expect(colorsOf(decode(bmp({ width: 1, depth: 32 }, [3, 2, 1, 77])))[0]).toBe(rgba(1, 2, 3));
  });

  it('names a compression that it lacks', () => {
    expect(() => decode(bmp({ width: 1, depth: 24, compression: 4 }, [0, 0, 0, 0]))).toThrow(/compression 4/);
  });
});

describe('PCX', () => {
  function pcx(depth, planes, pixels) {
    const header = new Uint8Array(128);
    header.set([10, 5, 0, depth, ...[0, 0, 3, 0].flatMap(le16)]);
    header.set([255, 0, 0, 0, 255, 0, 0, 0, 255, 255, 255, 255], 16);
    header.set([planes, pixels.length / planes], 65);
    return concat([header, pixels]);
  }

  it("takes 2-bit colors from the header's first four triples", () => {
    expect([...colorsOf(decode(pcx(2, 1, [0b00011011])))]).toEqual([RED, GREEN, BLUE, WHITE]);
  });

  it('reads two and three planes', () => {
    expect([...decode(pcx(1, 2, [0x50, 0x30])).frames[0]]).toEqual([0, 1, 2, 3]);
    expect([...decode(pcx(1, 3, [0x50, 0x30, 0x80])).frames[0]]).toEqual([4, 1, 2, 3]);
  });
});

describe('APNG', () => {
  const row = (colors) => deflateSync(Uint8Array.from([0, ...colors.flatMap(le32)]));
  const control = (number, x, width, dispose, blend) =>
    chunk('fcTL', [number, width, 1, x, 0].flatMap(be32), [1, 20].flatMap(be16), [dispose, blend]);

  it('leaves out a default image, and blends and disposes', () => {
    const file = concat([
      ascii(SIGNATURE),
      chunk('IHDR', be32(2), be32(1), [8, 6, 0, 0, 0]),
      chunk('acTL', be32(4), be32(0)),
      chunk('IDAT', row([GREEN, GREEN])),
      ...[
        [0, [BLACK, BLUE], 0, 0],
        [0, [rgba(255, 255, 255, 128)], 2, 1],
        [1, [RED], 1, 0],
        [0, [0], 0, 1],
      ].flatMap(([x, colors, dispose, blend], i) => [
        control(i * 2, x, colors.length, dispose, blend),
        chunk('fdAT', be32(i * 2 + 1), row(colors)),
      ]),
      chunk('IEND'),
    ]);
    expect([...allColors(decode(file))]).toEqual([BLACK, BLUE, rgba(128, 128, 128), BLUE, BLACK, RED, BLACK, 0]);
    expect(decode(file).durations).toEqual([50, 50, 50, 50]);
  });
});

describe('JPEG', () => {
  // Four gray quarters, numbered 0 to 3 in reading order.
  const data = Uint32Array.from({ length: 32 * 16 }, (_, i) => BLACK + 0x505050 * (((i % 32) >> 4) + 2 * (i >> 8)));
  const file = jpeg.encode({ width: 32, height: 16, data: new Uint8Array(data.buffer) }, 95).data;

  it.each(['0123', '1032', '3210', '2301', '0213', '2031', '3120', '1302'].map((corners, i) => [i + 1, corners]))(
    'turns orientation %i upright',
    (orientation, corners) => {
      const exif = [...ascii('Exif\0\0MM\0*'), ...be32(8), ...[1, 0x112, 3, 0, 1, orientation, 0, 0, 0].flatMap(be16)];
      const art = decode(concat([[0xff, 0xd8, 0xff, 0xe1], be16(exif.length + 2), exif, file.subarray(2)]));
      const colors = colorsOf(art);
      expect(art.width).toBe(orientation > 4 ? 16 : 32);
      expect([0, art.width - 1, -art.width, -1].map((i) => Math.round(red(colors.at(i)) / 0x50)).join('')).toBe(
        corners,
      );
    },
  );

  it('refuses one that is cut short, even with its end marker put back', () => {
    expect(() => decode(file.subarray(0, -9))).toThrow(/truncated/);
    expect(() => decode(concat([file.subarray(0, -20), [0xff, 0xd9]]))).toThrow(/damaged|truncated/);
  });
});

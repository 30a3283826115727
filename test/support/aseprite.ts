// Writes Aseprite files, chunk by chunk.

import { deflateSync } from 'node:zlib';
import { ascii, le16, le32 } from '../../src/formats/bytes.ts';

const zeros = (count: number) => Array(count).fill(0);
const string = (text: string) => [...le16(text.length), ...ascii(text)];
const chunk = (type: number, body: number[]) => [...le32(body.length + 6), ...le16(type), ...body];
const packed = (bytes: number[]) => [...deflateSync(Uint8Array.from(bytes))];

export const layer = ({ name = 'Layer', flags = 1, type = 0, level = 0, mode = 0, opacity = 255 } = {}) =>
  chunk(0x2004, [
    ...[flags, type, level, 0, 0, mode].flatMap(le16),
    opacity,
    0,
    0,
    0,
    ...string(name),
    ...(type === 2 ? le32(0) : []),
  ]);

const celOf = (index: number, type: number, body: number[], { x = 0, y = 0, opacity = 255, z = 0 } = {}) =>
  chunk(0x2005, [...[index, x, y].flatMap(le16), opacity, ...le16(type), ...le16(z), ...zeros(5), ...body]);

export const cel = (index: number, width: number, height: number, pixels: number[], place = {}) =>
  celOf(index, 2, [...le16(width), ...le16(height), ...packed(pixels)], place);

export const linkedCel = (index: number, frame: number) => celOf(index, 1, le16(frame));

export const [FLIP_X, FLIP_Y, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

export const tilemap = (index: number, tiles: number[]) =>
  celOf(index, 3, [
    ...[tiles.length, 1, 32].flatMap(le16),
    ...[0x1fffffff, FLIP_X, FLIP_Y, FLIP_DIAGONAL].flatMap(le32),
    ...zeros(10),
    ...packed(tiles.flatMap(le32)),
  ]);

export function tileset(side: number, pixels: number[]) {
  const data = packed(pixels);
  return chunk(0x2023, [
    ...[0, 6, pixels.length / side / side].flatMap(le32),
    ...[side, side, 1].flatMap(le16),
    ...zeros(14),
    ...string(''),
    ...le32(data.length),
    ...data,
  ]);
}

export const palette = (colors: number[]) =>
  chunk(0x2019, [
    ...[colors.length, 0, colors.length - 1, 0, 0].flatMap(le32),
    ...colors.flatMap((color) => [0, 0, ...le32(color)]),
  ]);

export const oldPalette = (type: number, triples: number[]) =>
  chunk(type, [...le16(1), 0, triples.length / 3, ...triples]);

export const tags = (...list: [string, number, number, number][]) =>
  chunk(0x2018, [
    ...le16(list.length),
    ...zeros(8),
    ...list.flatMap(([name, from, to, direction]) => [
      ...le16(from),
      ...le16(to),
      direction,
      ...zeros(12),
      ...string(name),
    ]),
  ]);

export function aseprite(
  { width = 1, height = 1, depth = 8, flags = 1, transparent = 0 },
  ...frames: number[][][]
): Uint8Array {
  const body = frames.flatMap((chunks, frame) => {
    const data = chunks.flat();
    return [
      ...le32(data.length + 16),
      ...[0xf1fa, chunks.length, 100 + frame * 10, 0].flatMap(le16),
      ...le32(chunks.length),
      ...data,
    ];
  });
  const header = [
    ...le32(128 + body.length),
    ...[0xa5e0, frames.length, width, height, depth].flatMap(le16),
    ...le32(flags),
    ...zeros(10),
    transparent,
  ];
  return Uint8Array.from([...header, ...zeros(128 - header.length), ...body]);
}

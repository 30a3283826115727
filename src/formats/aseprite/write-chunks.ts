import { zlibSync } from 'fflate';
import { BLACK, channels } from '../../pixels/rgba.ts';
import type { Bitmap, Label, Palette, Position, Profile, Rect, Slice, Tag } from '../../pixels/types.ts';
import { concat, le16, le32 } from '../bytes.ts';
import { CEL, CHUNK, DIRECTIONS, LAYER_FLAG, PROFILE, SLICE_FLAG, USER_DATA_FLAG } from './spec.ts';

/** A text's length in bytes must fit in 16 bits, and a character takes up to three. */
const LONGEST_TEXT = 0xffff / 3;

export const zeros = (count: number): Uint8Array => new Uint8Array(count);

function chunk(type: number, ...parts: ArrayLike<number>[]): Uint8Array {
  const body = concat(parts);
  return concat([le32(body.length + 6), le16(type), body]);
}

function text(value: string): Uint8Array {
  const bytes = new TextEncoder().encode(value.slice(0, LONGEST_TEXT));
  return concat([le16(bytes.length), bytes]);
}

export function profileChunk({ icc }: Partial<Profile> = {}): Uint8Array {
  const header = [...le16(icc ? PROFILE.icc : PROFILE.srgb), ...zeros(14)];
  return icc ? chunk(CHUNK.profile, header, le32(icc.length), icc) : chunk(CHUNK.profile, header);
}

export function paletteChunk(palette: Palette): Uint8Array {
  const entries = [...palette].flatMap((color) => [0, 0, ...le32(color)]);
  return chunk(CHUNK.palette, [palette.length, 0, palette.length - 1].flatMap(le32), zeros(8), entries);
}

export function layerChunk(name: string, kind: 'image' | 'background' | 'group', depth: number): Uint8Array {
  const { visible, editable, lockedInPlace, background } = LAYER_FLAG;
  const flags = visible | editable | (kind === 'background' ? lockedInPlace | background : 0);
  return chunk(
    CHUNK.layer,
    [flags, Number(kind === 'group'), depth].flatMap(le16),
    zeros(6),
    [255],
    zeros(3),
    text(name),
  );
}

function celChunk(layer: number, { x, y }: Position, type: number, ...body: ArrayLike<number>[]): Uint8Array {
  return chunk(CHUNK.cel, [layer, x, y].flatMap(le16), [255], le16(type), zeros(7), ...body);
}

export function imageCelChunk(layer: number, at: Position, { width, height, data }: Bitmap): Uint8Array {
  return celChunk(layer, at, CEL.compressed, le16(width), le16(height), zlibSync(data));
}

export function linkedCelChunk(layer: number, at: Position, frame: number): Uint8Array {
  return celChunk(layer, at, CEL.link, le16(frame));
}

function userDataChunk({ data, color }: Label): Uint8Array {
  const flags = (data ? USER_DATA_FLAG.text : 0) | (color === undefined ? 0 : USER_DATA_FLAG.color);
  return chunk(CHUNK.userData, le32(flags), data ? text(data) : [], color === undefined ? [] : le32(color));
}

/** One chunk for all the tags, and then each one's user data. */
export function tagChunks(given: readonly Tag[]): Uint8Array[] {
  // Aseprite sorts the tags so before it hands out the colors and text that follow them.
  const tags = given.toSorted((a, b) => a.from - b.from || b.to - a.to);
  const entries = tags.map(({ name, from, to, direction, repeat = 0, color = BLACK }) =>
    concat([
      [...le16(from), ...le16(to), Math.max(0, DIRECTIONS.indexOf(direction)), ...le16(Math.min(0xffff, repeat))],
      [...zeros(6), ...channels(color), 0],
      text(name),
    ]),
  );
  return tags.length
    ? [chunk(CHUNK.tags, le16(tags.length), zeros(8), concat(entries)), ...tags.map(userDataChunk)]
    : [];
}

export function sliceChunks(slice: Slice): Uint8Array[] {
  const hasCenter = slice.keys.some(({ center }) => center);
  const hasPivot = slice.keys.some(({ pivot }) => pivot);
  const none: Rect = { x: 0, y: 0, width: 0, height: 0 };
  const numbers = ({ x, y, width, height }: Rect): number[] => [x, y, width, height];
  const keys = slice.keys.flatMap(({ frame, bounds, center = none, pivot = none }) =>
    [frame, ...numbers(bounds), ...(hasCenter ? numbers(center) : []), ...(hasPivot ? [pivot.x, pivot.y] : [])].flatMap(
      le32,
    ),
  );
  const flags = (hasCenter ? SLICE_FLAG.center : 0) | (hasPivot ? SLICE_FLAG.pivot : 0);
  return [
    chunk(CHUNK.slice, [slice.keys.length, flags, 0].flatMap(le32), text(slice.name), keys),
    userDataChunk(slice),
  ];
}

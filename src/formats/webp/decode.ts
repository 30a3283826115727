// WebP. libwebp decodes each still picture, and the container round them is read here.

import { unzlibSync } from 'fflate';
import { over } from '../../color/mix.ts';
import { checkPicture } from '../../pixels/limits.ts';
import type { Art, Size } from '../../pixels/types.ts';
import { ascii, concat, damaged, fromBase64, le32, Reader } from '../bytes.ts';
import { asPlayed } from '../cadence.ts';
import { flatten } from '../flatten.ts';
import { trueColorStill } from '../indexed.ts';
import { readOrientation, upright } from '../orientation.ts';
import { type Patch, paintOf, patchPainter } from '../paints.ts';
import { iccProfile } from '../profile.ts';
import { DEFLATED_WASM, type Libwebp, startLibwebp } from './libwebp.generated.ts';

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
}

/** The chunks of one picture: its colors and, if those are lossy, perhaps its alpha. */
interface Still extends Size {
  readonly chunks: readonly Chunk[];
}

interface Frame extends Patch, Still {
  readonly duration: number;
  readonly blends: boolean;
}

const HAS_ALPHA = 0x10;

const u24 = (reader: Reader): number => reader.u16() + (reader.u8() << 16);
const le24 = (value: number): number[] => le32(value).slice(0, 3);
const dataOf = (chunks: readonly Chunk[], wanted: string): Uint8Array | undefined =>
  chunks.find(({ type }) => type === wanted)?.data;

function readChunks(reader: Reader): Chunk[] {
  const chunks: Chunk[] = [];
  while (reader.remaining) {
    const [type, size] = [reader.text(4), reader.u32()];
    chunks.push({ type, data: reader.take(size) });
    reader.skip(Math.min(size & 1, reader.remaining));
  }
  return chunks;
}

const chunkBytes = ({ type, data }: Chunk): Uint8Array =>
  concat([ascii(type), le32(data.length), data, new Uint8Array(data.length & 1)]);

/** Its size is read here, so that it can be checked before libwebp allocates anything. */
function stillOf(all: readonly Chunk[]): Still {
  const colors = all.find(({ type }) => type === 'VP8 ' || type === 'VP8L') ?? damaged('it has no pixel data');
  const header = new Reader(colors.data);
  if (colors.type === 'VP8L') {
    const sides = header.seek(1).u32();
    return { width: (sides & 0x3fff) + 1, height: ((sides >> 14) & 0x3fff) + 1, chunks: [colors] };
  }
  const alpha = all.filter(({ type }) => type === 'ALPH').slice(0, 1);
  return { width: header.seek(6).u16() & 0x3fff, height: header.u16() & 0x3fff, chunks: [...alpha, colors] };
}

function colorsOf({ width, height, chunks }: Still, libwebp: Libwebp): Uint32Array {
  const header = { type: 'VP8X', data: concat([le32(HAS_ALPHA), le24(width - 1), le24(height - 1)]) };
  const body = concat([ascii('WEBP'), ...[header, ...chunks].map(chunkBytes)]);
  const image = libwebp.decode(chunkBytes({ type: 'RIFF', data: body })) ?? damaged('its compressed data is invalid');
  return new Uint32Array(image.data.buffer);
}

function readFrame({ data }: Chunk, canvas: Size): Frame {
  const reader = new Reader(data);
  const [halfX, halfY, , , duration] = Array.from({ length: 5 }, () => u24(reader));
  const flags = reader.u8();
  const [x, y, still] = [2 * halfX, 2 * halfY, stillOf(readChunks(reader))];
  if (!still.width || !still.height || x + still.width > canvas.width || y + still.height > canvas.height)
    damaged('a frame lies outside the picture');
  return { ...still, x, y, duration: asPlayed(duration), blends: !(flags & 2), disposal: flags & 1 ? 'erase' : 'keep' };
}

/** As in a browser, the background is transparent, whatever color the file suggests. */
function readAnimation(chunks: readonly Chunk[], libwebp: Libwebp): Art {
  const header = new Reader(dataOf(chunks, 'VP8X') ?? damaged('its header is missing')).seek(4);
  const canvas = { width: u24(header) + 1, height: u24(header) + 1 };
  const listed = chunks.filter(({ type }) => type === 'ANMF');
  checkPicture(canvas.width, canvas.height, listed.length);
  const frames = listed.map((chunk) => readFrame(chunk, canvas));
  const paint = patchPainter(frames, (buffer, frame) => {
    const colors = colorsOf(frame, libwebp);
    buffer.each(frame, (at, from) => {
      if (frame.blends) buffer.cover(at, paintOf(colors[from]), over);
      else buffer.paints[at] = paintOf(colors[from]);
    });
  });
  const plays = new Reader(dataOf(chunks, 'ANIM') ?? damaged('its header is missing')).seek(4).u16();
  const art = flatten({ ...canvas, durations: frames.map(({ duration }) => duration), accumulates: true, paint });
  return { ...art, ...(frames.length > 1 && plays && { plays }) };
}

function readStill(chunks: readonly Chunk[], libwebp: Libwebp): Art {
  const still = stillOf(chunks);
  checkPicture(still.width, still.height);
  return trueColorStill(still, colorsOf(still, libwebp));
}

export async function createWebpDecoder(): Promise<(bytes: Uint8Array) => Art> {
  const libwebp = await startLibwebp(unzlibSync(fromBase64(DEFLATED_WASM)));
  return (bytes) => {
    const file = new Reader(bytes).seek(4);
    const chunks = readChunks(new Reader(file.take(file.u32())).seek(4));
    const art = dataOf(chunks, 'ANMF') ? readAnimation(chunks, libwebp) : readStill(chunks, libwebp);
    const exif = dataOf(chunks, 'EXIF');
    return upright({ ...art, ...iccProfile(dataOf(chunks, 'ICCP')) }, exif && readOrientation(exif));
  };
}

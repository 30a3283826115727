// Every JPEG with Huffman coding and 8 bits a sample.

import type { Art, Carried } from '../../pixels/types.ts';
import { concat, damaged, hasSignature, Reader, truncated } from '../bytes.ts';
import { trueColorStill } from '../indexed.ts';
import { readOrientation, upright } from '../orientation.ts';
import { iccProfile } from '../profile.ts';
import { pixelRatio } from '../ratio.ts';
import { readHuffmanTable } from './bits.ts';
import { type Frame, readFrame } from './frame.ts';
import { rowReader } from './samples.ts';
import { readScan, type Tables } from './scan.ts';

const [HUFFMAN, END, SCAN, QUANTIZERS, RESTART_INTERVAL] = [0xc4, 0xd9, 0xda, 0xdb, 0xdd];
/** A scan of a few bytes can take a pass over the whole picture. libjpeg's `cjpeg` stops at this many too. */
const MOST_SCANS = 100;
const MOST_TABLES = 8 * MOST_SCANS;

const startsFrame = (marker: number): boolean => marker >> 4 === 0xc && ![HUFFMAN, 0xc8, 0xcc].includes(marker);
const standsAlone = (marker: number): boolean => marker <= 1 || (marker >= 0xd0 && marker <= 0xd8);

/** Nothing, at the end of the file. */
function nextMarker(file: Reader): number | undefined {
  let at = file.bytes.indexOf(0xff, file.position);
  while (file.bytes[at] === 0xff) at++;
  return at < 0 || at === file.bytes.length ? undefined : file.seek(at).u8();
}

function readQuantizer(segment: Reader, { quantizers }: Tables): void {
  const kind = segment.u8();
  quantizers.set(
    kind & 15,
    Uint16Array.from({ length: 64 }, () => (kind >> 4 ? segment.u16() : segment.u8())),
  );
}

/** Reads every scan, and returns the frame with the segments that applications added. */
function readSegments(bytes: Uint8Array): { frame: Frame; extras: Uint8Array[] } {
  const file = new Reader(bytes, false).seek(2);
  const tables: Tables = { huffman: new Map(), quantizers: new Map(), restartInterval: 0 };
  const extras: Uint8Array[] = [];
  let frame: Frame | undefined;
  let [scans, huffmanTables] = [0, 0];
  let marker = nextMarker(file);
  for (; marker !== END && marker !== undefined; marker = nextMarker(file)) {
    if (standsAlone(marker)) continue;
    const segment = new Reader(file.take(file.u16() - 2), false);
    if (startsFrame(marker)) frame = frame ? damaged('it has two frames') : readFrame(marker, segment, bytes.length);
    else if (marker === RESTART_INTERVAL) tables.restartInterval = segment.u16();
    else if (marker === QUANTIZERS) while (segment.remaining) readQuantizer(segment, tables);
    else if (marker === HUFFMAN) {
      while (segment.remaining) {
        if (++huffmanTables > MOST_TABLES) damaged('it has too many tables');
        tables.huffman.set(segment.u8(), readHuffmanTable(segment));
      }
    } else if (marker === SCAN) {
      if (++scans > MOST_SCANS) damaged(`it has over ${MOST_SCANS} scans`);
      readScan(file, segment, frame ?? damaged('its header is missing'), tables);
    } else if (marker >> 4 === 0xe) extras.push(segment.bytes);
  }
  // A file may lack its end marker if it lacks nothing else.
  if (marker !== END && (frame?.components.some(({ missingBits }) => missingBits.some(Boolean)) ?? true)) truncated();
  return frame?.components.every(({ quantizer }) => quantizer) ? { frame, extras } : damaged('it has no pixel data');
}

/** Whether the first three channels are brightness and two color differences, by libjpeg's rules. */
function isYcc({ components }: Frame, jfif?: Uint8Array, adobe?: Uint8Array): boolean {
  if (components.length === 1) return false;
  if (jfif && components.length === 3) return true;
  if (adobe) return adobe[6] !== 0;
  return components.length === 3 && String.fromCharCode(...components.map(({ id }) => id)) !== 'RGB';
}

function colorsOf(frame: Frame, ycc: boolean): Uint32Array {
  const { width, height, components } = frame;
  const readers = components.map((component) => rowReader(frame, component));
  const bytes = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    const [first, second = first, third = first, black] = readers.map((read) => read(y));
    for (let x = 0; x < width; x++, at += 4) {
      const blueness = second[x] - 128;
      const redness = third[x] - 128;
      bytes[at] = ycc ? first[x] + 1.402 * redness : first[x];
      bytes[at + 1] = ycc ? first[x] - 0.344136 * blueness - 0.714136 * redness : second[x];
      bytes[at + 2] = ycc ? first[x] + 1.772 * blueness : third[x];
      // Adobe stores inks inverted, so that 255 is none, and inverts three of them again for YCC.
      for (let i = at; black && i < at + 3; i++) bytes[i] = ((ycc ? 255 - bytes[i] : bytes[i]) * black[x]) / 255;
    }
  }
  return new Uint32Array(bytes.buffer);
}

export function decodeJpeg(bytes: Uint8Array): Art {
  const { frame, extras } = readSegments(bytes);
  const named = (name: string): Uint8Array[] =>
    extras.filter((extra) => hasSignature(extra, name)).map((extra) => extra.subarray(name.length));
  const [[jfif], [adobe], [exif]] = ['JFIF\0', 'Adobe', 'Exif\0\0'].map(named);
  const profileParts = named('ICC_PROFILE\0').sort((a, b) => a[0] - b[0]);
  const carried: Carried = {
    ...(jfif && pixelRatio(jfif[5] * 256 + jfif[6], jfif[3] * 256 + jfif[4])),
    ...iccProfile(concat(profileParts.map((part) => part.subarray(2)))),
  };
  const art = trueColorStill(frame, colorsOf(frame, isYcc(frame, jfif, adobe)));
  return upright({ ...art, ...carried }, exif && readOrientation(exif));
}

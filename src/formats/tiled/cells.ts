// A tile layer's cells. Each is a tile's number in the map, with three flips in its highest bits.

import { Decompress } from 'fzstd';
import { EmberglassError, fail, quote } from '../../pixels/errors.ts';
import { concat, fromBase64, Reader } from '../bytes.ts';
import { inflate } from '../inflate.ts';
import { type Keys, list } from '../values.ts';

export const FLIP = { across: 0x80000000, down: 0x40000000, diagonal: 0x20000000 };

/** The fourth bit turns a hexagon. */
export const tileNumber = (cell: number): number => cell & 0x0fffffff;

/** Zstandard can make 128 kB of four bytes, so it is fed in small pieces. */
const ZSTD_PIECE = 256;
const ZSTD_MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const TOO_MUCH = 'it holds more cells than its size allows';

/** The decoder sets aside, and moves for every block, as much memory as the frame asks for. `size` is all that it can need. */
function withSmallWindow(packed: Uint8Array, size: number): Uint8Array {
  const header = new Reader(packed).seek(ZSTD_MAGIC.length);
  const flags = header.u8();
  const hasWindow = !(flags & 0x20);
  const hasSecondFrame = packed.some((_, at) => at > 0 && ZSTD_MAGIC.every((byte, i) => packed[at + i] === byte));
  if (hasSecondFrame) fail(TOO_MUCH);
  // The byte's high five bits are the window's power of two, less 10.
  if (hasWindow) return packed.with(header.position, Math.min(header.u8(), Math.max(0, 22 - Math.clz32(size)) << 3));
  header.skip([0, 1, 2, 4][flags & 3]);
  const asked = flags >> 6 < 2 ? 0 : header.u32() + (flags >> 6 === 3 ? header.u32() * 2 ** 32 : 0);
  return asked > size ? fail(TOO_MUCH) : packed;
}

function unzstd(given: Uint8Array, size: number): Uint8Array {
  const packed = withSmallWindow(given, size);
  const pieces: Uint8Array[] = [];
  let filled = 0;
  const stream = new Decompress((piece) => {
    filled += piece.length;
    // Real blocks hold up to 128 kB, so very many small ones are there only to take time.
    if (filled > size || pieces.push(piece) > 64 + size / 2 ** 15) fail(TOO_MUCH);
  });
  try {
    for (let at = 0; at < packed.length; at += ZSTD_PIECE)
      stream.push(packed.subarray(at, at + ZSTD_PIECE), at + ZSTD_PIECE >= packed.length);
  } catch (error) {
    if (error instanceof EmberglassError) throw error;
    fail('its compressed data is invalid');
  }
  return concat(pieces);
}

function decodeBase64(text: string): Uint8Array {
  try {
    return fromBase64(text);
  } catch {
    return fail('its data is not in base64');
  }
}

function unpack(text: string, compression: unknown, count: number): Uint32Array {
  const packed = decodeBase64(text);
  if (compression && !['zlib', 'gzip', 'zstd'].includes(String(compression)))
    fail(`${quote(compression)} is a compression that is not read; save the map with zlib or as CSV`);
  const expand = (): Uint8Array =>
    compression === 'zstd' ? unzstd(packed, count * 4) : inflate(packed, count * 4, compression === 'gzip');
  const bytes = compression ? expand() : packed;
  return new Uint32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}

function readCell(value: unknown): number {
  const cell = value === '' ? Number.NaN : Number(value);
  return cell >>> 0 === cell ? cell : fail(`${quote(value)} is no tile's number`);
}

/** `data` belongs to `layer`, or to one of its chunks, and must hold `count` cells. */
export function readCells(data: unknown, { encoding, compression }: Keys, count: number): Uint32Array {
  const listed = (): readonly unknown[] =>
    typeof data === 'string' ? data.trim().replace(/,$/, '').split(',') : list(data, 'its data');
  const cells =
    typeof data === 'string' && encoding === 'base64'
      ? unpack(data, compression, count)
      : Uint32Array.from(listed(), readCell);
  return cells.length === count ? cells : fail(`it has ${cells.length} cells, and its size needs ${count}`);
}

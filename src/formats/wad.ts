// Doom's archives, and the lumps in them that hold a palette or a lookup table.

import { fail } from '../pixels/errors.ts';
import type { Bitmap, Palette } from '../pixels/types.ts';
import { ascii, concat, damaged, hasSignature, le32, Reader, rgbPalette, truncated } from './bytes.ts';
import { pictureFormat } from './decode.ts';

export type TableKind = 'colormap' | 'tranmap';

export interface Lump {
  readonly name: string;
  readonly data: Uint8Array;
}

const HEADER_SIZE = 12;
const ENTRY_SIZE = 16;
const NAME_SIZE = 8;
const SLOTS = 256;
const COLORMAP_ROWS = 34;
/** Some tools leave out a COLORMAP's last two rows, which are not shades. */
const FEWEST_ROWS = 32;

export function isWad(bytes: Uint8Array): boolean {
  return hasSignature(bytes, 'IWAD') || hasSignature(bytes, 'PWAD');
}

interface Entry {
  readonly offset: number;
  readonly size: number;
  /** In capitals. */
  readonly name: string;
}

function readDirectory(wad: Uint8Array): { start: number; table: Uint8Array; entries: Entry[] } {
  const header = new Reader(wad).seek(4);
  const [count, start] = [header.u32(), header.u32()];
  const table = header.seek(start).take(count * ENTRY_SIZE);
  const reader = new Reader(table);
  const entries = Array.from({ length: count }, () => ({
    offset: reader.u32(),
    size: reader.u32(),
    name: reader.text(NAME_SIZE).split('\0')[0].toUpperCase(),
  }));
  return { start, table, entries };
}

/** The last lump of a name wins, as it does in the game. Markers often have a stray offset, so only this one is checked. */
function lumpNamed(wad: Uint8Array, name: string, advice: string): Uint8Array {
  const { offset, size } =
    readDirectory(wad).entries.findLast((entry) => entry.name === name) ??
    fail(`the WAD has no ${name} lump; ${advice}`);
  return new Reader(wad).seek(offset).take(size);
}

/** The first palette of a WAD's PLAYPAL. */
export function decodeWadPalette(wad: Uint8Array): Palette {
  const lump = lumpNamed(wad, 'PLAYPAL', "use the game's own WAD");
  if (lump.length < SLOTS * 3) damaged(`its PLAYPAL has only ${lump.length} bytes`);
  return rgbPalette(lump.subarray(0, SLOTS * 3));
}

function tableOf(lump: Uint8Array): Bitmap | undefined {
  const rows = lump.length / SLOTS;
  const isColormap = Number.isInteger(rows) && rows >= FEWEST_ROWS && rows <= COLORMAP_ROWS;
  if (!isColormap && rows !== SLOTS) return undefined;
  const height = isColormap ? COLORMAP_ROWS : SLOTS;
  const data = new Uint8Array(SLOTS * height);
  data.set(lump);
  return { width: SLOTS, height, data };
}

/**
 * The slots of a COLORMAP (256x34) or a TRANMAP (256x256), from a lump or a WAD. `kind` says which to take from a WAD.
 * Any other file, such as a picture, gives undefined.
 */
export function decodeTable(bytes: Uint8Array, kind: TableKind = 'colormap'): Bitmap | undefined {
  if (!isWad(bytes)) return pictureFormat(bytes) ? undefined : tableOf(bytes);
  const name = kind.toUpperCase();
  const lump = lumpNamed(bytes, name, `"emberglass table ${kind}" writes one`);
  return tableOf(lump) ?? damaged(`its ${name} has ${lump.length} bytes`);
}

const EMPTY_WAD = concat([ascii('PWAD'), le32(0), le32(HEADER_SIZE)]);

/** A WAD with this lump in place of the last of its name, or after all the others. Those stay byte for byte. */
export function withLump({ name, data }: Lump, wad: Uint8Array = EMPTY_WAD): Uint8Array {
  const { start, table, entries } = readDirectory(wad);
  const found = entries.findLastIndex((entry) => entry.name === name);
  const index = found < 0 ? entries.length : found;
  const others = entries.filter((entry, at) => at !== index && entry.size > 0);
  if (others.some(({ offset, size }) => offset + size > wad.length)) truncated();
  const isFree = (from: number, to: number): boolean =>
    from >= HEADER_SIZE &&
    to <= wad.length &&
    others.every(({ offset, size }) => offset >= to || offset + size <= from);
  // The old directory and the old lump give up their room where they can, so that the file does not grow with each run.
  const end = start + table.length === wad.length && isFree(start, wad.length) ? start : wad.length;
  const old: Entry | undefined = entries[found];
  const fits = old?.size === data.length && old.offset + old.size <= end && isFree(old.offset, old.offset + old.size);
  const offset = fits ? old.offset : end;
  return concat([
    wad.subarray(0, 4),
    [Math.max(entries.length, index + 1), Math.max(end, offset + data.length)].flatMap(le32),
    wad.subarray(HEADER_SIZE, offset),
    data,
    wad.subarray(offset + data.length, end),
    table.subarray(0, index * ENTRY_SIZE),
    [...le32(offset), ...le32(data.length), ...ascii(name.padEnd(NAME_SIZE, '\0'))],
    table.subarray((index + 1) * ENTRY_SIZE),
  ]);
}

/** For a file that was read as a table: whether only its length made it one. */
export const isRawTable = (bytes: Uint8Array): boolean => !isWad(bytes) && !pictureFormat(bytes);

// Doom's archives, and the lumps in them that hold a palette or a lookup table.

import { fail } from '../pixels/errors.ts';
import type { Bitmap, Palette } from '../pixels/types.ts';
import { ascii, concat, damaged, hasSignature, le32, Reader, rgbPalette } from './bytes.ts';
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

/** The lumps by name, in capitals. The last of a name wins, as it does in the game. */
export function readLumps(wad: Uint8Array): Map<string, () => Uint8Array> {
  const directory = new Reader(wad).seek(4);
  const [count, start] = [directory.u32(), directory.u32()];
  const entries = new Reader(directory.seek(start).take(count * ENTRY_SIZE));
  const lumps = new Map<string, () => Uint8Array>();
  while (entries.remaining) {
    const [offset, size, [name]] = [entries.u32(), entries.u32(), entries.text(NAME_SIZE).split('\0')];
    // Markers often have a stray offset, so only a lump that is asked for must lie within the file.
    lumps.set(name.toUpperCase(), () => new Reader(wad).seek(offset).take(size));
  }
  return lumps;
}

function lumpNamed(wad: Uint8Array, name: string, advice: string): Uint8Array {
  return readLumps(wad).get(name)?.() ?? fail(`the WAD has no ${name} lump; ${advice}`);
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

/** A PWAD of one lump, which a game loads in place of its own. */
export function encodeWad({ name, data }: Lump): Uint8Array {
  const entry = [...le32(HEADER_SIZE), ...le32(data.length), ...ascii(name.padEnd(NAME_SIZE, '\0'))];
  return concat([ascii('PWAD'), le32(1), le32(HEADER_SIZE + data.length), data, entry]);
}

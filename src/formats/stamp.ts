// A stamp says that we wrote a file, so that a later run may replace it. It holds the file's checksum, since many
// editors would carry a plain mark over into the artist's own work.

import { ascii, be32, concat, le32 } from './bytes.ts';
import { chunk, crc32 } from './png/chunks.ts';

/** Where a format has room for a stamp that no reader minds. */
interface Place {
  put(file: Uint8Array, stamp: string): Uint8Array;
  /** The file as it was before `put`. */
  remove(file: Uint8Array): Uint8Array;
}

const stampOf = (file: Uint8Array): string => `emberglass ${crc32(file).toString(16).padStart(8, '0')}`;
const BLANK = '\0'.repeat(stampOf(new Uint8Array(0)).length);

/** In a wrapper, before the file's last `trailer` bytes. */
function atEnd(wrap: (stamp: string) => ArrayLike<number>, trailer = 0): Place {
  const splice = (file: Uint8Array, removed: number, added: ArrayLike<number>): Uint8Array => {
    const end = file.length - trailer;
    return concat([file.subarray(0, end - removed), added, file.subarray(end)]);
  };
  return {
    put: (file, stamp) => splice(file, 0, wrap(stamp)),
    remove: (file) => splice(file, wrap(BLANK).length, []),
  };
}

const overwritten = (file: Uint8Array, offset: number, bytes: ArrayLike<number>): Uint8Array =>
  concat([file.subarray(0, offset), bytes, file.subarray(offset + bytes.length)]);

/** PCX and Aseprite both have a header of 128 bytes, whose end is unused. */
const inHeader: Place = {
  put: (file, stamp) => overwritten(file, 128 - stamp.length, ascii(stamp)),
  remove: (file) => inHeader.put(file, BLANK),
};

const appended = atEnd(ascii);
const withBmpSize = (file: Uint8Array): Uint8Array => overwritten(file, 2, le32(file.length));
const inPngText = atEnd((stamp) => chunk('tEXt', ascii(`Software\0${stamp}`)), chunk('IEND').length);
const inMarkup = atEnd((stamp) => ascii(`<!-- ${stamp} -->\n`));

/** By extension. */
const PLACES: Readonly<Record<string, Place | undefined>> = {
  '.png': inPngText,
  '.apng': inPngText,
  '.gif': atEnd((stamp) => [0x21, 0xfe, stamp.length, ...ascii(stamp), 0], 1),
  '.bmp': {
    put: (file, stamp) => withBmpSize(appended.put(file, stamp)),
    remove: (file) => withBmpSize(appended.remove(file)),
  },
  '.pcx': inHeader,
  '.aseprite': inHeader,
  '.ase': inHeader,
  '.json': atEnd((stamp) => ascii(`,\n "stamp": "${stamp}"`), '\n}\n'.length),
  '.tres': atEnd((stamp) => ascii(`; ${stamp}\n`)),
  '.tsx': inMarkup,
  '.html': inMarkup,
  // A "free" box and a "Void" element.
  '.mp4': atEnd((stamp) => [...be32(8 + stamp.length), ...ascii(`free${stamp}`)]),
  '.webm': atEnd((stamp) => [0xec, 0x80 | stamp.length, ...ascii(stamp)]),
};

export const takesStamp = (extension: string): boolean => PLACES[extension] !== undefined;

/** The file with a stamp, if its format has a place for one. */
export const stamped = (extension: string, file: Uint8Array): Uint8Array =>
  PLACES[extension]?.put(file, stampOf(file)) ?? file;

/** The same for a file that comes in steps. They give no bytes until the last. */
export function* stampedChunks(extension: string, chunks: Iterable<Uint8Array | string>): Generator<Uint8Array> {
  const pieces: Uint8Array[] = [];
  for (const piece of chunks) {
    pieces.push(typeof piece === 'string' ? new TextEncoder().encode(piece) : piece);
    yield new Uint8Array(0);
  }
  yield stamped(extension, concat(pieces));
}

const CARRIAGE_RETURN = 13;

/** Whether the file has a stamp, and has not changed since. Git may change a text's line ends, which is nobody's work. */
export function isStamped(extension: string, saved: Uint8Array): boolean {
  const isText = ['.json', '.tres', '.tsx', '.html'].includes(extension);
  const file = isText ? saved.filter((byte) => byte !== CARRIAGE_RETURN) : saved;
  const bare = PLACES[extension]?.remove(file);
  const again = bare && stamped(extension, bare);
  return again?.length === file.length && again.every((byte, i) => byte === file[i]);
}

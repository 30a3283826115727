import { unzipSync, zipSync } from 'fflate';
import { fail, inFile, messageOf } from '../../pixels/errors.ts';
import { checkFileSize } from '../../pixels/limits.ts';
import { bytesOf } from './files.ts';

/** What an archiver adds beside the user's files. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|Thumbs\.db$)|\/$/;

/** Info-ZIP's `unzip` takes the names in an archive from DOS for a code page, even if they are marked as UTF-8. */
const FROM_UNIX = { os: 3, attrs: 0o100644 << 16 };

export async function zip(name: string, files: readonly File[]): Promise<File> {
  const entries = await Promise.all(files.map(async (file) => [file.name, await bytesOf(file)]));
  return new File([zipSync(Object.fromEntries(entries), FROM_UNIX) as Uint8Array<ArrayBuffer>], name);
}

/** Archivers on macOS and Linux write names in UTF-8 and do not say so, which leaves each byte a letter. */
function decodedName(name: string): string {
  const bytes = Array.from(name, (letter) => letter.charCodeAt(0));
  const decoded = new TextDecoder().decode(Uint8Array.from(bytes));
  return bytes.some((byte) => byte > 255) || decoded.includes('\ufffd') ? name : decoded;
}

export async function unzip(archive: File): Promise<File[]> {
  const bytes = await bytesOf(archive);
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    size += originalSize;
    checkFileSize(size);
    return !CLUTTER.test(name);
  };
  return inFile(archive.name, () => {
    try {
      const entries = Object.entries(unzipSync(bytes, { filter }));
      return entries.map(([name, content]) => new File([content as Uint8Array<ArrayBuffer>], decodedName(name)));
    } catch (error) {
      return fail(messageOf(error));
    }
  });
}

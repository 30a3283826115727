import { fail, quote } from './errors.ts';

/** What a caller of the library gave as a file. */
export function fileBytes(file: Uint8Array | ArrayBuffer): Uint8Array {
  const isView = ArrayBuffer.isView(file);
  if (!isView && typeof file?.byteLength !== 'number')
    fail(`expected a file's bytes, as a Uint8Array or an ArrayBuffer, not ${quote(file)}; read the file first`);
  if (file.byteLength === 0) fail('the file is empty');
  return isView ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength) : new Uint8Array(file);
}

import { ascii, be32, concat, damaged, Reader } from '../bytes.ts';

export const SIGNATURE = '\x89PNG\r\n\x1a\n';

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  return ~crc >>> 0;
}

export function chunk(type: string, ...parts: ArrayLike<number>[]): Uint8Array {
  const body = concat([ascii(type), ...parts]);
  return concat([be32(body.length - 4), body, be32(crc32(body))]);
}

/** The chunks that decide the pixels. Any other is left out if its checksum is wrong. */
const NEEDED = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'acTL', 'fcTL', 'fdAT'];

export function* readChunks(bytes: Uint8Array): Generator<{ type: string; data: Reader }> {
  const reader = new Reader(bytes, false).seek(SIGNATURE.length);
  for (;;) {
    const body = reader.take(reader.u32() + 4);
    const isSound = reader.u32() === crc32(body);
    const type = String.fromCharCode(...body.subarray(0, 4));
    if (type === 'IEND') return;
    // Refused only afterward, so that an absurd size is refused as that.
    if (isSound || NEEDED.includes(type)) yield { type, data: new Reader(body.subarray(4), false) };
    if (!isSound && NEEDED.includes(type)) damaged(`the checksum of its ${type} chunk is wrong`);
  }
}

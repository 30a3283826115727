import { damaged, type Reader, truncated } from '../bytes.ts';

/** For every 16 bits that can come next, the length of the code that they start with, times 256, plus its symbol. */
export type HuffmanTable = Uint16Array;

export function readHuffmanTable(segment: Reader): HuffmanTable {
  const table = new Uint16Array(1 << 16);
  let code = 0;
  segment.take(16).forEach((count, index) => {
    const span = 1 << (15 - index);
    for (const symbol of segment.take(count)) {
      if (code + span > table.length) damaged('a Huffman table is invalid');
      table.fill(((index + 1) << 8) | symbol, code, code + span);
      code += span;
    }
  });
  return table;
}

/** Reads a scan's bits, which end at the next marker. In them, 0xff is written with a 0 after it. */
export class BitReader {
  position: number;
  private readonly bytes: Uint8Array;
  private pending = 0;
  private count = 0;

  constructor(bytes: Uint8Array, position: number) {
    this.bytes = bytes;
    this.position = position;
  }

  /** The next 16 bits, with zeros past the end. */
  private peek(): number {
    const { bytes } = this;
    while (this.count < 16 && this.position < bytes.length) {
      const byte = bytes[this.position];
      if (byte === 0xff && bytes[this.position + 1] !== 0) break;
      this.position += byte === 0xff ? 2 : 1;
      this.pending = (this.pending << 8) | byte;
      this.count += 8;
    }
    return (this.count < 16 ? this.pending << (16 - this.count) : this.pending >> (this.count - 16)) & 0xffff;
  }

  private drop(length: number): void {
    if (length > this.count) truncated();
    this.count -= length;
  }

  bits(length: number): number {
    const value = this.peek() >> (16 - length);
    this.drop(length);
    return value;
  }

  /** A number of `length` bits, which is negative if the first is 0. */
  signed(length: number): number {
    const value = this.bits(length);
    return length && value < 1 << (length - 1) ? value - (1 << length) + 1 : value;
  }

  symbol(table: HuffmanTable): number {
    const entry = table[this.peek()] || damaged('its compressed data is invalid');
    this.drop(entry >> 8);
    return entry & 255;
  }

  /** Moves past the restart marker of this number, from 0 to 7. */
  restart(number: number): void {
    const { bytes } = this;
    while (
      this.position < bytes.length &&
      (bytes[this.position] !== 0xff || [0, 0xff].includes(bytes[this.position + 1]))
    )
      this.position++;
    if (this.position + 1 >= bytes.length) truncated();
    if (bytes[this.position + 1] !== 0xd0 + number) damaged('a restart marker is missing');
    this.position += 2;
    this.count = 0;
  }
}

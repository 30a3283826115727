import { EmberglassError, fail } from '../pixels/errors.ts';
import { rgba } from '../pixels/rgba.ts';
import type { Palette } from '../pixels/types.ts';

export function truncated(): never {
  return fail('the file is truncated');
}

export function damaged(detail: string): never {
  return fail(`the file is damaged: ${detail}`);
}

/** Reads metadata, whose damage is no reason to refuse the pixels. */
export function ifSound<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof EmberglassError) return undefined;
    throw error;
  }
}

/** Reads fields in order, and refuses to read past the end. */
export class Reader {
  readonly bytes: Uint8Array;
  position = 0;
  private readonly view: DataView;
  private readonly littleEndian: boolean;

  constructor(bytes: Uint8Array, littleEndian = true) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.littleEndian = littleEndian;
  }

  get remaining(): number {
    return this.bytes.length - this.position;
  }

  /** Moves on by `count` bytes, and returns where they start. */
  skip(count: number): number {
    if (count < 0 || count > this.remaining) truncated();
    this.position += count;
    return this.position - count;
  }

  seek(position: number): this {
    this.position = 0;
    this.skip(position);
    return this;
  }

  take(count: number): Uint8Array {
    return this.bytes.subarray(this.skip(count), this.position);
  }

  rest(): Uint8Array {
    return this.take(this.remaining);
  }

  u8(): number {
    return this.bytes[this.skip(1)];
  }

  u16(): number {
    return this.view.getUint16(this.skip(2), this.littleEndian);
  }

  i16(): number {
    return (this.u16() << 16) >> 16;
  }

  u32(): number {
    return this.view.getUint32(this.skip(4), this.littleEndian);
  }

  i32(): number {
    return this.u32() | 0;
  }

  text(count: number): string {
    return new TextDecoder().decode(this.take(count));
  }
}

export const ascii = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0));
export const le16 = (value: number): number[] => [value & 255, (value >> 8) & 255];
export const le32 = (value: number): number[] => [...le16(value), ...le16(value >>> 16)];
export const be16 = (value: number): number[] => le16(value).reverse();
export const be32 = (value: number): number[] => le32(value).reverse();

export function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return ascii(signature).every((byte, index) => bytes[offset + index] === byte);
}

export function concat(chunks: Iterable<ArrayLike<number>>): Uint8Array<ArrayBuffer> {
  const parts = [...chunks];
  const whole = new Uint8Array(parts.reduce((total, part) => total + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** Opaque colors from entries of `size` bytes that start with red, green and blue. */
export function rgbPalette(bytes: Uint8Array, size = 3): Palette {
  return Uint32Array.from({ length: Math.floor(bytes.length / size) }, (_, i) =>
    rgba(bytes[i * size], bytes[i * size + 1], bytes[i * size + 2]),
  );
}

/** The `index`th sample of `depth` bits, up to 8, in a row that packs them from the high bit down. */
export function packedSample(bytes: Uint8Array, start: number, index: number, depth: number): number {
  const bit = index * depth;
  return (bytes[start + (bit >> 3)] >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

// A frame of Motion JPEG leaves out its Huffman tables, and means those of the standard's Annex K.

import { fromBase64, Reader } from '../bytes.ts';
import { type HuffmanTable, readHuffmanTable } from './bits.ts';

/** The four tables, as a segment would hold them. */
const SEGMENT =
  'AAABBQEBAQEBAQAAAAAAAAAAAQIDBAUGBwgJCgsBAAMBAQEBAQEBAQEAAAAAAAABAgMEBQYHCAkKCxAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIh' +
  'MUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWG' +
  'h4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6EQACAQIEBAMEBwUEBAAB' +
  'AncAAQIDEQQFITEGEkFRB2FxEyIygQgUQpGhscEJIzNS8BVictEKFiQ04SXxFxgZGiYnKCkqNTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlq' +
  'c3R1dnd4eXqCg4SFhoeIiYqSk5SVlpeYmZqio6Slpqeoqaqys7S1tre4ubrCw8TFxsfIycrS09TV1tfY2dri4+Tl5ufo6ery8/T19vf4+fo=';

const tables = new Map<number, HuffmanTable>();

export function standardTable(id: number): HuffmanTable | undefined {
  if (tables.size === 0) {
    const segment = new Reader(fromBase64(SEGMENT), false);
    while (segment.remaining) tables.set(segment.u8(), readHuffmanTable(segment));
  }
  return tables.get(id);
}

import type { Art } from '../pixels/types.ts';
import { hasSignature } from './bytes.ts';
import { decodeGif } from './gif/decode.ts';
import { SIGNATURE } from './png/chunks.ts';
import { decodePng } from './png/decode.ts';

export interface PictureFormat {
  readonly name: string;
  recognizes(bytes: Uint8Array): boolean;
  decode(bytes: Uint8Array): Art;
}

/** The formats that the web component carries with it. */
export const WEB_FORMATS: readonly PictureFormat[] = [
  { name: 'PNG', recognizes: (bytes) => hasSignature(bytes, SIGNATURE), decode: decodePng },
  {
    name: 'GIF',
    recognizes: (bytes) => hasSignature(bytes, 'GIF87a') || hasSignature(bytes, 'GIF89a'),
    decode: decodeGif,
  },
];

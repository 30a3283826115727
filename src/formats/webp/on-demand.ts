// The WebP decoder is larger than all the others together, so it loads only when such a file is met.

import { fail } from '../../pixels/errors.ts';
import type { Art } from '../../pixels/types.ts';
import { hasSignature } from '../bytes.ts';

let loaded: ((bytes: Uint8Array) => Art) | undefined;

export const isWebp = (bytes: Uint8Array): boolean => hasSignature(bytes, 'RIFF') && hasSignature(bytes, 'WEBP', 8);

export function decodeWebp(bytes: Uint8Array): Art {
  return loaded ? loaded(bytes) : fail('it is a WebP, whose decoder has to be loaded, so read it with loadPicture');
}

/** Gives the bytes back when `decode` is ready for them. */
export async function decodable(bytes: Uint8Array): Promise<Uint8Array> {
  if (isWebp(bytes)) loaded ??= await (await import('./decode.ts')).createWebpDecoder();
  return bytes;
}

import { decode } from '../formats/decode.ts';
import { decodePalette } from '../formats/palette.ts';
import type { FileKind } from '../options/fields.ts';
import type { Asset } from './assemble.ts';

/** The font parser is large, so it loads only for a scene that brings a font. */
export async function decodeAsset(bytes: Uint8Array, kind: FileKind): Promise<Asset> {
  if (kind === 'font') return (await import('../text/font-file.ts')).decodeFont(bytes);
  return kind === 'palette' ? decodePalette(bytes) : decode(bytes);
}

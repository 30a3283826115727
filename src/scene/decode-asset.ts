import { decodePalette } from '../formats/palette.ts';
import { readImage } from '../formats/read-image.ts';
import { inFile } from '../pixels/errors.ts';
import { type Asset, type Read, shortName } from './asset.ts';
import type { FileRef } from './normalize.ts';

/** Reads and decodes one file, uncut. The font parser is large, so it loads only for a scene that brings a font. */
export async function decodeAsset({ name, kind, image }: FileRef, read: Read): Promise<Asset> {
  if (kind === 'picture')
    return readImage(name, { layer: image.layer === undefined ? undefined : [image.layer].flat() }, read);
  const bytes = await read(name);
  const decode = kind === 'font' ? (await import('../text/font-file.ts')).decodeFont : decodePalette;
  return inFile(shortName(name), () => decode(bytes));
}

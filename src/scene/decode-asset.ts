import { decode } from '../formats/decode.ts';
import { decodePalette, isPicture } from '../formats/palette.ts';
import { readImage } from '../formats/read-image.ts';
import { paletteOfPicture } from '../formats/swatches.ts';
import { decodeTable, type TableKind } from '../formats/wad.ts';
import { decodable } from '../formats/webp/on-demand.ts';
import { inFile } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import { pictureOfLump } from '../render/edited-table.ts';
import { type Asset, type Read, shortName } from './asset.ts';
import type { FileRef } from './normalize.ts';

/** A table is a lump, a WAD that has one, or a picture. */
function decodeTableFile(bytes: Uint8Array, kind: TableKind, layer?: string[]): Art {
  const lump = decodeTable(bytes, kind);
  return lump ? pictureOfLump(lump) : decode(bytes, { layer });
}

/** Reads and decodes one file, uncut. The font parser is large, so it loads only for a scene that brings a font. */
export async function decodeAsset({ name, kind, key, role, image }: FileRef, read: Read): Promise<Asset> {
  const layer = image.layer === undefined ? undefined : [image.layer].flat();
  const isTable = role === 'colormap' || role === 'tranmap';
  if (kind === 'picture' && !isTable)
    return readImage(name, { layer, stillTiles: image.stillTiles, uncut: image.grid === 'none' }, read);
  const bytes = await decodable(await read(name));
  if (isTable) return inFile(shortName(name), () => decodeTableFile(bytes, role, layer));
  // A picture of too many colors stays a picture, until the scene says which of them it needs.
  const art = key === 'palette' && isPicture(bytes) && inFile(shortName(name), () => decode(bytes));
  if (art) return art.palette ? paletteOfPicture(art) : art;
  const decodeFile = kind === 'font' ? (await import('../text/font-file.ts')).decodeFont : decodePalette;
  return inFile(shortName(name), () => decodeFile(bytes));
}

import { fromBase64 } from '../formats/bytes.ts';
import type { Art } from '../pixels/types.ts';
import { unpackFont } from '../text/font.ts';
import type { Asset, Assets } from './asset.ts';
import type { Bundle, PackedArt } from './bundle.ts';

/** The browser inflates it, which keeps a decoder out of the page. */
async function unpackArt({ pixels, palette, ...rest }: PackedArt): Promise<Art> {
  const { width, height, durations } = rest;
  const area = width * height;
  const buffer = await new Response(
    new Blob([fromBase64(pixels)]).stream().pipeThrough(new DecompressionStream('deflate')),
  ).arrayBuffer();
  if (!palette)
    return { ...rest, frames: durations.map((_, frame) => new Uint32Array(buffer, frame * area * 4, area)) };
  return {
    ...rest,
    palette: Uint32Array.from(palette),
    frames: durations.map((_, frame) => new Uint8Array(buffer, frame * area, area)),
  };
}

export async function bundledAssets({ files }: Bundle): Promise<Assets> {
  const unpack = (file: Bundle['files'][number]): Asset | Promise<Asset> => {
    if (Array.isArray(file)) return Uint32Array.from(file);
    return 'glyphs' in file ? unpackFont(file) : unpackArt(file);
  };
  const assets = await Promise.all(files.map(unpack));
  return ({ name }) => assets[Number(name)];
}

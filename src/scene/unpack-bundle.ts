import { fromBase64 } from '../formats/bytes.ts';
import type { Art } from '../pixels/types.ts';
import { unpackFont } from '../text/font.ts';
import { presetFileOf } from './assemble.ts';
import type { Asset, Assets } from './asset.ts';
import type { Bundle, PackedArt } from './bundle.ts';
import { normalizePreset } from './normalize.ts';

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
  const unpacked: Asset[] = [];
  const assets: Assets = ({ name }) => unpacked[Number(name)];
  // A preset comes after its own files.
  for (const file of files) {
    if (Array.isArray(file)) unpacked.push(Uint32Array.from(file));
    else if ('preset' in file) unpacked.push(presetFileOf('preset', normalizePreset(file.preset), assets));
    else unpacked.push('glyphs' in file ? unpackFont(file) : await unpackArt(file));
  }
  return assets;
}

// A scene with its files inside it, for a page that stands alone. It carries only pixels and the outlines of the
// letters used: no file names, hidden layers, camera metadata or whole fonts.

import { zlibSync } from 'fflate';
import { concat, fromBase64, toBase64 } from '../formats/bytes.ts';
import { selectTag } from '../pixels/picture.ts';
import type { Art } from '../pixels/types.ts';
import { type Font, type PackedFont, packFont, unpackFont } from '../text/font.ts';
import { cleanText } from '../text/typeface.ts';
import { type Asset, type Assets, mapFiles } from './assemble.ts';
import type { SceneDocument } from './document.ts';

interface PackedArt extends Omit<Art, 'frames' | 'palette'> {
  readonly palette?: number[];
  readonly pixels: string;
}

export interface Bundle {
  readonly scene: SceneDocument;
  readonly files: (PackedArt | PackedFont | number[])[];
}

function packArt({ frames, palette, tags: _tags, ...rest }: Art): PackedArt {
  const bytes = concat(frames.map((frame) => new Uint8Array(frame.buffer, frame.byteOffset, frame.byteLength)));
  return { ...rest, palette: palette && [...palette], pixels: toBase64(zlibSync(bytes)) };
}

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

export function packBundle(whole: SceneDocument, assets: Assets): Bundle {
  const shown: SceneDocument = { ...whole, layers: whole.layers.filter(({ hidden }) => !hidden) };
  const files: Bundle['files'] = [];
  const scene = mapFiles(shown, (use) => {
    const asset = assets(use);
    const { tag, text } = use.path.length > 1 ? shown.layers[use.path[1] as number] : shown;
    const hasTag = tag !== undefined && use.path.at(-1) === 'picture';
    // The typesetter looks at the S to tell a pixel font.
    if (use.kind === 'font') files.push(packFont(asset as Font, `${cleanText(String(text ?? ''))} S`));
    else if ('frames' in asset) files.push(packArt(hasTag ? selectTag(asset, String(tag)) : asset));
    else files.push([...(asset as Uint32Array)]);
    return String(files.length - 1);
  });
  for (const keys of [scene, ...scene.layers]) Object.assign(keys, { tag: undefined, $schema: undefined });
  return { scene, files };
}

export async function bundledAssets({ files }: Bundle): Promise<Assets> {
  const unpack = (file: Bundle['files'][number]): Asset | Promise<Asset> => {
    if (Array.isArray(file)) return Uint32Array.from(file);
    return 'glyphs' in file ? unpackFont(file) : unpackArt(file);
  };
  const assets = await Promise.all(files.map(unpack));
  return ({ name }) => assets[Number(name)];
}

/** `player` is the web component's script. */
export function writePage(bundle: Bundle, player: string): string {
  const texts = bundle.scene.layers.flatMap(({ text }) => (typeof text === 'string' ? [text] : []));
  const title = (texts.join(' ') || 'Animation').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>body { margin: 0; min-height: 100vh; display: grid; grid-template-columns: minmax(0, 1fr); place-items: center; background: #000; color: #fff; }</style>
<ember-glass alt="${title}"><script type="application/json">${JSON.stringify(bundle).replace(/</g, '\\u003c')}</script></ember-glass>
<script>${player.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</html>
`;
}

// A scene with its files inside it, for a page that stands alone. It carries only pixels and the outlines of the
// letters used: no file names, hidden layers, camera metadata or whole fonts.

import { zlibSync } from 'fflate';
import { concat, fromBase64, toBase64 } from '../formats/bytes.ts';
import { keyWithRole } from '../options/fields.ts';
import type { Art } from '../pixels/types.ts';
import { type Font, type PackedFont, packFont, unpackFont } from '../text/font.ts';
import { cleanText } from '../text/typeface.ts';
import type { Asset, Assets } from './asset.ts';
import type { SceneDocument } from './document.ts';
import { SCENE_VERSION } from './document.ts';
import type { FileRef, Options, Scene, SceneLayer } from './normalize.ts';

interface PackedArt extends Pick<Art, 'width' | 'height' | 'durations' | 'tags' | 'grid' | 'plays' | 'whole'> {
  readonly trueColor?: boolean;
  readonly palette?: number[];
  readonly pixels: string;
}

export interface Bundle {
  readonly scene: SceneDocument;
  readonly title: string;
  readonly files: (PackedArt | PackedFont | number[])[];
}

function packArt(art: Art): PackedArt {
  const { frames, palette, width, height, durations, grid, plays, whole } = art;
  // Tags time the effects, but their names are the user's own.
  const tags = art.tags?.map(({ from, to, direction }) => ({ name: '', from, to, direction }));
  const rest = { width, height, durations, tags, grid, plays, whole, trueColor: art.palette && art.trueColor };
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

/** The words of a layer, if it has any. */
function textOf({ effect, values }: SceneLayer): string {
  return String(values[keyWithRole(effect.fields, 'text') ?? ''] ?? '');
}

/** All the words that a scene shows. */
export function wordsOf(scene: Scene): string {
  return scene.layers.flatMap((layer) => (layer.hidden ? [] : textOf(layer) || [])).join(' ');
}

export function packBundle(scene: Scene, assets: Assets): Bundle {
  const files: Bundle['files'] = [];
  const pack = (file: FileRef, text: string): [string, string] => {
    const asset = assets(file);
    // The typesetter looks at the S to tell a pixel font.
    if (file.kind === 'font') files.push(packFont(asset as Font, `${cleanText(text)} S`));
    else files.push('frames' in asset ? packArt(asset) : [...(asset as Uint32Array)]);
    return [file.key, String(files.length - 1)];
  };
  const keysOf = (values: Options['values'], refs: readonly FileRef[], text = ''): object => ({
    ...values,
    ...Object.fromEntries(refs.map((file) => pack(file, text))),
  });
  const top = keysOf(
    scene.settings.values,
    scene.files.filter(({ path }) => path.length === 1),
  );
  const layers = scene.layers
    .filter(({ hidden }) => !hidden)
    .map((layer) => ({
      effect: layer.effect.name,
      ...keysOf({ ...layer.values, name: undefined }, layer.files, textOf(layer)),
    }));
  return { scene: { version: SCENE_VERSION, ...top, layers }, files, title: wordsOf(scene) };
}

/** A page's scene that only plays a picture. */
export function bundleOfArt(art: Art): Bundle {
  return { scene: { version: SCENE_VERSION, picture: '0', layers: [] }, files: [packArt(art)], title: '' };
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
  const title = (bundle.title || 'Animation').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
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

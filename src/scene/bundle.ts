// A scene with its files inside it, for a page that stands alone. It carries only pixels and the outlines of the
// letters used: no file names, hidden layers, camera metadata or whole fonts.

import { zlibSync } from 'fflate';
import { concat, toBase64 } from '../formats/bytes.ts';
import type { Art } from '../pixels/types.ts';
import { type Font, type PackedFont, packFont } from '../text/font.ts';
import { cleanText } from '../text/typeface.ts';
import type { Assets } from './asset.ts';
import type { SceneDocument } from './document.ts';
import { SCENE_VERSION } from './document.ts';
import type { FileRef, Options, Scene } from './normalize.ts';
import { textOf, wordsOf } from './words.ts';

export interface PackedArt extends Pick<Art, 'width' | 'height' | 'durations' | 'tags' | 'grid' | 'plays' | 'whole'> {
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

/** `player` is `dist/playground/page-player.js`. */
export function writePage(bundle: Bundle, player: string): string {
  const title = (bundle.title || 'Animation').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
  // A scale that the user chose holds only on a large screen.
  const fills = Number(bundle.scene.scale) > 1 ? '(max-width: 800px), (max-height: 500px)' : 'all';
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; background: #000; color: #fff; }
@media ${fills} { ember-glass { width: 100%; height: 100dvh; } }
</style>
<ember-glass alt="${title}"><script type="application/json">${JSON.stringify(bundle).replace(/</g, '\\u003c')}</script></ember-glass>
<script>${player.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
</html>
`;
}

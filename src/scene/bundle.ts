// A scene with its files inside it, for a page that stands alone. It carries only pixels and the outlines of the
// letters used: no file names, hidden layers, unseen pictures, camera metadata or whole fonts.

import { zlibSync } from 'fflate';
import { concat, toBase64 } from '../formats/bytes.ts';
import { isAnchor } from '../options/motion.ts';
import type { Art } from '../pixels/types.ts';
import { type Font, type PackedFont, packFont } from '../text/font.ts';
import { cleanText } from '../text/typeface.ts';
import { withFiles } from './assemble.ts';
import type { Assets, PresetFile } from './asset.ts';
import type { LayerDocument, SceneDocument } from './document.ts';
import { SCENE_VERSION } from './document.ts';
import type { FileRef, Options, Scene, SceneLayer } from './normalize.ts';
import { shownSettings } from './shown-settings.ts';
import { withoutUnseen } from './unseen-files.ts';
import { shownLayers, textOf, wordsOf } from './words.ts';

export interface PackedArt
  extends Pick<Art, 'width' | 'height' | 'durations' | 'tags' | 'slices' | 'grid' | 'plays' | 'whole'> {
  readonly trueColor?: boolean;
  readonly palette?: number[];
  readonly pixels: string;
}

/** Its files are among the bundle's. */
export interface PackedPreset {
  readonly preset: object;
}

export interface Bundle {
  readonly scene: SceneDocument;
  readonly title: string;
  readonly files: (PackedArt | PackedFont | PackedPreset | number[])[];
}

/** `named` are the tags and slices that the scene refers to, in small letters. */
function packArt(art: Art, named: readonly string[] = []): PackedArt {
  const { frames, palette, width, height, durations, grid, plays, whole } = art;
  // Tags time the effects, and slices place them, but their names are the user's own.
  const isNamed = (name: string): boolean => named.includes(name.toLowerCase());
  const tags = art.tags?.map(({ name, from, to, direction }) => ({
    name: isNamed(name) ? name : '',
    from,
    to,
    direction,
  }));
  const slices = art.slices?.filter(({ name }) => isNamed(name)).map(({ name, keys }) => ({ name, keys }));
  const rest = { width, height, durations, tags, slices, grid, plays, whole, trueColor: art.palette && art.trueColor };
  const bytes = concat(frames.map((frame) => new Uint8Array(frame.buffer, frame.byteOffset, frame.byteLength)));
  return { ...rest, palette: palette && [...palette], pixels: toBase64(zlibSync(bytes)) };
}

export function packBundle(scene: Scene, given: Assets): Bundle {
  const sceneAssets = withoutUnseen(scene, given);
  const files: Bundle['files'] = [];
  const named = shownLayers(scene, sceneAssets)
    .flatMap(({ values: { only, at } }) => [
      ...String(only ?? '').split(','),
      isAnchor(at) && 'slice' in at ? at.slice : '',
    ])
    .map((name) => name.trim().toLowerCase());
  const pack = (file: FileRef, assets: Assets, text: string): string => {
    const asset = assets(file);
    if (file.kind === 'preset') {
      const own = asset as PresetFile;
      const layers = packLayers(own.scene.layers, own.assets);
      files.push({ preset: { ...own.scene.keys, $schema: undefined, about: undefined, family: undefined, layers } });
    }
    // The typesetter looks at the S to tell a pixel font.
    else if (file.kind === 'font') files.push(packFont(asset as Font, `${cleanText(text)} S`));
    else files.push('frames' in asset ? packArt(asset, named) : [...(asset as Uint32Array)]);
    // With its dot, it is not taken for a built-in name.
    return `${files.length - 1}.`;
  };
  const keysOf = (options: Options, assets: Assets, text = ''): object =>
    withFiles(options, (file) => pack(file, assets, text));
  const packLayers = (layers: readonly SceneLayer[], assets: Assets): LayerDocument[] =>
    layers
      .filter(({ hidden }) => !hidden)
      .map((layer) => ({
        effect: layer.effect?.name,
        group: layer.layers && packLayers(layer.layers, assets),
        ...keysOf(layer, assets, textOf(layer)),
        name: undefined,
      }));
  const { values, files: others } = shownSettings(scene, sceneAssets);
  const top = keysOf({ values, files: scene.picture ? [scene.picture, ...others] : others }, sceneAssets);
  const layers = packLayers(scene.layers, sceneAssets);
  return { scene: { version: SCENE_VERSION, ...top, layers }, files, title: wordsOf(scene, sceneAssets) };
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
button { position: fixed; bottom: 2em; padding: 0.5em 1em; border: 1px solid; background: #000; color: #aaa; font: 1rem system-ui; }
</style>
<ember-glass alt="${title}"><script type="application/json">${JSON.stringify(bundle).replace(/</g, '\\u003c')}</script></ember-glass>
<script>${player.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>
<button hidden>Play again</button>
<script>
const [art, again] = document.querySelectorAll('ember-glass, button');
const offer = (words) => { again.textContent = words; again.hidden = false; again.focus(); };
art.onended = () => offer('Play again');
if (matchMedia('(prefers-reduced-motion: reduce)').matches) offer('Play');
onclick = () => { again.hidden = true; art.play({ force: true }); };
</script>
</html>
`;
}

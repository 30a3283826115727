import { EFFECTS } from '../effects/registry.ts';
import type { Fields } from '../options/fields.ts';
import { fromText, kebabCase } from '../options/option-text.ts';
import { fail, inFile, underOption } from '../pixels/errors.ts';
import { checkTextSize } from '../pixels/limits.ts';
import type { Assets } from '../scene/asset.ts';
import { checkLocal } from '../scene/asset.ts';
import { type Bundle, bundledAssets } from '../scene/bundle.ts';
import { SCENE_FIELDS, SCENE_VERSION } from '../scene/document.ts';
import type { Scene } from '../scene/normalize.ts';
import { normalize } from '../scene/normalize.ts';
import { SceneFiles } from '../scene/scene-files.ts';

/** Where an element's scene comes from. It is plain data, so that a change shows by comparison. */
export type SceneSource = { url: string } | { text: string } | { scene: unknown };

/** In pixels of art: what a headline's flames take beside it, and the width at which it wraps anyway. */
const FLAME_ROOM = 40;
const WIDEST_LINE = 960;

function attributesOf(element: Element, fields: Fields): Record<string, unknown> {
  const given = Object.keys(fields).filter((key) => element.hasAttribute(kebabCase(key)));
  return Object.fromEntries(
    given.map((key) => [
      key,
      underOption([key], () => fromText(fields[key], element.getAttribute(kebabCase(key)) ?? '')),
    ]),
  );
}

function wordsIn(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, ' ');
  return node.nodeName === 'BR' ? '\n' : Array.from(node.childNodes, wordsIn).join('');
}

/** Like a heading, text wraps to the window. It goes in steps, so that resizing seldom has to plan again. */
function wrapFor(element: Element): number | undefined {
  const room = (document.documentElement.clientWidth - 16) / (Number(element.getAttribute('scale')) || 1) - FLAME_ROOM;
  return room < WIDEST_LINE ? Math.max(48, room & ~15) : undefined;
}

/** The scene of one layer that the attributes stand for, as the flags of a command do. */
function sceneOfAttributes(element: Element): unknown {
  const words = wordsIn(element).trim();
  const isFire = words || element.hasAttribute('text') || !element.hasAttribute('picture');
  const effect = element.getAttribute('effect') ?? (isFire ? 'fire' : 'light');
  const { picture: overlay, seed: _seed, ...fields } = EFFECTS.get(effect.toLowerCase())?.fields ?? {};
  const layer = {
    effect,
    ...(words && 'text' in fields && { text: words }),
    ...('wrap' in fields && !element.matches('[size], [picture]') && { wrap: wrapFor(element) }),
    ...(overlay && { picture: element.getAttribute('overlay') ?? undefined }),
    ...attributesOf(element, fields),
  };
  // A torch has to be somewhere until the pointer comes.
  const resting = element.hasAttribute('follow') && effect === 'fire' && !('text' in layer) && { at: [-1000, -1000] };
  return { version: SCENE_VERSION, ...attributesOf(element, SCENE_FIELDS), layers: [{ ...resting, ...layer }] };
}

export function sourceOf(element: Element): SceneSource {
  const [url, script] = [element.getAttribute('src'), element.querySelector('script')];
  if (url) return { url: new URL(url, element.baseURI).href };
  return script ? { text: script.text } : { scene: sceneOfAttributes(element) };
}

async function download(url: string | URL): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => fail('it could not be fetched'));
  return response.ok ? new Uint8Array(await response.arrayBuffer()) : fail(`the server answered ${response.status}`);
}

async function parse(text: string, name: string): Promise<unknown> {
  inFile(name, () => checkTextSize(text.length));
  try {
    return JSON.parse(text);
  } catch {
    return (await import('../scene/scene-text.ts')).parseScene(text, name).written;
  }
}

async function read(source: SceneSource): Promise<unknown> {
  if ('scene' in source) return source.scene;
  if ('text' in source) return parse(source.text, 'the inline scene');
  const bytes = await download(source.url).catch((error) => fail(`${source.url}: ${error.message}`));
  return parse(new TextDecoder().decode(bytes), source.url);
}

/** A page's own attributes may name any URL. A scene file may name only files on its own site. */
export async function fetchScene(source: SceneSource, pageUrl: string): Promise<{ scene: Scene; assets: Assets }> {
  const content = await read(source);
  const bundle = content as Partial<Bundle> | null;
  if (bundle?.scene && bundle.files)
    return { scene: normalize(bundle.scene, EFFECTS), assets: await bundledAssets(bundle as Bundle) };
  const base = new URL('url' in source ? source.url : pageUrl);
  const files = new SceneFiles((name) => {
    const url = new URL(name, base);
    if ('url' in source && url.origin !== base.origin) checkLocal(url.href);
    return download(url);
  });
  const scene = normalize(content, EFFECTS);
  return { scene, assets: await files.assetsOf(scene) };
}

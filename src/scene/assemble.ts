import { namedPalette } from '../color/names.ts';
import { fromBase64 } from '../formats/bytes.ts';
import type { Fields, FileKind } from '../options/fields.ts';
import { fail, failOption, inFile, OptionError, type OptionPath, quote, underOption } from '../pixels/errors.ts';
import { checkDecodedPixels } from '../pixels/limits.ts';
import { selectTag } from '../pixels/picture.ts';
import type { Art, Palette } from '../pixels/types.ts';
import { createLayer, type Layer } from '../render/effect.ts';
import type { Font } from '../text/font.ts';
import { animate, type Loop } from './animate.ts';
import { effectOf, SCENE_FIELDS, type SceneDocument } from './document.ts';
import type { Settings } from './settings.ts';

export type Asset = Art | Font | Palette;

/** One place where a scene names a file. */
export interface FileUse {
  readonly name: string;
  readonly kind: FileKind;
  readonly path: OptionPath;
}

export type Assets = (use: FileUse) => Asset;

export interface Assembled {
  readonly loop: Loop;
  /** The layers that are not hidden, to be changed while it plays. */
  readonly layers: readonly Layer[];
}

/** A copy of the scene with each file's name replaced. Hidden layers are left as they are unless `everywhere`. */
export function mapFiles(scene: SceneDocument, replace: (use: FileUse) => unknown, everywhere = false): SceneDocument {
  const mapKeys = <T extends Record<string, unknown>>(keys: T, fields: Fields, path: OptionPath): T => {
    const mapped: Record<string, unknown> = { ...keys };
    for (const [key, { kind, choices = [] }] of Object.entries(fields)) {
      const name = keys[key];
      if (typeof name !== 'string' || (kind !== 'picture' && kind !== 'font' && kind !== 'palette')) continue;
      if (choices.includes(name.toLowerCase()) || (kind === 'palette' && namedPalette(name)))
        mapped[key] = name.toLowerCase();
      else mapped[key] = underOption([...path, key], () => replace({ name, kind, path: [...path, key] }));
    }
    return mapped as T;
  };
  const top = mapKeys(scene, SCENE_FIELDS, []);
  const layers = scene.layers.map((layer, index) =>
    layer.hidden && !everywhere ? layer : mapKeys(layer, effectOf(layer).fields, ['layers', index]),
  );
  return { ...top, layers };
}

export function filesOf(scene: SceneDocument, everywhere = false): FileUse[] {
  const uses: FileUse[] = [];
  mapFiles(scene, (use) => uses.push(use), everywhere);
  return uses;
}

/** Not a URL, and not a network share. */
export function isLocal(name: string): boolean {
  return !/^\s*([a-z][a-z0-9+.-]+:[\\/]|https?:|[\\/]{2})/i.test(name);
}

/** Scenes read local files only, so that opening one tells no server anything. */
export function checkLocal(name: string): void {
  if (!isLocal(name)) fail(`${quote(name)} is not a local file, and scenes read only those`);
}

/** The bytes of a file that the scene carries in itself, as a `data:` URL. */
export function embeddedFile(name: string): Uint8Array | undefined {
  if (!name.startsWith('data:')) return undefined;
  try {
    return fromBase64(name.slice(name.indexOf(';base64,') + 8));
  } catch {
    return fail('an embedded file must be a data: URL in base64');
  }
}

export const shortName = (name: string): string => (name.startsWith('data:') ? 'the embedded file' : name);

/** Fetches and decodes each of a scene's files once, and keeps their total within the limit. */
export async function loadAssets(scene: SceneDocument, load: (use: FileUse) => Promise<Asset>): Promise<Assets> {
  const loaded = new Map<string, Asset>();
  const keyOf = ({ kind, name }: FileUse): string => `${kind} ${name}`;
  let pixels = 0;
  for (const use of filesOf(scene)) {
    if (loaded.has(keyOf(use))) continue;
    const blame = (error: unknown): never =>
      underOption(use.path, () =>
        inFile(shortName(use.name), () => {
          throw error;
        }),
      );
    const asset = await load(use).catch(blame);
    if ('frames' in asset) pixels += asset.width * asset.height * asset.frames.length;
    underOption(use.path, () => checkDecodedPixels(pixels));
    loaded.set(keyOf(use), asset);
  }
  return (use) => loaded.get(keyOf(use)) as Asset;
}

function tagged(art: unknown, tag: unknown): Art | undefined {
  if (tag === undefined) return art as Art | undefined;
  return art
    ? underOption(['tag'], () => selectTag(art as Art, String(tag)))
    : failOption('tag', 'there is no picture');
}

/** Turns a checked scene and its decoded files into a loop. */
export function assemble(scene: SceneDocument, assets: Assets): Assembled {
  const { $schema: _schema, version: _version, picture, tag, layers: listed, ...settings } = mapFiles(scene, assets);
  const shown = [...listed.keys()].filter((index) => !listed[index].hidden);
  const layers = shown.map((index) =>
    underOption(['layers', index], () => {
      const { effect: _effect, hidden: _hidden, tag: own, ...options } = listed[index];
      return createLayer(
        effectOf(listed[index]),
        own === undefined ? options : { ...options, picture: tagged(options.picture, own) },
      );
    }),
  );
  try {
    return { loop: animate(tagged(picture, tag) ?? null, layers, settings as Settings), layers };
  } catch (error) {
    // Positions in the message must count the hidden layers too.
    if (!(error instanceof OptionError) || error.path[0] !== 'layers' || error.path.length < 2) throw error;
    throw new OptionError(error.path.with(1, shown[error.path[1] as number]), error.problem);
  }
}

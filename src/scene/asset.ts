import { fromBase64 } from '../formats/bytes.ts';
import { fail, quote } from '../pixels/errors.ts';
import type { Art, Palette } from '../pixels/types.ts';
import type { Font } from '../text/font.ts';
import type { FileRef, PresetScene } from './normalize.ts';
import type { Preset } from './tree/nodes.ts';

/** A user's preset, with what it was made of. */
export interface PresetFile {
  readonly preset: Preset;
  readonly scene: PresetScene;
  readonly assets: Assets;
}

/** A decoded file. */
export type Asset = Art | Font | Palette | PresetFile;

/** Each of a scene's files, ready to use. */
export type Assets = (file: FileRef) => Asset;

export type { Read } from '../formats/linked-files.ts';

export const isEmbedded = (name: string): boolean => name.startsWith('data:');

export const shortName = (name: string): string => (isEmbedded(name) ? 'the embedded file' : name);

/** Not a URL, and not a network share. */
export function isLocal(name: string): boolean {
  return !/^\s*([a-z][a-z0-9+.-]+:[\\/]|https?:|[\\/]{2})/i.test(name);
}

/** Scenes read local files only, so that opening one tells no server anything. */
export function checkLocal(name: string): void {
  if (!isLocal(name)) fail(`${quote(name)} is not a local file, and scenes read only those`);
}

/** The bytes of a file that the scene carries in itself, as a `data:` URL. */
export function embeddedFile(name: string): Uint8Array {
  try {
    return fromBase64(name.slice(name.indexOf(';base64,') + 8));
  } catch {
    return fail('an embedded file must be a data: URL in base64');
  }
}

import { existsSync } from 'node:fs';
import { namedPalette } from '../color/names.ts';
import { pictureFormat } from '../formats/decode.ts';
import { decodePalette, isPicture } from '../formats/palette.ts';
import { namesOthers } from '../formats/read-image.ts';
import { decodable } from '../formats/webp/on-demand.ts';
import type { Inputs } from '../node/inputs.ts';
import type { ImageOptions } from '../options/file-fields.ts';
import { failOption, inFile } from '../pixels/errors.ts';
import { still } from '../pixels/picture.ts';
import type { Art, Palette, Picture } from '../pixels/types.ts';
import { SCENE_VERSION } from '../scene/document.ts';
import { type FileRef, normalize } from '../scene/normalize.ts';
import { SceneFiles } from '../scene/scene-files.ts';
import { readingHints } from './hints.ts';

export interface Input {
  readonly art: Art;
  /** The picture's format. A palette file has none. */
  readonly format?: string;
  readonly hints: readonly string[];
}

/** A picture with one pixel for each slot. */
export function stripOf(palette: Palette): Picture {
  return still({ width: palette.length, height: 1, data: Uint8Array.from(palette.keys()) }, palette);
}

/** Reads a picture as a scene would, or a palette file as a strip. */
export async function readInput(file: string, image: ImageOptions, inputs: Inputs): Promise<Input> {
  const own = existsSync(file) && inFile(file, () => inputs.read(file));
  if (own && !isPicture(own) && !namesOthers(file, own)) {
    const palette = inFile(file, () => decodePalette(own));
    const [stray] = Object.entries(image).find(([, value]) => value !== undefined) ?? [];
    return stray
      ? failOption(stray, `${file} is a palette, and this is for a picture`)
      : { art: stripOf(palette), hints: [] };
  }
  let format: string | undefined;
  const files = new SceneFiles((name) => {
    const bytes = (name === file && own) || inputs.read(name);
    format ??= pictureFormat(bytes)?.name;
    return bytes;
  });
  const scene = normalize({ version: SCENE_VERSION, picture: file, ...image });
  const assets = await files.assetsOf(scene);
  const picture = scene.picture as FileRef;
  return {
    art: assets(picture) as Art,
    hints: readingHints(file, (await files.load(picture)) as Art, image),
    format: /\.t[ms][xj]$/i.test(file) ? 'Tiled' : (format ?? 'picture'),
  };
}

/** A file's bytes, which `decode` is ready for. */
export const readDecodable = (file: string, inputs: Inputs): Promise<Uint8Array> =>
  decodable(inFile(file, () => inputs.read(file)));

/** A palette by its name, or that of a file. */
export async function readPalette(name: string, inputs: Inputs): Promise<Palette> {
  return namedPalette(name) ?? readDecodable(name, inputs).then((bytes) => inFile(name, () => decodePalette(bytes)));
}

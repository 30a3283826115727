// What a file is, before the page decides where it goes.

import { EFFECTS } from '../../effects/registry.ts';
import { ifSound } from '../../formats/bytes.ts';
import { decodePalette, isPicture } from '../../formats/palette.ts';
import { readImage } from '../../formats/read-image.ts';
import { paletteOfPicture } from '../../formats/swatches.ts';
import { inFile } from '../../pixels/errors.ts';
import { checkTextSize } from '../../pixels/limits.ts';
import { isSprite } from '../../pixels/picture.ts';
import { looksLikeSheet } from '../../pixels/sheet-guess.ts';
import type { Art, Size, Tag } from '../../pixels/types.ts';
import { cutImage } from '../../scene/cut-image.ts';
import type { SceneDocument } from '../../scene/document.ts';
import { type FileRef, normalize } from '../../scene/normalize.ts';
import { extensionOf } from '../../scene/output-name.ts';
import { parseScene } from '../../scene/scene-text.ts';
import type { Files, Pair } from '../project/project.ts';
import { bytesOf, ProjectFiles, readerOf } from './files.ts';
import { report } from './progress.ts';

export interface PictureFacts extends Size {
  readonly kind: 'picture';
  readonly isSprite: boolean;
  /** It is a row or a grid of plain colors, and may be meant as a palette. */
  readonly isSwatches: boolean;
  /** The size of its cells, if it looks like a sheet. */
  readonly cell?: Pair;
}

export type Facts =
  | PictureFacts
  | { readonly kind: 'scene'; readonly scene: SceneDocument }
  | { readonly kind: 'atlas' | 'font' | 'palette' };

/** A picture before it is cut: its first frame, and what there is to choose from. */
export interface WholePicture {
  readonly image: ImageData;
  readonly frames: number;
  /** Those that it has once its grid and tags are applied. */
  readonly tags: readonly Tag[];
  readonly layers: readonly string[];
  readonly cell?: Pair;
}

/** No sheet of pixel art is larger, and guessing would take long. */
const LARGEST_SHEET = 4_000_000;

const cellOf = (art: Art): Pair | undefined =>
  art.width * art.height > LARGEST_SHEET ? undefined : looksLikeSheet(art);

function isSwatches(art: Art): boolean {
  if (!art.palette || art.frames.length > 1) return false;
  const { width, height, frames } = art;
  const isStrip = width >= 4 * height && frames[0].every((slot, index) => slot === frames[0][index % width]);
  return art.palette.length > 1 && (isStrip || (!isSprite(art) && paletteOfPicture(art) !== art.palette));
}

function inspectText(name: string, text: string): Facts {
  if (extensionOf(name) === '.json' && /"frames"\s*:\s*[[{]/.test(text)) return { kind: 'atlas' };
  inFile(name, () => checkTextSize(text.length));
  const { written, locate } = parseScene(text, name);
  try {
    return { kind: 'scene', scene: normalize(written, EFFECTS).document };
  } catch (error) {
    throw locate(error);
  }
}

export async function inspectPicture(name: string, files: Files): Promise<PictureFacts> {
  report(`Reading ${name}`, 0.3);
  const art = await readImage(name, {}, readerOf(files));
  const { width, height } = art;
  return { kind: 'picture', width, height, isSprite: isSprite(art), isSwatches: isSwatches(art), cell: cellOf(art) };
}

/** Rejects, in words for the user, if the file is of no use. */
export async function inspect(name: string, blob: Blob): Promise<Facts> {
  if (/\.(ya?ml|json)$/i.test(name)) return inspectText(name, await blob.text());
  const bytes = await bytesOf(blob);
  if (isPicture(bytes)) return inspectPicture(name, new Map([[name, { blob, own: true }]]));
  const isFont = /\.(ttf|otf|woff2?)$/i.test(name);
  const decode = isFont ? (await import('../../text/font-file.ts')).decodeFont : decodePalette;
  inFile(name, () => decode(bytes));
  return { kind: isFont ? 'font' : 'palette' };
}

export async function wholePicture(file: FileRef, files: Files): Promise<WholePicture> {
  const art = (await new ProjectFiles(files).load(file)) as Art;
  const { palette, width, height, frames, layers = [] } = art;
  const colors = Uint32Array.from(frames[0], (value) => (palette ? palette[value] : value));
  const image = new ImageData(new Uint8ClampedArray(colors.buffer), width, height);
  const { tags = [] } = ifSound(() => cutImage(art, { ...file.image, tag: undefined })) ?? {};
  return { image, frames: frames.length, tags, layers, cell: cellOf(art) };
}

// What a file is, before the page decides where it goes.

import { ifSound } from '../../formats/bytes.ts';
import { parseDescription } from '../../formats/description.ts';
import { DESCRIPTION, FONT_FILE, TEMPLATE_FILE, YAML_FILE } from '../../formats/file-names.ts';
import { decodePalette, isPicture } from '../../formats/palette.ts';
import { parsePaletteText } from '../../formats/palette-text.ts';
import { readImage } from '../../formats/read-image.ts';
import { paletteOfPicture } from '../../formats/swatches.ts';
import { isRecord, suggest } from '../../options/validate.ts';
import { fail, inFile } from '../../pixels/errors.ts';
import type { Cells } from '../../pixels/grid.ts';
import { checkTextSize } from '../../pixels/limits.ts';
import { isSprite } from '../../pixels/picture.ts';
import { guessSheet } from '../../pixels/sheet-guess.ts';
import type { Art, Size, Tag } from '../../pixels/types.ts';
import { unreadJson } from '../../pixels/unread-formats.ts';
import { cutImage } from '../../scene/cut-image.ts';
import type { SceneDocument } from '../../scene/document.ts';
import { PRESET_FILE_FIELDS, SCENE_FIELDS } from '../../scene/document.ts';
import { type FileRef, normalize, normalizePreset } from '../../scene/normalize.ts';
import { extensionOf } from '../../scene/output-name.ts';
import { parseScene } from '../../scene/scene-text.ts';
import { type ExportChoices, readEditorNote } from '../project/export-choices.ts';
import { isReadByName } from '../project/file-names.ts';
import type { Files } from '../project/project.ts';
import { bytesOf, ProjectFiles, readerOf } from './files.ts';
import { report } from './progress.ts';

export interface PictureFacts extends Size {
  readonly kind: 'picture';
  /** It is a row or a grid of plain colors, and may be meant as a palette. */
  readonly isSwatches: boolean;
  /** Its cells, if it looks like a sheet. */
  readonly cells?: Cells;
}

export interface SceneFacts {
  readonly kind: 'scene';
  readonly scene: SceneDocument;
  readonly exporting?: ExportChoices;
}

export type Facts =
  | PictureFacts
  | SceneFacts
  /** With `isGuess`, only its length says that it is one. */
  | { readonly kind: 'palette'; readonly isGuess: boolean }
  | { readonly kind: 'atlas' | 'map' | 'font' | 'preset' };

/** A picture before it is cut: its first frame, and what there is to choose from. */
export interface WholePicture {
  readonly image: ImageData;
  readonly frames: number;
  readonly layers: readonly string[];
  /** Its cells, if it looks like a sheet. */
  readonly cell?: Cells;
  /** Its tags and frames once its grid and tags are applied. */
  readonly tags: readonly Tag[];
  readonly cells: readonly ImageData[];
  /** For each of those frames, its cell in the sheet. */
  readonly cellNumbers?: readonly number[];
  /** The number of its frames with only its grid applied. */
  readonly plainFrames: number;
  /** The frames that each row has in all, and each column. */
  readonly lineLengths: Record<'rows' | 'columns', readonly number[]>;
}

/** No sheet of pixel art is larger, and guessing would take long. */
const LARGEST_SHEET = 4_000_000;

export const guessedCells = (art: Art): Cells | undefined =>
  art.width * art.height > LARGEST_SHEET ? undefined : guessSheet(art);

function isSwatches(art: Art): boolean {
  if (!art.palette || art.frames.length > 1) return false;
  const { width, height, frames } = art;
  const isStrip = width >= 4 * height && frames[0].every((slot, index) => slot === frames[0][index % width]);
  return art.palette.length > 1 && (isStrip || (!isSprite(art) && paletteOfPicture(art) !== art.palette));
}

/** A preset has a size, and either no version or a key that no scene has. */
function isPreset(written: unknown): boolean {
  const isOwnKey = (key: string): boolean => key in PRESET_FILE_FIELDS && !(key in SCENE_FIELDS);
  return (
    isRecord(written) &&
    'size' in written &&
    !('picture' in written) &&
    (!('version' in written) || Object.keys(written).some(isOwnKey))
  );
}

/** Another program's file. A scene with a slip in it still has mostly our keys, and gets a message about that. */
function isForeign(written: unknown): boolean {
  if (!isRecord(written)) return true;
  const keys = Object.keys(written).filter((key) => key !== 'version' && key !== '$schema');
  const ours = ['layers', ...Object.keys({ ...SCENE_FIELDS, ...PRESET_FILE_FIELDS })];
  const known = keys.filter((key) => ours.includes(key) || suggest(key, ours).endsWith('?'));
  return keys.length === 0 ? typeof written.version !== 'number' : known.length * 2 < keys.length;
}

function inspectText(name: string, text: string): Facts {
  const isDescription =
    extensionOf(name) === '.json' ? /"(frames|textures)"\s*:\s*[[{]|"tilewidth"/.test(text) : !YAML_FILE.test(name);
  if (isDescription) {
    const { kind } = inFile(name, () => parseDescription(new TextEncoder().encode(text)));
    return { kind: kind === 'map' ? 'map' : 'atlas' };
  }
  inFile(name, () => checkTextSize(text.length));
  const { written, locate } = parseScene(text, name);
  if (isForeign(written)) {
    const format = isRecord(written) && unreadJson(written);
    fail(
      `${name}: ${format ? `${format} is a format that is not read` : 'it is not a scene, a preset, an atlas or a Tiled map'}`,
    );
  }
  try {
    if (isPreset(written)) return normalizePreset(written) && { kind: 'preset' };
    return { kind: 'scene', scene: normalize(written).document, exporting: readEditorNote(text) };
  } catch (error) {
    throw locate(error);
  }
}

/** One that names files which the project lacks has no size yet. */
export async function inspectPicture(name: string, files: Files): Promise<PictureFacts> {
  report(`Reading ${name}`, 0.3);
  const missing: string[] = [];
  try {
    const art = await readImage(
      name,
      {},
      readerOf(files, (absent) => missing.push(absent)),
    );
    const { width, height } = art;
    return {
      kind: 'picture',
      width,
      height,
      isSwatches: !isReadByName(name) && isSwatches(art),
      cells: guessedCells(art),
    };
  } catch (error) {
    if (missing.length === 0) throw error;
    return { kind: 'picture', width: 0, height: 0, isSwatches: false };
  }
}

function isRawPalette(name: string, bytes: Uint8Array): boolean {
  const isNamed = /\.(pal|act|lmp|wad)$|playpal$/i.test(name);
  return (
    !isNamed && (bytes.some((byte) => byte < 9) || !ifSound(() => parsePaletteText(new TextDecoder().decode(bytes))))
  );
}

/** Rejects, in words for the user, if the file is of no use. */
export async function inspect(name: string, blob: Blob): Promise<Facts> {
  if (YAML_FILE.test(name) || DESCRIPTION.test(name) || TEMPLATE_FILE.test(name))
    return inspectText(name, await blob.text());
  const bytes = await bytesOf(blob);
  if (isPicture(bytes)) return inspectPicture(name, new Map([[name, { blob, own: true }]]));
  const isFont = FONT_FILE.test(name);
  const decode = isFont ? (await import('../../text/font-file.ts')).decodeFont : decodePalette;
  inFile(name, () => decode(bytes));
  return isFont ? { kind: 'font' } : { kind: 'palette', isGuess: isRawPalette(name, bytes) };
}

function imageOf({ palette, width, height, frames }: Art, frame: number): ImageData {
  const colors = Uint32Array.from(frames[frame], (value) => (palette ? palette[value] : value));
  return new ImageData(new Uint8ClampedArray(colors.buffer), width, height);
}

export async function wholePicture(file: FileRef, files: Files): Promise<WholePicture> {
  const art = (await new ProjectFiles(files).load(file)) as Art;
  const cutWith = (tags?: string): Art | undefined =>
    ifSound(() => cutImage(art, { ...file.image, tags, tag: undefined, once: undefined }));
  const cut = cutWith(file.image.tags);
  const lengthsOf = (line: string): number[] => {
    const lengths: number[] = [];
    for (const { name, from, to } of cutWith(line)?.tags ?? [])
      lengths[Number(name.replace(/\D/g, ''))] = to - from + 1;
    return Array.from(lengths, (length = 0) => length);
  };
  const isSmall = cut && cut.width * cut.height * cut.frames.length <= LARGEST_SHEET;
  return {
    image: imageOf(art, 0),
    frames: art.frames.length,
    layers: art.layers ?? [],
    cell: guessedCells(art),
    tags: cut?.tags ?? [],
    cells: isSmall ? cut.frames.map((_, frame) => imageOf(cut, frame)) : [],
    cellNumbers: cut?.grid && [...cut.grid.cells],
    plainFrames: cutWith()?.frames.length ?? 1,
    lineLengths: { rows: lengthsOf('rows'), columns: lengthsOf('columns') },
  };
}

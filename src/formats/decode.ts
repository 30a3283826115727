import { parseColor } from '../color/names.ts';
import { type CutOptions, cutArt } from '../pixels/cut.ts';
import { fail, failOption, quote } from '../pixels/errors.ts';
import { fileBytes } from '../pixels/file-bytes.ts';
import type { Art, Color } from '../pixels/types.ts';
import { refusal, signedFormat } from '../pixels/unread-formats.ts';
import { decodeAseprite } from './aseprite/decode.ts';
import { decodeBmp } from './bmp.ts';
import { hasSignature } from './bytes.ts';
import { decodeGif } from './gif/decode.ts';
import { decodeJpeg } from './jpeg/decode.ts';
import type { LayerChoice } from './layer-choice.ts';
import { decodePcx, isPcx } from './pcx.ts';
import { SIGNATURE } from './png/chunks.ts';
import { decodePng } from './png/decode.ts';
import { decodeWebp, isWebp } from './webp/on-demand.ts';

interface PictureFormat {
  readonly name: string;
  recognizes(bytes: Uint8Array): boolean;
  decode(bytes: Uint8Array, options?: LayerChoice): Art;
}

const FORMATS: readonly PictureFormat[] = [
  { name: 'PNG', recognizes: (bytes) => hasSignature(bytes, SIGNATURE), decode: decodePng },
  {
    name: 'GIF',
    recognizes: (bytes) => hasSignature(bytes, 'GIF87a') || hasSignature(bytes, 'GIF89a'),
    decode: decodeGif,
  },
  { name: 'Aseprite', recognizes: (bytes) => hasSignature(bytes, '\xe0\xa5', 4), decode: decodeAseprite },
  { name: 'BMP', recognizes: (bytes) => hasSignature(bytes, 'BM') && !(bytes[16] || bytes[17]), decode: decodeBmp },
  { name: 'PCX', recognizes: isPcx, decode: decodePcx },
  { name: 'JPEG', recognizes: (bytes) => hasSignature(bytes, '\xff\xd8\xff'), decode: decodeJpeg },
  { name: 'WebP', recognizes: isWebp, decode: decodeWebp },
];

export const PICTURE_FORMATS = FORMATS.map(({ name }) => name).join(', ');

export function pictureFormat(bytes: Uint8Array): PictureFormat | undefined {
  return FORMATS.find(({ recognizes }) => recognizes(bytes));
}

/** Whether a file starts as an atlas, a tileset or a map does: as JSON or XML. */
export function isDescription(bytes: Uint8Array): boolean {
  const start = new TextDecoder().decode(bytes.subarray(0, 256));
  return /^\s*(\{\s*"\w|<\?xml|<!--|<(map|tileset|textureatlas)\b)/i.test(start) && !signedFormat(bytes);
}

export interface DecodeOptions extends Omit<CutOptions, 'grid' | 'key'>, LayerChoice {
  /** The size of a sheet's cells: `[16, 16]` or `'16x16'`. */
  readonly grid?: CutOptions['grid'] | string;
  /** The color that is transparent, such as `'#ff00ff'`. */
  readonly key?: Color | string;
}

function readSize(text: string): [number, number] {
  const [, width, height] =
    /^\s*(\d+)\s*x\s*(\d+)\s*$/i.exec(text) ?? failOption('grid', `expected a size such as 16x16, not ${quote(text)}`);
  return [Number(width), Number(height)];
}

export function cutOptions({ grid, margin, spacing, key, tags, tag }: DecodeOptions): CutOptions {
  return {
    grid: typeof grid === 'string' ? readSize(grid) : grid,
    key:
      typeof key === 'string'
        ? (parseColor(key) ?? failOption('key', `expected a color such as #ff00ff, not ${quote(key)}`))
        : key,
    margin,
    spacing,
    tags,
    tag,
  };
}

/** Reads a picture, recognized by its content, with its slots and indices as they are in the file. */
export function decode(file: Uint8Array | ArrayBuffer, options: DecodeOptions = {}): Art {
  const bytes = fileBytes(file);
  if (isDescription(bytes)) fail('it names other files, as an atlas or a map does, so read it with loadPicture');
  const format = pictureFormat(bytes) ?? fail(refusal(bytes, 'not a picture', PICTURE_FORMATS));
  if (typeof options !== 'object' || options === null)
    fail(`expected options, such as { tag: 'walk' }, not ${quote(options)}`);
  if (options.layer?.length && format.name !== 'Aseprite')
    failOption(
      'layer',
      `only an Aseprite file, an atlas with its layers apart and a map have layers, and this is a ${format.name}`,
    );
  return cutArt(format.decode(bytes, options), cutOptions(options));
}

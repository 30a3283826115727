// Finds the files that an atlas, a tileset or a map names.

import { cutArt } from '../pixels/cut.ts';
import { EmberglassError, fail, MissingFileError, OptionError, quote } from '../pixels/errors.ts';
import { checkDecodedPixels } from '../pixels/limits.ts';
import type { Art, Color } from '../pixels/types.ts';
import { fromBase64 } from './bytes.ts';
import { decode } from './decode.ts';
import type { LayerChoice } from './layer-choice.ts';
import { decodable } from './webp/on-demand.ts';

/** Gives a file's bytes. It rejects with `MissingFileError` where there is no such file. */
export type Read = (name: string) => Promise<Uint8Array>;

export interface LinkedFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export const isData = (name: string): boolean => /^data:/i.test(name);
export const isUrl = (name: string): boolean => /^[a-z][a-z\d+.-]+:\/\//i.test(name);

/** A full path, a URL, or what a browser might take for one. */
const isElsewhere = (name: string): boolean => /^\s*(\/|[a-z][a-z\d+.-]*:)|\p{Cc}/iu.test(name);

/** Runs `work`, and puts the file's name before a fault in it. */
export function about<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof EmberglassError) || error instanceof OptionError) throw error;
    return fail(`${isData(name) ? 'the data: URL' : name}: ${error.message}`);
  }
}

export async function readIfThere(name: string, read: Read): Promise<Uint8Array | undefined> {
  const bytes = await read(name).catch((error) => {
    if (error instanceof EmberglassError && !(error instanceof MissingFileError)) throw error;
    return undefined;
  });
  return bytes && decodable(bytes);
}

const withoutQuery = (name: string): string => (isUrl(name) ? name.replace(/[?#].*/, '') : name);

/**
 * Where a file that `from` names may be: where it says, or else beside it, since files get moved. A full path or a URL
 * is only looked for beside it, so that no file can reach another site or drive.
 */
export function placesOf(from: string, named: string): string[] {
  if (isData(from)) return [];
  const path = withoutQuery(from);
  const folder = path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  const relative = named.replaceAll('\\', '/');
  return [...new Set([relative, relative.slice(relative.lastIndexOf('/') + 1)])]
    .filter((way) => way && !isElsewhere(way))
    .map((way) => folder + (isUrl(from) ? way.split('/').map(encodeURIComponent).join('/') : way));
}

/** The PNG of a file's own name. */
export const ownPicture = (from: string): string => withoutQuery(from).replace(/(\.\w+)?$/, '.png');

function inlineBytes(from: string, url: string): Uint8Array {
  try {
    return fromBase64(url.slice(url.indexOf(',') + 1));
  } catch {
    return about(from, () => fail('the picture inside it is not in base64'));
  }
}

/** The files of one picture. Each is read and decoded once, and together they stay within the limits. */
export class LinkedFiles {
  private readonly read: Read;
  private readonly files = new Map<string, LinkedFile | undefined>();
  private readonly pictures = new Map<LinkedFile, Map<Color | undefined, Art>>();
  private pixels = 0;

  constructor(read: Read) {
    this.read = read;
  }

  async at(name: string): Promise<LinkedFile | undefined> {
    if (!this.files.has(name)) {
      const bytes = await readIfThere(name, this.read);
      this.files.set(name, bytes && { name, bytes });
    }
    return this.files.get(name);
  }

  async find(from: string, named: string): Promise<LinkedFile | undefined> {
    if (isData(named)) return { name: from, bytes: await decodable(inlineBytes(from, named)) };
    for (const place of placesOf(from, named)) {
      const file = await this.at(place);
      if (file) return file;
    }
    return undefined;
  }

  /** `key` is the color that is transparent. */
  picture(file: LinkedFile, key?: Color, choice?: LayerChoice): Art {
    const known = this.pictures.get(file) ?? new Map<Color | undefined, Art>();
    const art = known.get(key) ?? about(file.name, () => this.counted(cutArt(decode(file.bytes, choice), { key })));
    this.pictures.set(file, known.set(key, art));
    return art;
  }

  private counted(art: Art): Art {
    this.pixels += art.width * art.height * art.frames.length;
    checkDecodedPixels(this.pixels);
    return art;
  }
}

/** `what` is the kind of file, such as "picture". */
export function failMissing(from: string, what: string, named: string): never {
  const [place = quote(named)] = placesOf(from, named);
  const why = isElsewhere(named.replaceAll('\\', '/'))
    ? `; it names ${quote(named)}, and only local files are read, by their way from its own folder`
    : '';
  return about(from, () => fail(`its ${what}, ${place}, is missing${why}`));
}

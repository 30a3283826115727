import { sameSize } from '../pixels/bitmap.ts';
import { EmberglassError, fail, MissingFileError, OptionError, quote } from '../pixels/errors.ts';
import { cutGrid } from '../pixels/grid.ts';
import { checkPicture } from '../pixels/limits.ts';
import type { Art } from '../pixels/types.ts';
import type { LayerChoice } from './aseprite/decode.ts';
import { parseAtlas } from './atlas/parse.ts';
import { unpackAtlas } from './atlas/unpack.ts';
import { decode } from './decode.ts';
import { joinFrames } from './join.ts';

type Read = (name: string) => Promise<Uint8Array>;

/** The `%d` or `%03d` in the name of numbered files. */
const NUMBER = /%(?:0(\d{1,2}))?d(?=[^/\\]*$)/;
const STRIP = /_strip(\d+)\.\w+(?:[?#].*)?$/i;

const ATLAS = /\.json(?:[?#].*)?$/i;
const URL_START = /^[a-z][a-z\d+.-]+:\/\//i;

const isData = (name: string): boolean => /^data:/i.test(name);

/** Runs `work`, and puts the file's name before a fault in it. */
function about<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof EmberglassError) || error instanceof OptionError) throw error;
    return fail(`${isData(name) ? 'the data: URL' : name}: ${error.message}`);
  }
}

async function readIfThere(name: string, read: Read): Promise<Uint8Array | undefined> {
  try {
    return await read(name);
  } catch (error) {
    if (error instanceof EmberglassError && !(error instanceof MissingFileError)) throw error;
    return undefined;
  }
}

async function readNumbered(pattern: string, options: LayerChoice, read: Read): Promise<Art> {
  const nameOf = (index: number): string => pattern.replace(NUMBER, (_, width) => `${index}`.padStart(width ?? 0, '0'));
  const parts: Art[] = [];
  let frames = 0;
  for (let index = 0; index < 2 || parts.length; index++) {
    const bytes = await readIfThere(nameOf(index), read);
    if (!bytes && parts.length) return about(pattern, () => joinFrames(parts));
    if (!bytes) continue;
    about(nameOf(index), () => {
      const part = decode(bytes, options);
      const [first = part] = parts;
      if (!sameSize(part, first))
        fail(`it is ${part.width}x${part.height}, and the files before it are ${first.width}x${first.height}`);
      frames += part.frames.length;
      checkPicture(part.width, part.height, frames);
      parts.push(part);
    });
  }
  // The sign may be part of one file's name after all, as in a URL's escapes.
  const bytes = await readIfThere(pattern, read);
  if (!bytes) throw new MissingFileError(`${pattern}: there is no ${nameOf(0)} or ${nameOf(1)}`);
  return about(pattern, () => decode(bytes, options));
}

function cutStrip(strip: Art, count: number): Art {
  if (strip.width % count !== 0) fail(`its name says ${count} frames, which do not divide its width of ${strip.width}`);
  return cutGrid(strip, strip.width / count, strip.height);
}

/** An atlas names its picture from its own folder, and can reach no other site or drive. */
function pictureBeside(atlas: string, image: string | undefined): string {
  const isUrl = URL_START.test(atlas);
  const path = isUrl ? atlas.replace(/[?#].*/, '') : atlas;
  if (image === undefined) return path.replace(ATLAS, '.png');
  const relative = image.replaceAll('\\', '/');
  if (/^\s*(\/|[a-z][a-z\d+.-]*:)|\p{Cc}/iu.test(relative))
    fail(`meta.image must name a file from the atlas's own folder, not a URL or a full path: ${quote(image)}`);
  const folder = path.slice(0, Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return folder + (isUrl ? relative.split('/').map(encodeURIComponent).join('/') : relative);
}

async function readAtlas(name: string, options: LayerChoice, read: Read): Promise<Art> {
  const json = await read(name);
  const atlas = about(name, () => parseAtlas(json));
  const picture = about(name, () => pictureBeside(name, atlas.image));
  const bytes = await readIfThere(picture, read);
  if (!bytes) fail(`${name}: its picture, ${picture}, is missing`);
  const sheet = about(picture, () => decode(bytes, options));
  return about(name, () => unpackAtlas(atlas, sheet));
}

/**
 * Reads what one name stands for: a picture, an atlas with its sheet, numbered files or a strip. A fault names its
 * file. With `uncut`, a strip stays one picture. `read` rejects with `MissingFileError` where there is no such file.
 */
export async function readImage(
  name: string,
  { layer, uncut }: LayerChoice & { readonly uncut?: boolean },
  read: Read,
): Promise<Art> {
  if (!isData(name) && ATLAS.test(name)) return readAtlas(name, { layer }, read);
  if (!isData(name) && NUMBER.test(name)) return readNumbered(name, { layer }, read);
  const bytes = await read(name);
  return about(name, () => {
    const art = decode(bytes, { layer });
    const strip = uncut || isData(name) || art.frames.length > 1 ? null : STRIP.exec(name);
    return strip ? cutStrip(art, Number(strip[1])) : art;
  });
}

import { sameSize } from '../pixels/bitmap.ts';
import { EmberglassError, fail, MissingFileError, OptionError } from '../pixels/errors.ts';
import { cutGrid } from '../pixels/grid.ts';
import { checkPicture } from '../pixels/limits.ts';
import type { Art } from '../pixels/types.ts';
import type { LayerChoice } from './aseprite/decode.ts';
import { decode } from './decode.ts';
import { joinFrames } from './join.ts';

type Read = (name: string) => Promise<Uint8Array>;

const NUMBER = /%(?:0(\d{1,2}))?d(?=[^/\\]*$)/;
const STRIP = /_strip(\d+)\.\w+(?:[?#].*)?$/i;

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

/**
 * Reads what one name stands for: a picture, an atlas with its sheet, numbered files or a strip. A fault names its
 * file. `read` rejects with `MissingFileError` where there is no such file.
 */
export async function readImage(name: string, { layer }: LayerChoice, read: Read): Promise<Art> {
  if (!isData(name) && NUMBER.test(name)) return readNumbered(name, { layer }, read);
  const bytes = await read(name);
  return about(name, () => {
    const art = decode(bytes, { layer });
    const strip = isData(name) || art.frames.length > 1 ? null : STRIP.exec(name);
    return strip ? cutStrip(art, Number(strip[1])) : art;
  });
}

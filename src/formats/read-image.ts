import { sameSize } from '../pixels/bitmap.ts';
import { fail, MissingFileError } from '../pixels/errors.ts';
import { cutGrid } from '../pixels/grid.ts';
import { checkPicture } from '../pixels/limits.ts';
import type { Art } from '../pixels/types.ts';
import { rememberCut } from './cut-alike.ts';
import { decode, isDescription } from './decode.ts';
import { COUNTER, counterText, DESCRIPTION, stripCount } from './file-names.ts';
import { joinFrames } from './join.ts';
import type { LayerChoice } from './layer-choice.ts';
import { about, isData, isUrl, type Read, readIfThere } from './linked-files.ts';
import { decodable } from './webp/on-demand.ts';

/** How many numbers past a missing file are tried, to tell a gap from the end. On the web, each is a request. */
const LOOK_AHEAD = { disk: 100, web: 2 };

async function checkNoGap(pattern: string, missing: number, read: Read): Promise<void> {
  for (let step = 1; step <= LOOK_AHEAD[isUrl(pattern) ? 'web' : 'disk']; step++) {
    const later = numbered(pattern, missing + step);
    if (await readIfThere(later, read))
      fail(`${pattern}: ${numbered(pattern, missing)} is missing, though ${later} is there; renumber the files`);
  }
}

const numbered = (pattern: string, index: number): string =>
  pattern.replace(COUNTER, (_, digits) => counterText(index, digits));

async function readNumbered(pattern: string, options: LayerChoice, read: Read): Promise<Art> {
  const parts: Art[] = [];
  let frames = 0;
  for (let index = 0; index < 2 || parts.length; index++) {
    const name = numbered(pattern, index);
    const bytes = await readIfThere(name, read);
    if (!bytes && parts.length) {
      await checkNoGap(pattern, index, read);
      return about(pattern, () => joinFrames(parts));
    }
    if (!bytes) continue;
    about(name, () => {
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
  if (!bytes) throw new MissingFileError(`${pattern}: there is no ${numbered(pattern, 0)} or ${numbered(pattern, 1)}`);
  return about(pattern, () => decode(bytes, options));
}

function cutStrip(strip: Art, count: number): Art {
  if (strip.width % count !== 0) fail(`its name says ${count} frames, which do not divide its width of ${strip.width}`);
  const cell = { width: strip.width / count, height: strip.height, margin: 0, spacing: 0 };
  const art = cutGrid(strip, cell);
  rememberCut(art, strip, (twin) => cutGrid(twin, cell));
  return art;
}

/** Whether the file is an atlas, a tileset or a map, by its name or its start. */
export const namesOthers = (name: string, bytes: Uint8Array): boolean =>
  (!isData(name) && DESCRIPTION.test(name)) || isDescription(bytes);

/**
 * Reads what one name stands for: a picture, an atlas, a tileset, a map, numbered files or a strip. A fault names its
 * file. With `uncut`, a strip stays one picture.
 */
export async function readImage(
  name: string,
  { layer, stillTiles, uncut }: LayerChoice & { readonly uncut?: boolean },
  read: Read,
): Promise<Art> {
  if (!isData(name) && !DESCRIPTION.test(name) && COUNTER.test(name)) return readNumbered(name, { layer }, read);
  const bytes = await decodable(await read(name));
  if (namesOthers(name, bytes))
    return (await import('./read-described.ts')).readDescribed({ name, bytes }, { layer, stillTiles }, read);
  return about(name, () => {
    const art = decode(bytes, { layer });
    const count = uncut || isData(name) || art.frames.length > 1 ? undefined : stripCount(name);
    return count === undefined ? art : cutStrip(art, count);
  });
}

import { cutArt } from '../pixels/cut.ts';
import { fileBytes } from '../pixels/file-bytes.ts';
import type { Art } from '../pixels/types.ts';
import { cutOptions, type DecodeOptions } from './decode.ts';
import { readImage } from './read-image.ts';

type Bytes = Uint8Array | ArrayBuffer;

/**
 * Like `decode`, for a picture that may be several files: an atlas, a Tiled tileset or map, or numbered files. `read`
 * gives the bytes of a file by its name, and throws if there is none.
 */
export async function loadPicture(
  name: string,
  read: (name: string) => Bytes | Promise<Bytes>,
  options: DecodeOptions = {},
): Promise<Art> {
  const choice = { layer: options.layer && [options.layer].flat(), stillTiles: options.stillTiles };
  return cutArt(await readImage(name, choice, async (file) => fileBytes(await read(file))), cutOptions(options));
}

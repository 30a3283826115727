import { encodePng, loadPicture } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { MissingFileError } from '../../src/pixels/errors.ts';
import { drawing } from './pictures.ts';

export const pngOf = (...how: Parameters<typeof drawing>) => encodePng(play(drawing(...how)));

/** Reads a picture among files in memory. Each name that is asked for goes into `asked`. */
export const open = (name: string, files: object, options = {}, asked: string[] = []) =>
  loadPicture(
    name,
    (file) => {
      asked.push(file);
      if (files[file] instanceof Error) throw files[file];
      if (!files[file]) throw new MissingFileError(`${file}: no such file`);
      return Buffer.from(files[file]);
    },
    options,
  );

/** As in `idle=0-1,walk=2-3`. */
export const tagsOf = ({ tags = [] }) => tags.map(({ name, from, to }) => `${name}=${from}-${to}`).join();

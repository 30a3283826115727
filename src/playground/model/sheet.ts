// How a picture is cut into frames, as options for its dialog.

import { number } from '../../options/fields.ts';
import { cellOf, IMAGE_FIELDS, type ImageOptions } from '../../options/file-fields.ts';
import type { OptionPath } from '../../pixels/errors.ts';
import type { Size, Tag } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { type Pair, sceneOf } from '../project/project.ts';
import { project } from './history.ts';
import { createOption, type Option } from './option.ts';
import { setImageOptions } from './pictures.ts';

export const fileAt = (path: OptionPath): FileRef | undefined =>
  sceneOf(project.value).files.find((file) => file.path.join() === path.join());

export function imageOption(file: FileRef, key: keyof ImageOptions, label: string): Option {
  // Tags name the frames of one grid, and the tag that plays is one of those.
  const dependents = { grid: { tag: undefined }, tags: { tag: undefined }, tag: {}, key: {}, layer: {} }[key];
  return createOption(label, IMAGE_FIELDS[key], file.image[key], (value, gesture) =>
    setImageOptions(file, { ...dependents, [key]: value }, gesture),
  );
}

export function setGrid(file: FileRef, grid: Pair | undefined): void {
  setImageOptions(file, { grid, tags: undefined, tag: undefined });
}

/** The grid, as its number of columns or rows. */
export function cellCount(file: FileRef, { width, height }: Size, axis: 0 | 1): Option {
  const sides = [width, height];
  const cell = cellOf(file.image) ?? sides;
  const field = { ...number('', 1, sides[axis], true), slider: [1, Math.min(32, sides[axis]), 1] as const };
  return createOption<number>(
    ['Columns', 'Rows'][axis],
    field,
    Math.floor(sides[axis] / cell[axis]),
    (count = 1, gesture) =>
      imageOption(file, 'grid', '').set([...cell].with(axis, Math.floor(sides[axis] / count)), gesture),
  );
}

/** As in `idle=0-3,walk=4-9`. */
export const writeTags = (tags: readonly Pick<Tag, 'name' | 'from' | 'to'>[]): string =>
  tags.map(({ name, from, to }) => `${name}=${from}-${to}`).join();

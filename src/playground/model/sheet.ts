// How a picture is cut into frames, as options for its dialog.

import { number } from '../../options/fields.ts';
import { cellOf, IMAGE_FIELDS, type ImageOptions } from '../../options/file-fields.ts';
import type { Size } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';
import type { Pair } from '../project/project.ts';
import { edit, type Gesture } from './history.ts';
import { createOption, type Option } from './option.ts';
import { withPicture } from './pictures.ts';

export function setImageOptions(file: FileRef, changes: ImageOptions, gesture?: Gesture): void {
  edit((now) => withPicture(now, file, file.name, { ...file.image, ...changes }), gesture);
}

export function imageOption(file: FileRef, key: keyof ImageOptions, label: string): Option {
  // The tag that plays is one of those named.
  const dependents = key === 'tags' ? { tag: undefined } : {};
  // A grid is not left empty on the way to another, since the animations need one.
  const field = { ...IMAGE_FIELDS[key], required: key === 'grid' && file.image.tags !== undefined };
  return createOption(label, field, file.image[key], (value, gesture) =>
    setImageOptions(file, { ...dependents, [key]: value }, gesture),
  );
}

export function setGrid(file: FileRef, grid: Pair | undefined): void {
  setImageOptions(file, grid ? { grid } : { grid, tags: undefined, tag: undefined });
}

/** The grid, as its number of columns or rows. */
export function cellCount(file: FileRef, { width, height }: Size, axis: 0 | 1): Option {
  const sides = [width, height];
  const cell = cellOf(file.image) ?? sides;
  const slider = [1, Math.min(32, sides[axis]), 1] as const;
  const field = { ...number('', 1, sides[axis], true), slider, required: true };
  return createOption<number>(
    ['Columns', 'Rows'][axis],
    field,
    Math.floor(sides[axis] / cell[axis]),
    (count = 1, gesture) =>
      imageOption(file, 'grid', '').set([...cell].with(axis, Math.floor(sides[axis] / count)), gesture),
  );
}

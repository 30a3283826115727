// How a picture is cut into frames, as options for its dialog.

import { number } from '../../options/fields.ts';
import { IMAGE_FIELDS, type ImageOptions } from '../../options/file-fields.ts';
import { countCells } from '../../pixels/grid.ts';
import type { Size } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { cellsOf, withPicture } from '../project/picture-options.ts';
import { edit, type Gesture } from './history.ts';
import { createOption, type Option } from './option.ts';

export function setImageOptions(file: FileRef, changes: ImageOptions, gesture?: Gesture): void {
  edit((now) => withPicture(now, file, file.name, { ...file.image, ...changes }), gesture);
}

/** The animations that the scene marks as playing once. */
export const playedOnce = ({ image }: FileRef): string[] => image.once?.split(',').map((tag) => tag.trim()) ?? [];

export function setOnce(file: FileRef, tag: string, once: boolean): void {
  const others = playedOnce(file).filter((name) => name !== tag);
  setImageOptions(file, { once: [...others, ...(once ? [tag] : [])].join() || undefined });
}

export function imageOption(file: FileRef, key: keyof ImageOptions, label: string): Option {
  // A grid is not left empty on the way to another, since the animations and the gaps need one.
  const field = {
    ...IMAGE_FIELDS[key],
    required: key === 'grid' && (file.image.tags ?? file.image.margin ?? file.image.spacing) !== undefined,
  };
  return createOption(label, field, file.image[key], (value, gesture) =>
    setImageOptions(file, { [key]: value }, gesture),
  );
}

/** The grid, as its number of columns or rows. */
export function cellCount(file: FileRef, sheet: Size, axis: 0 | 1): Option {
  const cells = cellsOf(file, sheet);
  const [side, { columns, rows }] = [axis ? sheet.height : sheet.width, countCells(sheet, cells)];
  const field = { ...number('', 1, side, true), slider: [1, Math.min(32, side), 1] as const, required: true };
  return createOption<number>(axis ? 'Rows' : 'Columns', field, axis ? rows : columns, (count = 1, gesture) => {
    const length = Math.floor((side - 2 * cells.margin + cells.spacing) / count) - cells.spacing;
    imageOption(file, 'grid', '').set([cells.width, cells.height].with(axis, Math.max(1, length)), gesture);
  });
}

import { cellOf, type ImageOptions } from '../../options/file-fields.ts';
import type { Cells } from '../../pixels/grid.ts';
import type { Size } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { optionAt, withOptions } from './layer-tree.ts';
import type { Project } from './project.ts';

/** The changes that remove some keys. */
export const cleared = (keys: readonly string[]): Record<string, undefined> =>
  Object.fromEntries(keys.map((key) => [key, undefined]));

/** The entries of `keys` that are in `names` and have a value. */
export const picked = (keys: Readonly<Record<string, unknown>>, names: readonly string[]): Record<string, unknown> =>
  Object.fromEntries(Object.entries(keys).filter(([key, value]) => names.includes(key) && value !== undefined));

/** Writes a picture's name and how it is read. Those options all go under its own key, wherever they were written. */
export function withPicture(now: Project, file: FileRef, name: string, image: ImageOptions): Project {
  const options = Object.entries(image).filter(([, value]) => value !== undefined);
  const value = options.length ? { file: name, ...Object.fromEntries(options) } : name;
  return withOptions(now, optionAt(now, file.path).id, { ...cleared(file.besideKeys), [file.key]: value });
}

export const gridOf = ({ width, height, margin, spacing }: Cells): ImageOptions => ({
  grid: [width, height],
  margin: margin || undefined,
  spacing: spacing || undefined,
});

/** The cells that a picture is cut into. With no grid, the whole sheet is one. */
export function cellsOf({ image }: Pick<FileRef, 'image'>, sheet: Size): Cells {
  const [width, height] = cellOf(image) ?? [sheet.width, sheet.height];
  return { width, height, margin: image.margin ?? 0, spacing: image.spacing ?? 0 };
}

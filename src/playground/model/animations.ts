// A picture's animations, as rows with a name and a length. They are written in its `tags` option.

import { number, text } from '../../options/fields.ts';
import { sequence } from '../../pixels/math.ts';
import type { Tag } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { nodesOf, withOptions } from '../project/layer-tree.ts';
import { withPicture } from '../project/picture-options.ts';
import type { Project } from '../project/project.ts';
import { onlyIn } from '../project/project.ts';
import type { WholePicture } from '../worker/inspect.ts';
import { edit, type Gesture } from './history.ts';
import { createOption, type Option } from './option.ts';
import { imageOption } from './sheet.ts';

export interface AnimationRow {
  readonly name: Option<string>;
  /** Its first frame and its length, or only its length. */
  readonly numbers: readonly Option<number>[];
  remove?(): void;
}

type Range = Pick<Tag, 'name' | 'from' | 'to'>;

/** What `rows` or `columns` is followed by. With frames after it, either is only the name of a tag. */
const LINES = /^\s*(row|column)s\s*(?:=\s*(?!\d+\s*(?:-|,|$))(.+))?$/i;

export type Naming = 'none' | 'whole' | 'rows' | 'columns' | 'ranges';

export function namingOf({ image: { tags } }: FileRef): Naming {
  if (tags === undefined) return 'none';
  const line = LINES.exec(tags)?.[1].toLowerCase();
  return line ? (`${line}s` as Naming) : tags.includes('=') ? 'ranges' : 'whole';
}

const writeRanges = (ranges: readonly Range[]): string =>
  ranges.map(({ name, from, to }) => `${name}=${from}-${to}`).join();

export function setNaming(file: FileRef, naming: Naming, whole: WholePicture): void {
  // The frames of columns are in another order than those of the sheet, so their numbers would not carry over.
  const own =
    namingOf(file) === 'none' && whole.tags.length
      ? whole.tags
      : [{ name: 'idle', from: 0, to: whole.plainFrames - 1 }];
  imageOption(file, 'tags', '').set(naming === 'none' ? undefined : naming === 'ranges' ? writeRanges(own) : naming);
}

/** Layers that run only in an animation follow it to its new name. */
function withTagRenamed(now: Project, old: string, name: string): Project {
  return nodesOf(now).reduce((all, { id, layer }) => {
    const only = onlyIn(layer);
    return only.includes(old) ? withOptions(all, id, { only: only.map((tag) => (tag === old ? name : tag)) }) : all;
  }, now);
}

function nameOption(
  file: FileRef,
  names: readonly string[],
  index: number,
  write: (name: string) => string,
): Option<string> {
  const old = names[index];
  const set = (typed: unknown, gesture?: Gesture): string | undefined => {
    const name = String(typed ?? '').trim();
    if (!/^[^\d,:=][^,:=]*$/.test(name)) return 'Start with a letter, and leave out commas, colons and equals signs.';
    if (name !== old && names.includes(name)) return 'Another animation has that name.';
    const renamed = (list?: string): string | undefined =>
      list
        ?.split(',')
        .map((tag) => (tag.trim() === old ? name : tag))
        .join();
    const image = { ...file.image, tags: write(name), once: renamed(file.image.once), tag: renamed(file.image.tag) };
    edit(
      (now) => withPicture(file.path.length > 1 ? now : withTagRenamed(now, old, name), file, file.name, image),
      gesture,
    );
    return undefined;
  };
  return { label: `Name of animation ${index + 1}`, field: text(''), value: old, set };
}

function count(
  file: FileRef,
  label: string,
  [least, most, value]: number[],
  write: (value: number) => string,
): Option<number> {
  const field = { ...number('', least, most, true), slider: undefined, required: true };
  return createOption<number>(label, field, value, (next = least, gesture) =>
    edit((now) => withPicture(now, file, file.name, { ...file.image, tags: write(next) }), gesture),
  );
}

function lineRows(file: FileRef, { lineLengths }: WholePicture): AnimationRow[] {
  const [, line, listed = ''] = LINES.exec(file.image.tags ?? '') ?? [];
  const written = listed.split(',').map((entry) => entry.split(':').map((part) => part.trim()));
  const lines = sequence(lineLengths.length).map((index) => ({
    name: written[index]?.[0] || `${line}${index}`,
    frames: Math.min(lineLengths[index], Number(written[index]?.[1] ?? lineLengths[index])),
  }));
  const names = lines.map(({ name }) => name);
  const write = (index: number, changes: object): string => {
    const changed = lines.with(index, { ...lines[index], ...changes });
    return `${line}s=${changed.map(({ name, frames }, at) => (frames < lineLengths[at] ? `${name}:${frames}` : name)).join()}`;
  };
  return lines.flatMap(({ name, frames }, index) =>
    frames === 0
      ? []
      : {
          name: nameOption(file, names, index, (next) => write(index, { name: next })),
          numbers: [
            count(file, `Frames of ${name}`, [1, lineLengths[index], frames], (next) => write(index, { frames: next })),
          ],
        },
  );
}

function rangesOf({ image }: FileRef): Range[] {
  const entries = [...(image.tags ?? '').matchAll(/([^=,]+)=\s*(\d+)\s*(?:-\s*(\d+))?/g)];
  return entries.map(([, name, from, to = from]) => ({ name: name.trim(), from: Number(from), to: Number(to) }));
}

function rangeRows(file: FileRef, { plainFrames }: WholePicture): AnimationRow[] {
  const ranges = rangesOf(file);
  const names = ranges.map(({ name }) => name);
  return ranges.map((range, index) => {
    const write = (changes: Partial<Range>): string => writeRanges(ranges.with(index, { ...range, ...changes }));
    const [first, length] = [Math.min(range.from, range.to), Math.abs(range.to - range.from) + 1];
    const run = (from: number, frames: number): string => {
      const to = Math.min(plainFrames, from + frames) - 1;
      return write(range.from > range.to ? { from: to, to: from } : { from, to });
    };
    return {
      name: nameOption(file, names, index, (name) => write({ name })),
      numbers: [
        count(file, `First frame of ${range.name}`, [0, plainFrames - 1, first], (from) => run(from, length)),
        count(file, `Frames of ${range.name}`, [1, plainFrames - first, length], (frames) => run(first, frames)),
      ],
      remove: () => imageOption(file, 'tags', '').set(writeRanges(ranges.toSpliced(index, 1)) || undefined),
    };
  });
}

/** There are none for the tags that a file brings itself. */
export function animationRows(file: FileRef, whole: WholePicture): AnimationRow[] {
  const naming = namingOf(file);
  return naming === 'ranges'
    ? rangeRows(file, whole)
    : naming === 'rows' || naming === 'columns'
      ? lineRows(file, whole)
      : [];
}

/** It starts after the last one. */
export function addAnimation(file: FileRef, { plainFrames }: WholePicture): void {
  const ranges = rangesOf(file);
  const from = Math.min(plainFrames - 1, Math.max(...ranges.map((range) => Math.max(range.from, range.to) + 1)));
  let number = ranges.length + 1;
  while (ranges.some(({ name }) => name === `animation${number}`)) number++;
  const added = { name: `animation${number}`, from, to: plainFrames - 1 };
  edit((now) => withPicture(now, file, file.name, { ...file.image, tags: writeRanges([...ranges, added]) }));
}

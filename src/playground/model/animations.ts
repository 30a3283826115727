// A picture's animations, as rows with a name and a length. They are written in its `tags` option.

import { flag, number, text } from '../../options/fields.ts';
import type { Cells } from '../../pixels/grid.ts';
import { sequence } from '../../pixels/math.ts';
import { playOrder } from '../../pixels/picture.ts';
import type { Tag } from '../../pixels/types.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { nodesOf, withOptions } from '../project/layer-tree.ts';
import { cleared, gridOf, withPicture } from '../project/picture-options.ts';
import type { Project } from '../project/project.ts';
import { onlyIn } from '../project/project.ts';
import type { WholePicture } from '../worker/inspect.ts';
import { edit, type Gesture, visit } from './history.ts';
import { createOption, type Option } from './option.ts';
import { playedOnce, setImageOptions, setOnce } from './sheet.ts';
import { writeSlots } from './slot-ranges.ts';

export interface AnimationRow {
  readonly name: Option<string>;
  /** A row or a column has a length, and any other animation a list of its frames. */
  readonly length?: Option<number>;
  readonly cells?: Option<string>;
  readonly once: Option<boolean>;
  remove?(): void;
}

/** Its frames are written as in `3+7+16-19`. */
interface Range {
  readonly name: string;
  readonly frames: string;
}

/** What `rows` or `columns` is followed by. With frames after it, either is only the name of a tag. */
const LINES = /^\s*(row|column)s\s*(?:=\s*(?!\d+\s*(?:-|,|$))(.+))?$/i;

export type Naming = 'none' | 'whole' | 'rows' | 'columns' | 'ranges';

export function namingOf({ image: { tags } }: FileRef): Naming {
  if (tags === undefined) return 'none';
  const line = LINES.exec(tags)?.[1].toLowerCase();
  return line ? (`${line}s` as Naming) : tags.includes('=') ? 'ranges' : 'whole';
}

const writeRanges = (ranges: readonly Range[]): string => ranges.map(({ name, frames }) => `${name}=${frames}`).join();

function setTags(file: FileRef, tags: string, gesture?: Gesture): void {
  edit((now) => withPicture(now, file, file.name, { ...file.image, tags }), gesture);
}

/** A name that was typed for an animation, and whether that plays once. */
interface Typed {
  readonly name: string;
  readonly once: boolean;
}

const UNTYPED = /^(row|column|animation)\d+$/;

/** By file, and then by an animation's place in the list. Kept here so that trying another grid loses no name. */
const typedNames = new Map<string, (Typed | undefined)[]>();
visit.subscribe(() => typedNames.clear());

function rememberNames(file: FileRef): (Typed | undefined)[] {
  const { tags = '' } = file.image;
  const names = namingOf(file) === 'ranges' ? rangesOf(file) : writtenLines(tags);
  const typed = [...(typedNames.get(file.name) ?? [])];
  for (const [index, { name }] of names.entries())
    if (name && !UNTYPED.test(name)) typed[index] = { name, once: playedOnce(file).includes(name) };
  const distinct = Array.from(typed, (one, index) =>
    typed.findIndex((other) => other?.name === one?.name) === index ? one : undefined,
  );
  typedNames.set(file.name, distinct);
  return distinct;
}

/** With no cells, it is one picture again. */
export function setGrid(file: FileRef, cells: Cells | undefined): void {
  rememberNames(file);
  setImageOptions(file, cells ? gridOf(cells) : cleared(['grid', 'margin', 'spacing', 'tags', 'once', 'tag']));
}

/** The picture's animations as ranges of frames. With none, one range has all its frames. */
function asRanges(file: FileRef, { tags, cellNumbers, plainFrames }: WholePicture): Range[] {
  const isLines = LINES.test(file.image.tags ?? '');
  const framesOf = ({ from, to }: Tag): string =>
    isLines && cellNumbers ? writeSlots(cellNumbers.slice(from, to + 1)).replaceAll(',', '+') : `${from}-${to}`;
  return tags.length
    ? tags.map((tag) => ({ name: tag.name, frames: framesOf(tag) }))
    : [{ name: rememberNames(file)[0]?.name ?? 'animation1', frames: `0-${plainFrames - 1}` }];
}

/** The names that were typed carry over, in their order. */
export function setNaming(file: FileRef, naming: Naming, whole: WholePicture): void {
  const typed = rememberNames(file);
  const write = (tags: string | undefined, names: readonly string[] = []): void => {
    const once = [...playedOnce(file), ...typed.flatMap((one) => (one?.once ? one.name : []))];
    const tag = names.find((name) => name === file.image.tag);
    setImageOptions(file, { tags, tag, once: names.filter((name) => once.includes(name)).join() || undefined });
  };
  if (naming === 'ranges') {
    const ranges = asRanges(file, whole);
    write(
      writeRanges(ranges),
      ranges.map(({ name }) => name),
    );
  } else if (naming === 'rows' || naming === 'columns') {
    const lengths = whole.lineLengths[naming];
    const names = lengths.map((_, index) => typed[index]?.name ?? `${naming.slice(0, -1)}${index}`);
    write(
      typed.some(Boolean) ? `${naming}=${names}` : naming,
      names.filter((_, index) => lengths[index] > 0),
    );
  } else write(naming === 'whole' ? naming : undefined);
}

const onceOption = (file: FileRef, name: string): Option<boolean> =>
  createOption<boolean>(`${name} plays once`, flag(''), playedOnce(file).includes(name), (once = false) =>
    setOnce(file, name, once),
  );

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

function lengthOption(
  file: FileRef,
  name: string,
  frames: number,
  most: number,
  write: (frames: number) => string,
): Option<number> {
  const field = { ...number('', 1, most, true), slider: undefined, required: true };
  return createOption<number>(`Frames of ${name}`, field, frames, (next = 1, gesture) =>
    setTags(file, write(next), gesture),
  );
}

/** What `rows=idle,walk:4` says of each row. */
function writtenLines(tags: string): { name: string; frames?: string }[] {
  const entries = LINES.exec(tags)?.[2]?.split(',') ?? [];
  return entries
    .map((entry) => entry.split(':').map((part) => part.trim()))
    .map(([name, frames]) => ({ name, frames }));
}

function lineRows(file: FileRef, naming: 'rows' | 'columns', lineLengths: readonly number[]): AnimationRow[] {
  const [line, written] = [naming.slice(0, -1), writtenLines(file.image.tags ?? '')];
  const lines = sequence(lineLengths.length).map((index) => ({
    name: written[index]?.name || `${line}${index}`,
    frames: Math.min(lineLengths[index], Number(written[index]?.frames ?? lineLengths[index])),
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
          length: lengthOption(file, name, frames, lineLengths[index], (next) => write(index, { frames: next })),
          once: onceOption(file, name),
        },
  );
}

function rangesOf({ image }: FileRef): Range[] {
  return [...(image.tags ?? '').matchAll(/([^=,]+)=([^,]+)/g)].map(([, name, frames]) => ({
    name: name.trim(),
    frames: frames.trim(),
  }));
}

const numbersIn = (frames: string): number[] => (frames.match(/\d+/g) ?? []).map(Number);

function cellsOption(
  file: FileRef,
  { name, frames }: Range,
  count: number,
  write: (frames: string) => string,
): Option<string> {
  const set = (typed: unknown, gesture?: Gesture): string | undefined => {
    const parts = String(typed ?? '')
      .replace(/\s*-\s*/g, '-')
      .split(/[\s,+]+/)
      .filter(Boolean);
    const isList = parts.length > 0 && parts.every((part) => /^\d+(-\d+)?$/.test(part));
    if (!isList || numbersIn(parts.join()).some((frame) => frame >= count))
      return `Use frames from 0 to ${count - 1}, as in 0-3 or 3, 7, 11.`;
    if (parts.length > 1 && !file.image.grid) return 'Use one run of frames, such as 0-3.';
    setTags(file, write(parts.join('+')), gesture);
    return undefined;
  };
  return { label: `Frames of ${name}`, field: text(''), value: frames.replaceAll('+', ', '), set };
}

function rangeRows(file: FileRef, { plainFrames }: WholePicture): AnimationRow[] {
  const ranges = rangesOf(file);
  const names = ranges.map(({ name }) => name);
  return ranges.map((range, index) => {
    const write = (changes: Partial<Range>): string => writeRanges(ranges.with(index, { ...range, ...changes }));
    const without = (list?: string): string | undefined =>
      list
        ?.split(',')
        .filter((tag) => tag.trim() !== range.name)
        .join() || undefined;
    const tags = writeRanges(ranges.toSpliced(index, 1)) || undefined;
    return {
      name: nameOption(file, names, index, (name) => write({ name })),
      cells: cellsOption(file, range, plainFrames, (frames) => write({ frames })),
      once: onceOption(file, range.name),
      remove: () => setImageOptions(file, { tags, once: without(file.image.once), tag: without(file.image.tag) }),
    };
  });
}

/** There are none for the tags that a file brings itself. */
export function animationRows(file: FileRef, whole: WholePicture): AnimationRow[] {
  const naming = namingOf(file);
  return naming === 'ranges'
    ? rangeRows(file, whole)
    : naming === 'rows' || naming === 'columns'
      ? lineRows(file, naming, whole.lineLengths[naming])
      : [];
}

/** It starts as the first frame that no other has. */
export function addAnimation(file: FileRef, { plainFrames, tags, cellNumbers }: WholePicture): void {
  const ranges = rangesOf(file);
  const used = tags.flatMap(playOrder).map((frame) => cellNumbers?.[frame] ?? frame);
  let number = ranges.length + 1;
  while (ranges.some(({ name }) => name === `animation${number}`)) number++;
  const frames = String(sequence(plainFrames).find((frame) => !used.includes(frame)) ?? 0);
  setTags(file, writeRanges([...ranges, { name: `animation${number}`, frames }]));
}

// Aseprite lists all of a sprite's tags, in the sprite's own frame numbers, whatever part of it was exported. So which
// tags the exported frames have must be told from their names.

import { sequence } from '../../pixels/math.ts';
import type { Tag } from '../../pixels/types.ts';
import { type Exported, hasWord } from './aseprite-layers.ts';

/** Frames in a row that have one title. */
interface Run {
  readonly title: string;
  readonly from: number;
  /** Each one's number in its name. */
  readonly numbers: number[];
}

export interface ExportedTags {
  readonly tags: readonly Tag[];
  readonly possibleTags?: readonly Tag[];
  /** Each frame's number in the sprite, where that is known. */
  readonly numbers?: readonly number[];
}

const lengthOf = ({ from, to }: Tag): number => to - from + 1;

function runsOf(frames: readonly Exported[]): Run[] {
  const runs: Run[] = [];
  for (const [from, { title, number = 0 }] of frames.entries()) {
    const last = runs.at(-1);
    if (last?.title === title && number > last.numbers[last.numbers.length - 1]) last.numbers.push(number);
    else runs.push({ title, from, numbers: [number] });
  }
  return runs;
}

const spanning = (tag: Tag, { from, numbers }: Run): Tag => ({ ...tag, from, to: from + numbers.length - 1 });

/** The tags over those frames of a run that have their numbers. */
function byNumber(tags: readonly Tag[], { from, numbers }: Run): Tag[] {
  return tags.flatMap((tag) => {
    const first = numbers.findIndex((number) => number >= tag.from);
    const last = numbers.findLastIndex((number) => number <= tag.to);
    return first < 0 || last < first ? [] : { ...tag, from: from + first, to: from + last };
  });
}

/** The tag that a run is named after: by default as `hero #walk`, and otherwise as a word of its title. */
function tagOfRun({ title, numbers }: Run, tags: readonly Tag[], byWord: boolean): Tag | undefined {
  const isNamed = (tag: Tag): boolean =>
    title.endsWith(`#${tag.name}`) ||
    (byWord && title.includes(tag.name) && hasWord(title, tag.name) && numbers.length <= lengthOf(tag));
  return tags.filter(isNamed).sort((a, b) => b.name.length - a.name.length)[0];
}

/** Each tag was exported by itself, as with Split Tags. */
function byName(runs: readonly Run[], tags: readonly Tag[], allFit: boolean): ExportedTags | undefined {
  const named = runs.map((run) => tagOfRun(run, tags, !allFit));
  const own = runs.flatMap((run, index) => (named[index] ? spanning(named[index], run) : []));
  const isInPlace = (run: Run, index: number): boolean => {
    const tag = named[index];
    return !tag || (tag.from <= run.from && run.from + run.numbers.length - 1 <= tag.to);
  };
  if (own.length === 0) return undefined;
  if (allFit && runs.every(isInPlace)) return { tags };
  const numbers = runs.flatMap((run, index) =>
    run.numbers.map((number) => {
      const from = named[index]?.from ?? 0;
      return run.numbers[0] < from ? from + number : number;
    }),
  );
  return { tags: own, numbers };
}

/** Several sprites are on one sheet. Each one's tags are in order, so the next one's start where that order breaks. */
function bySprite(runs: readonly Run[], tags: readonly Tag[]): Tag[] | undefined {
  const isOneEach = tags.length === runs.length && tags.every(({ from }) => from === 0);
  const lists: Tag[][] = [];
  for (const [index, tag] of tags.entries()) {
    const before: Tag | undefined = tags[index - 1];
    const follows = before && (tag.from - before.from || before.to - tag.to) > 0;
    if (!isOneEach && follows && !lists.at(-1)?.some(({ name }) => name === tag.name)) lists.at(-1)?.push(tag);
    else lists.push([tag]);
  }
  let left = runs;
  const placed: Tag[] = [];
  for (const own of lists) {
    const fitting = left.filter(({ numbers }) => own.every(({ to }) => to <= numbers[numbers.length - 1]));
    const run = fitting.find(({ title }) => own[0].name.startsWith(title)) ?? fitting[0];
    if (!run) return undefined;
    placed.push(...byNumber(own, run));
    left = left.slice(left.indexOf(run) + 1);
  }
  return placed;
}

/** Some frames of one sprite, numbered from 0 with none left out. */
function ofPart(run: Run, tags: readonly Tag[], file: string): ExportedTags {
  const count = run.numbers.length;
  const candidates = tags.filter((tag) => lengthOf(tag) === count);
  const [only, ...others] = candidates.some(({ name }) => hasWord(file, name))
    ? candidates.filter(({ name }) => hasWord(file, name))
    : candidates;
  if (only && !others.length)
    return { tags: [spanning(only, run)], numbers: sequence(count).map((n) => n + only.from) };
  if (only) return { tags: [], possibleTags: candidates.map((tag) => spanning(tag, run)) };
  // If every tag has started, only empty frames at the end were left out. Otherwise it is a range that we cannot place.
  return { tags: tags.every(({ from }) => from < count) ? byNumber(tags, run) : [] };
}

/** `file` is the sheet's name. `hasOwnNames` says that the frames are named as Aseprite does by default, from 0. */
export function exportedTags(
  frames: readonly Exported[],
  tags: readonly Tag[],
  file: string,
  hasOwnNames: boolean,
): ExportedTags {
  const runs = runsOf(frames);
  const allFit = tags.every(({ to }) => to < frames.length);
  const [first] = runs;
  const hasGaps = runs.length === 1 && first.numbers[first.numbers.length - 1] - first.numbers[0] >= frames.length;
  const named = byName(runs, tags, allFit || hasGaps);
  if (named && (named.tags !== tags || (allFit && !hasGaps))) return named;
  const counted = (run: Run): Run => ({ ...run, numbers: sequence(run.numbers.length) });
  if (runs.length > 1) {
    const all = counted({ ...first, numbers: sequence(frames.length) });
    return { tags: (hasOwnNames && bySprite(runs, tags)) || (allFit ? tags : ofPart(all, tags, file).tags) };
  }
  if (hasGaps || (hasOwnNames && first.numbers[0] > 0)) return { tags: byNumber(tags, first), numbers: first.numbers };
  return allFit ? { tags } : ofPart(counted(first), tags, file);
}

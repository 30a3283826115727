// An atlas's tags and slices.

import { fail, quote } from '../../pixels/errors.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import { sequence } from '../../pixels/math.ts';
import { fromHex, withAlpha } from '../../pixels/rgba.ts';
import type { Label, Slice, SliceKey, Tag } from '../../pixels/types.ts';
import { DIRECTIONS } from '../aseprite/spec.ts';
import { integer, type Keys, keys, list, position, rect, text, wrong } from './values.ts';

/** The atlas's frames in the order in which they play, and their tags. */
export interface Sequence {
  readonly order: readonly number[];
  readonly tags: readonly Tag[];
}

function readLabel({ name, color, data }: Keys, where: string): Label {
  const [, rgb, opacity = 'ff'] = /^#([0-9a-f]{6})([0-9a-f]{2})?$/i.exec(typeof color === 'string' ? color : '') ?? [];
  return {
    name: text(name, `the name of ${where}`),
    ...(rgb && { color: withAlpha(fromHex(rgb), Number.parseInt(opacity, 16)) }),
    ...(typeof data === 'string' && { data }),
  };
}

export function readTag(value: unknown, frames: number): Tag {
  const tag = keys(value, 'a tag');
  const label = readLabel(tag, 'a tag');
  const where = `tag ${quote(label.name)}`;
  const [from, to] = [integer(tag.from, `${where}: from`, 0), integer(tag.to, `${where}: to`, 0)];
  if (from > to || to >= frames) fail(`${where} has frames ${from} to ${to}, and the atlas has 0 to ${frames - 1}`);
  const written = text(tag.direction ?? 'forward', `${where}: direction`).toLowerCase();
  const direction =
    DIRECTIONS.find((name) => name === written) ?? wrong(`${where}: direction`, DIRECTIONS.join(' or '), written);
  const repeat = integer(tag.repeat ?? 0, `${where}: repeat`, 0);
  return { ...label, from, to, direction, ...(repeat && { repeat }) };
}

export function readSlice(value: unknown): Slice {
  const slice = keys(value, 'a slice');
  const label = readLabel(slice, 'a slice');
  const where = `slice ${quote(label.name)}`;
  const read = list(slice.keys, `${where}: keys`).map((key): SliceKey => {
    const { frame, bounds, center, pivot } = keys(key, `${where}: a key`);
    return {
      frame: integer(frame, `${where}: frame`, 0),
      bounds: rect(bounds, `${where}: bounds`),
      ...(center !== undefined && { center: rect(center, `${where}: center`) }),
      ...(pivot !== undefined && { pivot: position(pivot, `${where}: pivot`) }),
    };
  });
  return { ...label, keys: read.sort((a, b) => a.frame - b.frame) };
}

/** Each list of frames becomes a run with its tag. Frames that are in none come last. */
function inRuns(runs: Iterable<[string, number[]]>, frames: number): Sequence {
  const order: number[] = [];
  const tags: Tag[] = [];
  for (const [name, run] of runs) {
    checkFrameCount(order.length + run.length);
    if (run.length) tags.push({ name, from: order.length, to: order.push(...run) - 1, direction: 'forward' });
  }
  const used = new Set(order);
  return { order: [...order, ...sequence(frames).filter((frame) => !used.has(frame))], tags };
}

/** The `animations` that TexturePacker writes for PixiJS: lists of frames, by name. */
export function listedRuns(animations: Keys, names: readonly string[]): Sequence {
  const frames = new Map(names.map((name, frame) => [name, frame]));
  const runs = Object.entries(animations).map(([name, members]): [string, number[]] => [
    name,
    list(members, `animation ${quote(name)}`).map(
      (member) => frames.get(`${member}`) ?? fail(`animation ${quote(name)} has no such frame as ${quote(member)}`),
    ),
  ]);
  return inRuns(runs, names.length);
}

/** Frames named like `walk_2.png` and `walk_10.png` play by their numbers. With several such names, each is a tag. */
export function numberedRuns(names: readonly string[]): Sequence {
  const runs = new Map<string, number[]>();
  const numbers = names.map((name, frame) => {
    const stem = name.replace(/\.[a-z]{3,4}$/i, '');
    const digits = /\d{0,9}$/.exec(stem)?.[0] ?? '';
    const tag = stem.slice(0, stem.length - digits.length).replace(/[-_ ./]$/, '');
    runs.set(tag, [...(runs.get(tag) ?? []), frame]);
    return Number(digits);
  });
  for (const run of runs.values()) run.sort((a, b) => numbers[a] - numbers[b]);
  const { order, tags } = inRuns(runs, names.length);
  return { order, tags: runs.size > 1 && runs.size < names.length ? tags : [] };
}

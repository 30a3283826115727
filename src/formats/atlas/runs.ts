// The animations of an atlas that has no tags.

import { fail, quote } from '../../pixels/errors.ts';
import { checkFrameCount } from '../../pixels/limits.ts';
import type { Tag } from '../../pixels/types.ts';
import type { Piece, Sequence } from './types.ts';

/** A name that ends in a hexadecimal code, as `1f4a9` and `emoji_u1f600` do. */
const CODE = /(?:^|[^a-z\d]|u|0x)(?=[\da-f]{4,8}$)\d+[a-f][\da-f]*$/i;

/** `walk_02.png` is the title `walk` and the number 2. */
export function splitName(name: string): { title: string; number?: number } {
  const stem = name.replace(/\.(?:[a-z]{3,4}|aseprite)$/i, '');
  const digits = CODE.test(stem) ? '' : (/\d{0,9}$/.exec(stem)?.[0] ?? '');
  const title = stem.slice(0, stem.length - digits.length).replace(/[-_ ./]$/, '');
  return { title, number: digits ? Number(digits) : undefined };
}

/** Each list of pieces becomes a run with its tag. Those that are in none come last. */
function inRuns(runs: Iterable<[string, Piece[]]>, pieces: readonly Piece[]): Sequence {
  const order: Piece[] = [];
  const tags: Tag[] = [];
  for (const [name, run] of runs) {
    checkFrameCount(order.length + run.length);
    if (run.length) tags.push({ name, from: order.length, to: order.push(...run) - 1, direction: 'forward' });
  }
  const used = new Set(order);
  return { frames: [...order, ...pieces.filter((piece) => !used.has(piece))].map((piece) => [piece]), tags };
}

/** The `animations` that TexturePacker writes for PixiJS: lists of frames, by name. */
export function listedRuns(animations: ReadonlyMap<string, readonly unknown[]>, pieces: readonly Piece[]): Sequence {
  const named = new Map(pieces.map((piece) => [piece.name, piece]));
  const runs = [...animations].map(([name, members]): [string, Piece[]] => [
    name,
    members.map(
      (member) => named.get(`${member}`) ?? fail(`animation ${quote(name)} has no such frame as ${quote(member)}`),
    ),
  ]);
  return inRuns(runs, pieces);
}

const numberOf = ({ name }: Piece): number => splitName(name).number ?? 0;

/** Numbers such as those of `icon_16`, `icon_32` and `icon_64` count no frames. */
function countsFrames(run: readonly Piece[]): boolean {
  const numbers = run.map(numberOf);
  const steps = numbers.filter((number, index) => number === numbers[index - 1] + 1).length;
  return numbers[0] <= 2 || 2 * steps >= numbers.length - 1;
}

/** Frames named like `walk_2.png` and `walk_10.png` play by their numbers. With several such names, each is a tag. */
export function numberedRuns(pieces: readonly Piece[]): Sequence {
  const runs = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const { title } = splitName(piece.name);
    if (!runs.get(title)?.push(piece)) runs.set(title, [piece]);
  }
  for (const run of runs.values()) run.sort((a, b) => numberOf(a) - numberOf(b));
  const { frames, tags } = inRuns(runs, pieces);
  const animations = tags.filter(({ name }) => name && countsFrames(runs.get(name) ?? []));
  return { frames, tags: runs.size > 1 && animations.some(({ from, to }) => to > from) ? animations : [] };
}

import { COUNTER, DESCRIPTION, STRIP } from '../../formats/file-names.ts';
import { baseName, withoutExtension } from '../../scene/output-name.ts';

/** Many disks take two names that differ only in letter case, or in how an accent is encoded, for one. */
export const sameBaseName = (one: string, other: string): boolean =>
  baseName(one).normalize().toLowerCase() === baseName(other).normalize().toLowerCase();

/** `name`, with a number in it if one of `taken` is the same. */
export function freeName(name: string, taken: Iterable<string>): string {
  const others = [...taken];
  const stem = withoutExtension(name);
  let free = name;
  for (let count = 2; others.some((other) => sameBaseName(other, free)); count++)
    free = `${stem} (${count})${name.slice(stem.length)}`;
  return free;
}

/** The pattern, such as `walk-%02d.png`, of three or more names that count up from 0 or 1. */
export function patternOf(names: readonly string[]): string | undefined {
  const [first] = names.toSorted((one, other) => one.localeCompare(other, 'en', { numeric: true }));
  const [, before, digits, after] = /^(.*?)(\d+)(\.\w+)$/.exec(first ?? '') ?? [];
  if (names.length < 3 || !digits || Number(digits) > 1) return undefined;
  const nameAt = (step: number): string => before + String(Number(digits) + step).padStart(digits.length, '0') + after;
  if (!names.every((_, step) => names.includes(nameAt(step)))) return undefined;
  return `${before}%${digits.length > 1 ? `0${digits.length}` : ''}d${after}`;
}

export const folderOf = (name: string): string => name.slice(0, name.length - baseName(name).length);

/** Its name says how to read it, or it names other files: it is an atlas, a map, a pattern or a strip. */
export const isReadByName = (name: string): boolean =>
  [DESCRIPTION, COUNTER, STRIP].some((pattern) => pattern.test(name));

/** A folder, or none, in which none of `names` is taken. */
export function freeFolder(names: readonly string[], taken: ReadonlyMap<string, unknown>): string {
  let folder = '';
  for (let count = 2; names.some((name) => taken.has(folder + name)); count++) folder = `set-${count}/`;
  return folder;
}

import * as v from 'valibot';
import { OptionError, quote } from '../pixels/errors.ts';

export type Schema<T = unknown> = v.GenericSchema<unknown, T>;

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, i) => i);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}

/** The likely fix for a word that is not one of `known`. */
export function suggest(word: string, known: readonly string[]): string {
  const bare = (text: string): string => text.slice(0, 40).toLowerCase().replace(/[-_ ]/g, '');
  const distances = known.map((candidate) => editDistance(bare(word), bare(candidate)));
  const least = Math.min(...distances);
  if (least <= Math.min(2, word.length / 2)) return `did you mean "${known[distances.indexOf(least)]}"?`;
  return `use one of ${known.join(', ')}`;
}

export const expected =
  (what: string) =>
  ({ input }: { input: unknown }): string =>
    `expected ${what}, not ${input === null ? 'nothing' : quote(input)}`;

/** The message, with the fix for a number that was written as text. */
export const expectedUnquoted =
  (message: ReturnType<typeof expected>): typeof message =>
  (issue) =>
    message(issue) +
    (typeof issue.input === 'string' && /^-?\d+(\.\d+)?$/.test(issue.input) ? '; leave out the quotes' : '');

/** A set of known keys. */
export function keyed(entries: v.ObjectEntries): Schema {
  return v.strictObject(entries, (issue) => {
    if (issue.expected === 'never') return `unknown key; ${suggest(String(issue.input), Object.keys(entries))}`;
    return issue.expected === 'Object' ? expected('a set of keys')(issue) : 'this is required';
  });
}

/** One of several forms. Choosing by the input's shape gives a precise message, which a plain union cannot. */
export function oneOf(forms: readonly Schema[], choose: (input: unknown) => Schema): Schema {
  return v.lazy((input) => (input === undefined ? v.union(forms) : choose(input)));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns the value in its normal form, or throws the first fault, an unknown key before all others. */
export function check<T>(schema: Schema, value: unknown): T {
  const result = v.safeParse(schema, value, { abortPipeEarly: true });
  if (result.success) return result.output as T;
  const issue = result.issues.find(({ expected }) => expected === 'never') ?? result.issues[0];
  throw new OptionError(issue.path?.map(({ key }) => key as string | number) ?? [], issue.message);
}

// The outputs that the entries stand for, with their patterns looked up.

import { resolve } from 'node:path';
import { allFilesLike, filesLike } from '../../node/patterns.ts';
import { fail, failOption } from '../../pixels/errors.ts';
import { exporterOf, sheetPicture } from '../../scene/exporters.ts';
import type { Flags } from '../../scene/flag-scene.ts';
import { baseName, type OutputName, outputName, withoutExtension } from '../../scene/output-name.ts';
import type { Entry, Recipe } from './build-file.ts';
import { KINDS } from './kinds.ts';

/** One output, as one run of its command. */
export interface Target extends Recipe {
  readonly entry: Entry;
  readonly output: OutputName;
  readonly args: readonly string[];
}

/** An entry, or one output of it, that cannot be built as it is written. */
export interface Fault {
  readonly entry: Entry;
  readonly name: string;
  readonly error: unknown;
}

export interface Plan {
  readonly targets: readonly Target[];
  readonly faults: readonly Fault[];
  /** The output that writes a file, if any does. */
  makerOf(file: string): Target | undefined;
}

/** Windows and macOS take names that differ only in letter case for one. */
const keyOf = (file: string): string => (process.platform === 'linux' ? resolve(file) : resolve(file).toLowerCase());

const namesOf = (value: unknown): string[] => (value === undefined ? [] : ([value].flat() as string[]));

const outputFor = (pattern: string, picture = ''): OutputName => ({
  ...outputName(pattern, (text) => text.split('{name}').join(withoutExtension(baseName(picture)))),
  // Unlike a name typed after `-o`, this one is no permission to replace the user's own file.
  isMadeUp: true,
});

export function filesOf({ name }: OutputName, { kind }: Recipe): string[] {
  return kind !== KINDS.lighting && exporterOf(name)?.kind === 'sheet' ? [name, sheetPicture(name)] : [name];
}

/** The files that the entries would write, other than over the very picture that each is made from. */
async function likelyFiles(recipes: ReadonlyMap<Entry, Recipe>): Promise<string[]> {
  const all: string[] = [];
  for (const [{ pattern }, recipe] of recipes) {
    const { each, picture = '' } = recipe.subject;
    const pictures = each ? (await Promise.all(namesOf(each).map(filesLike))).flat() : [String(picture)];
    for (const one of pictures)
      all.push(...filesOf(outputFor(pattern, one), recipe).filter((file) => keyOf(file) !== keyOf(one)));
  }
  return all;
}

async function targetsOf(entry: Entry, recipe: Recipe, isBuilt: (file: string) => boolean): Promise<Target[]> {
  const { kind, subject, options } = recipe;
  const lookUp = async (key: string, keys: Flags): Promise<string[]> => {
    const names = namesOf(keys[key]);
    const files = await allFilesLike(names, (problem) => failOption(key, problem));
    const own = files.filter((file) => names.includes(file) || !isBuilt(file));
    return own.length ? own : failOption(key, `${names.join(', ')} matches only files that the build writes`);
  };
  if (kind === KINDS.lighting) {
    const night = options.night ? { night: await lookUp('night', options) } : {};
    const args = await lookUp('lighting', subject);
    return [{ ...recipe, options: { ...options, ...night }, entry, output: outputFor(entry.pattern), args }];
  }
  const pictures = subject.each ? await lookUp('each', subject) : [subject.picture as string | undefined];
  return pictures.map((picture) => {
    const given: Flags = { ...subject, picture };
    return {
      ...recipe,
      entry,
      output: outputFor(entry.pattern, picture),
      args: kind.args.map((key) => given[key] as string),
    };
  });
}

/** `built` are the files of earlier builds. A pattern matches none of those, nor any that this build will write. */
export async function planOf(entries: readonly Entry[], built: readonly string[]): Promise<Plan> {
  const faults: Fault[] = [];
  const attempt = async (entry: Entry, name: string, work: () => unknown): Promise<void> => {
    try {
      await work();
    } catch (error) {
      faults.push({ entry, name, error });
    }
  };
  const recipes = new Map<Entry, Recipe>();
  for (const entry of entries)
    await attempt(entry, entry.pattern, () => outputFor(entry.pattern) && recipes.set(entry, entry.recipe()));

  const builtKeys = new Set([...built, ...(await likelyFiles(recipes))].map(keyOf));
  const targets: Target[] = [];
  const makers = new Map<string, Target>();
  const add = (target: Target): void => {
    const files = filesOf(target.output, target);
    for (const file of files) {
      const other = makers.get(keyOf(file));
      if (other?.entry === target.entry)
        fail(
          `${other.args.filter(Boolean).join(' ')} and ${target.args.filter(Boolean).join(' ')} would both write it; rename one`,
        );
      if (other) fail(`the output at ${other.entry.placeOf()} writes ${file} too; rename one`);
    }
    for (const file of files) makers.set(keyOf(file), target);
    targets.push(target);
  };
  for (const [entry, recipe] of recipes) {
    await attempt(entry, entry.pattern, async () => {
      for (const target of await targetsOf(entry, recipe, (file) => builtKeys.has(keyOf(file))))
        await attempt(entry, target.output.name, () => add(target));
    });
  }
  const sequences = targets.filter(({ output }) => output.numbering);
  const makerOf = (file: string): Target | undefined =>
    makers.get(keyOf(file)) ?? sequences.find(({ output }) => output.numbering?.frameOf(file) !== undefined);
  return { targets, faults, makerOf };
}

// Files on their way into the project. Each is looked at first, so that a bad one changes nothing.

import { fail, inFile } from '../../pixels/errors.ts';
import { checkFileSize } from '../../pixels/limits.ts';
import type { FileRef } from '../../scene/normalize.ts';
import { baseName, extensionOf } from '../../scene/output-name.ts';
import { freeFolder, freeName, patternOf, sameBaseName } from '../project/file-names.ts';
import { type Files, type Project, type ProjectFile, withFiles, withKeys } from '../project/project.ts';
import type { Facts, PictureFacts } from '../worker/inspect.ts';
import { Canceled, Engine } from './engine.ts';
import { notifyOf } from './session.ts';

export interface Opened extends ProjectFile {
  readonly name: string;
  readonly facts: Facts;
}

/** A project with more files, and the name that stands for them in it. */
export type Kept = readonly [Project, string];

export const fileEngine = new Engine();

/** Copies each file, since the one on disk may change or go. Those of no use are reported and left out. */
export async function look(files: readonly File[], own: boolean): Promise<Opened[]> {
  const opened: Opened[] = [];
  for (const file of files) {
    try {
      const { name, size } = file;
      inFile(name, () => checkFileSize(size));
      if (extensionOf(name) === '.zip') {
        const inside = await fileEngine.runShown(`Unpacking ${name}`, (api) => api.unzip(file));
        const unpacked = inside.filter((entry) => extensionOf(entry.name) !== '.zip');
        if (unpacked.length === 0) fail(`${name}: there is nothing in it to open`);
        opened.push(...(await look(unpacked, false)));
        continue;
      }
      const blob = new Blob([await file.arrayBuffer()]);
      const facts = await fileEngine.runShown<Facts>(`Reading ${name}`, (api) => api.inspect(name, blob));
      opened.push({ name, blob, own, facts });
    } catch (error) {
      if (error instanceof Canceled) throw error;
      notifyOf(error);
    }
  }
  return opened;
}

export const factsOf = (name: string, files: Files): Promise<PictureFacts> =>
  fileEngine.runShown(`Reading ${name}`, (api) => api.inspectPicture(name, files));

export function withFileAs(now: Project, { name, blob, own }: Opened, as: string): Project {
  return withKeys(withFiles(now, [[as, { blob, own: own && sameBaseName(as, name) }]]), { classic: undefined });
}

/** It gets a name of its own, unless it is a new version of the file that it replaces. */
export function keep(now: Project, file: Opened, replaced?: string): Kept {
  const isNewVersion = replaced !== undefined && sameBaseName(replaced, file.name);
  const name = isNewVersion ? replaced : freeName(baseName(file.name), now.files.keys());
  return [withFileAs(now, file, name), name];
}

/** The project's files that the `named` ones refer to, such as a map's tilesets. */
export const linkedTo = (named: readonly FileRef[], files: Files): Promise<string[]> =>
  fileEngine.run((api) => api.linkedFiles(named, files));

/**
 * Files that find one another by name cannot be renamed, so they may need a folder. `name` stands for them all. New
 * versions of the `replaced` files take their places.
 */
export function keepTogether(
  now: Project,
  files: readonly Opened[],
  name: string,
  replaced: readonly string[] = [],
): Kept {
  const others = new Map([...now.files].filter(([other]) => !replaced.includes(other)));
  const folder = freeFolder(
    files.map((file) => baseName(file.name)),
    others,
  );
  const placeOf = (given: string): string =>
    replaced.find((other) => sameBaseName(other, given)) ?? folder + baseName(given);
  return [files.reduce((all, file) => withFileAs(all, file, placeOf(file.name)), now), placeOf(name)];
}

/** The name of the one picture that a map or an atlas with its files, or numbered files, make. */
export function nameOfSet(files: readonly Opened[]): string | undefined {
  const [map, atlas] = ['map', 'atlas'].map((kind) => files.find(({ facts }) => facts.kind === kind));
  const leader = map ?? atlas;
  return leader ? baseName(leader.name) : patternOf(files.map(({ name }) => baseName(name)));
}

/** Gives each file the name of one that is wanted, and returns those that are left over too. */
export function supply(now: Project, wanted: readonly string[], files: readonly Opened[]): [Project, Opened[]] {
  const left = [...files];
  let supplied = now;
  for (const name of new Set(wanted)) {
    const exact = left.findIndex((file) => file.name === name);
    const index = exact < 0 ? left.findIndex((file) => sameBaseName(file.name, name)) : exact;
    if (index >= 0) supplied = withFileAs(supplied, left.splice(index, 1)[0], name);
  }
  return [supplied, left];
}

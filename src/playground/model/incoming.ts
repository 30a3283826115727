// Files on their way into the project. Each is looked at first, so that a bad one changes nothing.

import { inFile } from '../../pixels/errors.ts';
import { checkFileSize } from '../../pixels/limits.ts';
import { baseName, extensionOf } from '../../scene/output-name.ts';
import { freeFolder, freeName, patternOf, sameBaseName } from '../project/file-names.ts';
import { type ProjectFile, withFiles, withKeys } from '../project/project.ts';
import type { Facts } from '../worker/inspect.ts';
import { Canceled, Engine } from './engine.ts';
import { edit, type Gesture, project } from './history.ts';
import { notifyOf } from './session.ts';

export interface Opened extends ProjectFile {
  readonly name: string;
  readonly facts: Facts;
}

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
        opened.push(
          ...(await look(
            inside.filter((entry) => extensionOf(entry.name) !== '.zip'),
            false,
          )),
        );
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

/** Adds a file to the project, and returns its name there. It never replaces another. */
export function keep({ name, blob, own }: Opened, gesture: Gesture, exactName?: string): string {
  const free = exactName ?? freeName(baseName(name), project.peek().files.keys());
  const file = { blob, own: own && sameBaseName(free, name) };
  edit((now) => withKeys(withFiles(now, [[free, file]]), { classic: undefined }), gesture);
  return free;
}

/** Files that find one another by name cannot be renamed, so they may need a folder. Returns that. */
export function keepTogether(files: readonly Opened[], gesture: Gesture): string {
  const folder = freeFolder(
    files.map(({ name }) => baseName(name)),
    project.peek().files,
  );
  for (const file of files) keep(file, gesture, folder + baseName(file.name));
  return folder;
}

/** The name of the one picture that an atlas with its sheet, or numbered files, make. */
export function nameOfSet(files: readonly Opened[]): string | undefined {
  const atlas = files.find(({ facts }) => facts.kind === 'atlas');
  return atlas ? baseName(atlas.name) : patternOf(files.map(({ name }) => baseName(name)));
}

/** Gives each file the name of one that is wanted, and returns those that are left over. */
export function supply(wanted: readonly string[], files: readonly Opened[], gesture: Gesture): Opened[] {
  const left = [...files];
  for (const name of new Set(wanted)) {
    const exact = left.findIndex((file) => file.name === name);
    const index = exact < 0 ? left.findIndex((file) => sameBaseName(file.name, name)) : exact;
    if (index >= 0) keep(left.splice(index, 1)[0], gesture, name);
  }
  return left;
}

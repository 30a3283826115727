// A project as one file: a zip of its scene and all its art, which the command can render once it is unpacked.

import { fail } from '../../pixels/errors.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { type FileRef, renameFiles } from '../../scene/normalize.ts';
import { baseName } from '../../scene/output-name.ts';
import { SceneFiles } from '../../scene/scene-files.ts';
import { writeScene } from '../../scene/scene-text.ts';
import { type ExportChoices, writeEditorNote } from '../project/export-choices.ts';
import { folderOf, freeName, isReadByName } from '../project/file-names.ts';
import { embedded } from '../project/painting-file.ts';
import { type Files, nameOf, type Project, sceneFileName, sceneOf } from '../project/project.ts';
import { bytesOf, readerOf } from './files.ts';
import { zip } from './zip.ts';

const LEAVES_FOLDER = /^([/~]|[a-z]:)|\\|(^|\/)\.\.?\//i;

/** With no `.` or `..` in it, but those that lead out of its first folder. */
function tidied(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/).filter((each) => each !== '.')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else parts.push(part);
  }
  return parts.join('/');
}

/** The files that one file names, such as a map's tilesets, by the paths from its own folder at which it looks for them. */
async function filesNamedBy(file: FileRef, files: Files): Promise<Map<string, Uint8Array<ArrayBuffer>>> {
  const found = new Map<string, Uint8Array<ArrayBuffer>>();
  const name = baseName(file.name);
  const read = async (path: string): Promise<Uint8Array> => {
    const bytes = (await readerOf(files)(tidied(folderOf(file.name) + path))) as Uint8Array<ArrayBuffer>;
    found.set(tidied(path), bytes);
    return bytes;
  };
  // What is missing here is missing in the archive too.
  await new SceneFiles(read).assetsOf({ files: [{ ...file, name, hidden: false }] }).catch(() => {});
  return found;
}

/** A file from outside the scene's folder is moved into it. One that names others gets them where it looks for them. */
export async function projectFile(project: Project, exporting: ExportChoices): Promise<File> {
  const names = new Map<string, string>();
  const entries = new Map<string, BlobPart>();
  const inside = [...project.files.keys()].filter((name) => !LEAVES_FOLDER.test(name));
  for (const [name, { blob }] of project.files) {
    names.set(name, LEAVES_FOLDER.test(name) ? freeName(baseName(name), [...inside, ...names.values()]) : name);
    entries.set(names.get(name) as string, blob);
  }
  const nameOfFile = ({ name }: FileRef): string =>
    names.get(name) ?? (!isEmbedded(name) && LEAVES_FOLDER.test(name) ? baseName(name) : name);
  for (const file of sceneOf(project).files.filter(
    ({ name, kind }) => !isEmbedded(name) && (isReadByName(name) || kind === 'preset'),
  )) {
    const named = await filesNamedBy(file, project.files);
    let folder = folderOf(nameOfFile(file));
    while ([...named.keys()].some((path) => tidied(folder + path).startsWith('../'))) folder = `art/${folder}`;
    names.set(file.name, folder + baseName(file.name));
    for (const [path, bytes] of named)
      if (!LEAVES_FOLDER.test(tidied(folder + path))) entries.set(tidied(folder + path), bytes);
  }
  const text = writeEditorNote(exporting) + writeScene(renameFiles(sceneOf(project), nameOfFile), 'yaml');
  const files = [...entries].map(([name, content]) => new File([content], name));
  return zip(`${nameOf(project)}-project.zip`, [...files, new File([text], sceneFileName(project))]);
}

/** The user's own files stay as names. Any other goes inside, since the user has no copy of it. */
export async function sceneFile(project: Project, exporting: ExportChoices): Promise<File> {
  const inside = new Map<string, string>();
  for (const [name, { blob, own }] of project.files)
    if (!own && !isReadByName(name)) inside.set(name, embedded(await bytesOf(blob)));
  const scene = renameFiles(sceneOf(project), ({ name }) => inside.get(name) ?? name);
  const text = writeEditorNote(exporting) + writeScene(scene, 'yaml');
  if (text.length > LIMITS.textBytes) fail('the art is too large to go inside a scene file; save the project instead');
  return new File([text], sceneFileName(project));
}

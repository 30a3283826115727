// A project as one file: a zip of its scene and all its art, which the command can render once it is unpacked.

import { unzipSync, zipSync } from 'fflate';
import { toBase64 } from '../../formats/bytes.ts';
import { fail, inFile, messageOf } from '../../pixels/errors.ts';
import { checkFileSize, LIMITS } from '../../pixels/limits.ts';
import { isEmbedded } from '../../scene/asset.ts';
import { renameFiles } from '../../scene/normalize.ts';
import { baseName } from '../../scene/output-name.ts';
import { writeScene } from '../../scene/scene-text.ts';
import { freeName, isReadByName } from '../project/file-names.ts';
import { nameOf, type Project, sceneOf } from '../project/project.ts';
import { bytesOf } from './files.ts';

/** What an archiver adds beside the user's files. */
const CLUTTER = /(^|\/)(\.|__MACOSX\/|Thumbs\.db$)|\/$/;

const LEAVES_FOLDER = /^([/~]|[a-z]:)|\\|(^|\/)\.\.?\//i;

export async function zip(name: string, files: readonly File[]): Promise<File> {
  const entries = await Promise.all(files.map(async (file) => [file.name, await bytesOf(file)]));
  return new File([zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>], name);
}

export async function unzip(archive: File): Promise<File[]> {
  const bytes = await bytesOf(archive);
  let size = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    size += originalSize;
    checkFileSize(size);
    return !CLUTTER.test(name);
  };
  return inFile(archive.name, () => {
    try {
      const entries = Object.entries(unzipSync(bytes, { filter }));
      return entries.map(([name, content]) => new File([content as Uint8Array<ArrayBuffer>], name));
    } catch (error) {
      return fail(messageOf(error));
    }
  });
}

/** A file from outside the scene's folder is moved into it. */
export function projectFile(project: Project): Promise<File> {
  const names = new Map<string, string>();
  const inside = [...project.files.keys()].filter((name) => !LEAVES_FOLDER.test(name));
  const files = [...project.files].map(([name, { blob }]) => {
    const file = new File(
      [blob],
      LEAVES_FOLDER.test(name) ? freeName(baseName(name), [...inside, ...names.values()]) : name,
    );
    names.set(name, file.name);
    return file;
  });
  const scene = renameFiles(
    sceneOf(project),
    ({ name }) => names.get(name) ?? (!isEmbedded(name) && LEAVES_FOLDER.test(name) ? baseName(name) : name),
  );
  return zip(`${nameOf(project)}-project.zip`, [
    new File([writeScene(scene, 'yaml')], `${nameOf(project)}.yaml`),
    ...files,
  ]);
}

/** The user's own files stay as names. Any other goes inside, since the user has no copy of it. */
export async function sceneFile(project: Project): Promise<File> {
  const embedded = new Map<string, string>();
  for (const [name, { blob, own }] of project.files)
    if (!own && !isReadByName(name))
      embedded.set(name, `data:application/octet-stream;base64,${toBase64(await bytesOf(blob))}`);
  const scene = renameFiles(sceneOf(project), ({ name }) => embedded.get(name) ?? name);
  const text = writeScene(scene, 'yaml');
  if (text.length > LIMITS.textBytes) fail('the art is too large to go inside a scene file; save the project instead');
  return new File([text], `${nameOf(project)}.yaml`);
}

import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { ADD_ON_FOLDER } from '../engines/godot/tables.ts';
import { PICTURE_FILE } from '../formats/file-names.ts';
import { Inputs } from '../node/inputs.ts';
import type { Outputs } from '../node/outputs.ts';
import { isInside } from '../node/paths.ts';
import { fail, inFile } from '../pixels/errors.ts';
import { packageFile } from './package-file.ts';

/** Lists the digest of each file as it was installed, which tells a user's changes from an older version. */
const RECORD = 'installed.txt';

/** The folder of the Godot project that a file is in. */
export function projectOf(file: string): string | undefined {
  const folder = dirname(resolve(file));
  if (existsSync(join(folder, 'project.godot'))) return relative('', folder);
  return folder === resolve(file) ? undefined : projectOf(folder);
}

/** Git and Godot's editor change line ends and indentation by themselves. */
const digestOf = (text: string): string => createHash('sha256').update(text.replace(/\s+/g, ' ').trim()).digest('hex');

const textOf = (file: string): string | undefined =>
  existsSync(file) ? inFile(file, () => new Inputs().readText(file)) : undefined;

/**
 * Puts the add-on in a project, or brings it up to date, and says whether that changed anything. A file that the user
 * changed stays as it is, and is a fault only if ours has changed too. One that only an older version had is removed.
 */
export async function installAddOn(
  project: string,
  outputs: Pick<Outputs, 'makeFolder' | 'write' | 'remove'>,
  force = false,
): Promise<boolean> {
  const source = packageFile(`../${ADD_ON_FOLDER}`);
  const folder = join(project, ADD_ON_FOLDER);
  const installed = textOf(join(folder, RECORD)) ?? '';
  const names = readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(source, name)).isFile())
    .map((name) => name.replaceAll('\\', '/'))
    .sort();
  const lines: string[] = [];
  let changed = false;
  for (const name of names) {
    const target = join(folder, name);
    const ours = readFileSync(join(source, name), 'utf8');
    const theirs = textOf(target);
    const lineOf = (text: string): string => `${digestOf(text)} ${name}`;
    lines.push(lineOf(ours));
    if (theirs !== undefined) {
      if (lineOf(theirs) === lineOf(ours) || installed.includes(lineOf(ours))) continue;
      if (!force && !installed.includes(lineOf(theirs)))
        fail(
          `${target}: the add-on would replace this, and your changes be lost; move it away, or allow it with --force`,
        );
    }
    outputs.makeFolder(dirname(target));
    await outputs.write(target, [ours]);
    changed = true;
  }
  for (const [, digest, name] of installed.matchAll(/^(\w+) ((?:\w+\/)*\w+\.\w+)\r?$/gm)) {
    const theirs = names.includes(name) ? undefined : textOf(join(folder, name));
    if (theirs === undefined || digestOf(theirs) !== digest) continue;
    for (const file of [name, `${name}.uid`]) if (existsSync(join(folder, file))) outputs.remove(join(folder, file));
  }
  // Godot would find the package's own copy of the add-on there, and refuse each class as a duplicate.
  const packages = join(project, 'node_modules');
  if (existsSync(packages) && !existsSync(join(packages, '.gdignore')))
    await outputs.write(join(packages, '.gdignore'), []);
  if (!lines.every((line) => installed.includes(line)))
    await outputs.write(join(folder, RECORD), [`${lines.join('\n')}\n`]);
  return changed;
}

/** The MD5 of each of these files that is a picture in the project, by the path that Godot knows it by. */
export function sourcesIn(project: string, files: readonly string[]): Record<string, string> {
  const pictures = files.filter((file) => PICTURE_FILE.test(file) && isInside(resolve(project), resolve(file)));
  const pathOf = (file: string): string => `res://${relative(project, file).replaceAll(sep, '/')}`;
  return Object.fromEntries(
    pictures.map((file) => [pathOf(file), createHash('md5').update(readFileSync(file)).digest('hex')]),
  );
}

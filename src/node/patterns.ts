import { statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { DESCRIPTION, PICTURE_FILE } from '../formats/file-names.ts';

/** Godot keeps one of these beside each picture. */
const SIDECAR = /\.(import|uid)$/i;

/** Only the signs that every shell has are special, so that a folder may be named `art (old)`. */
const escaped = (pattern: string, special = /[()[\]{}!+@|]/g): string =>
  pattern.replaceAll('\\', '/').replace(special, '\\$&');

async function matches(glob: string): Promise<string[]> {
  const { globSync } = await import('tinyglobby');
  const ignore = glob.includes('node_modules') ? [] : ['**/node_modules/**'];
  return globSync(glob, {
    expandDirectories: false,
    caseSensitiveMatch: false,
    absolute: isAbsolute(glob),
    ignore,
  }).sort();
}

function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Whether a name is a folder, or has wildcards and is not the name of a file. */
const isPattern = (name: string): boolean => (kindOf(name) ? kindOf(name) === 'folder' : /[*?]/.test(name));

/**
 * The files that a name stands for: itself, the pictures in a folder and below it, or the matches of a pattern. A shell
 * finds those itself, but `cmd` and quotes leave it to us.
 */
export async function filesLike(name: string): Promise<string[]> {
  if (!isPattern(name)) return SIDECAR.test(name) && kindOf(name) ? [] : [name];
  if (kindOf(name) === 'folder') {
    const folder = escaped(name, /[()[\]{}!+@|*?]/g).replace(/\/+$/, '');
    return (await matches(`${folder}/**`)).filter((file) => PICTURE_FILE.test(file));
  }
  let files = await matches(escaped(name));
  if (files.length === 0 && /\{.*,.*\}/.test(name)) files = await matches(escaped(name, /[()[\]!+@|]/g));
  return name.endsWith('*') ? files.filter((file) => PICTURE_FILE.test(file) || DESCRIPTION.test(file)) : files;
}

/**
 * The files of several names, each once. A name that starts with `!` takes its files out again. `onNone` hears of a
 * pattern or a folder that has none.
 */
export async function allFilesLike(names: readonly string[], onNone: (problem: string) => never): Promise<string[]> {
  const all = new Map<string, string>();
  for (const name of names) {
    if (name.startsWith('!') && !kindOf(name)) {
      for (const file of await filesLike(name.slice(1))) all.delete(resolve(file));
      continue;
    }
    const files = await filesLike(name);
    if (files.length === 0 && isPattern(name))
      onNone(kindOf(name) ? `the folder ${name} has no pictures` : `no file matches ${name}`);
    for (const file of files) all.set(resolve(file), file);
  }
  return all.size ? [...all.values()] : onNone(`${names.join(', ')} leaves no picture`);
}

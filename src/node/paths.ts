// `path.resolve` and `path.join` cancel `folder/..` as text, which is wrong where the folder is a link.

import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { fail } from '../pixels/errors.ts';

/** The path of a name that starts from `folder`, left for the system to follow. */
export function within(folder: string, name: string): string {
  return isAbsolute(name) || folder === '.' ? name : `${folder}${sep}${name}`;
}

/** The absolute path, with the links in its folders followed as far as those exist. */
export function realPath(path: string): string {
  const folder = dirname(path);
  if (statSync(folder, { throwIfNoEntry: false })) return join(realpathSync.native(folder), basename(path));
  return folder === path ? path : join(realPath(folder), basename(path));
}

/** The file that writing to `path` would change or create, even through a link that leads nowhere yet. */
export function writtenFile(path: string): string {
  if (!statSync(dirname(path), { throwIfNoEntry: false })) fail(`the folder ${dirname(path)} does not exist`);
  if (statSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  const isLink = lstatSync(path, { throwIfNoEntry: false });
  return isLink ? writtenFile(within(dirname(path), readlinkSync(path))) : realPath(path);
}

/** Whether a path is the folder or below it. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

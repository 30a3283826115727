// A command may replace the file that `-o` spells out. It replaces any other only if we wrote that, or with `--force`.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isStamped } from '../formats/stamp.ts';
import { withSystem } from '../node/system-error.ts';
import { fail, inFile } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { extensionOf, type Numbering } from '../scene/output-name.ts';

/** Whether we wrote a file and nobody has changed it since, or it equals the `draft` that would replace it. */
export function isOurs(name: string, draft?: string): boolean {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > LIMITS.fileBytes) return false;
  const file = readFileSync(name);
  return isStamped(extensionOf(name), file) || (draft !== undefined && file.equals(readFileSync(draft)));
}

/** Refuses to replace somebody's file with one that `-o` does not spell out. */
export function checkOurs(name: string, draft?: string): void {
  inFile(name, () => {
    if (existsSync(name) && !withSystem(() => isOurs(name, draft)))
      fail(
        'the output would replace this file, which may be your own work; choose another name, or allow it with --force',
      );
  });
}

/** The files past a sequence's last frame that we wrote, and that would be taken for frames of it. */
export function leftovers({ nameOf, frameOf }: Numbering, frames: number): string[] {
  const first = nameOf(0);
  const folder = first.slice(0, -basename(first).length);
  return readdirSync(dirname(first))
    .map((file) => frameOf(folder + file) ?? -1)
    .filter((frame) => frame >= frames)
    .sort((a, b) => a - b)
    .map(nameOf)
    .filter((name) => inFile(name, () => withSystem(() => isOurs(name))));
}

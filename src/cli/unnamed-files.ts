// A command may replace the file that `-o` spells out. It replaces any other only if we wrote that, or with `--force`.

import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isStamped } from '../formats/stamp.ts';
import { withSystem } from '../node/system-error.ts';
import { fail, inFile } from '../pixels/errors.ts';
import { LIMITS } from '../pixels/limits.ts';
import { sheetPicture } from '../scene/exporters.ts';
import { extensionOf, type Numbering, withoutExtension } from '../scene/output-name.ts';

/** What a sheet's JSON says of itself, if it is one of ours. */
function ownMeta(name: string): { version?: unknown; image?: unknown } | undefined {
  try {
    const { meta } = JSON.parse(readFileSync(name, 'utf8'));
    return meta.app === 'emberglass' ? meta : undefined;
  } catch {
    return undefined;
  }
}

/** The sheets of version 1 have no stamps, so their JSON speaks for both files. */
function isInOldSheet(name: string): boolean {
  const json = `${withoutExtension(name)}.json`;
  const meta =
    [json, sheetPicture(json)].includes(name) && existsSync(json) && statSync(json).isFile() && ownMeta(json);
  return Boolean(meta && meta.version === '1' && meta.image === basename(sheetPicture(json)));
}

function isOurs(name: string, content?: Uint8Array): boolean {
  if (statSync(name).size > LIMITS.fileBytes) return false;
  const file = readFileSync(name);
  return (content && file.equals(content)) || isStamped(extensionOf(name), file) || isInOldSheet(name);
}

/** Refuses to replace somebody's file with one that `-o` does not spell out. It loses nothing if it holds `content`. */
export function checkOurs(name: string, content?: Uint8Array): void {
  inFile(name, () => {
    if (existsSync(name) && !withSystem(() => isOurs(name, content)))
      fail(
        'the output would replace this file, which may be your own work; choose another name, or allow it with --force',
      );
  });
}

/** The files of an older, longer sequence, which would be taken for frames of this one. */
export function staleFrames({ nameOf, frameOf }: Numbering, frames: number, force: boolean): string[] {
  const first = nameOf(0);
  const folder = first.slice(0, -basename(first).length);
  const stale = readdirSync(dirname(first))
    .map((file) => frameOf(folder + file) ?? -1)
    .filter((frame) => frame >= frames)
    .sort((a, b) => a - b)
    .map(nameOf);
  if (force || stale.length === 0) return stale;
  const [files, them] = stale.length > 1 ? [`${stale[0]} to ${stale.at(-1)}`, 'them'] : [stale[0], 'it'];
  return fail(`${files}: left from a longer sequence; choose another name, or let --force remove ${them}`);
}

// A command may replace the file that `-o` names. Any other file is safe from it, unless `--force` is given.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { realPath, within } from '../node/paths.ts';
import { fail } from '../pixels/errors.ts';
import { sheetPicture } from '../scene/exporters.ts';
import { extensionOf, type Numbering } from '../scene/output-name.ts';

const XML_ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Where each kind of sheet names its picture. */
const PICTURE_IN: Record<string, (text: string) => unknown> = {
  '.json': (text) => JSON.parse(text).meta.image,
  // Godot saves a path from the top of its project.
  '.tres': (text) =>
    JSON.parse(/^\[ext_resource .*?\bpath=("(\\.|[^"])*")/m.exec(text)?.[1] ?? '').replace(/^res:.*\//, ''),
  '.tsx': (text) =>
    /<image [^>]*?\bsource="([^"]*)"/
      .exec(text)?.[1]
      .replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) => XML_ENTITIES[name] ?? String.fromCodePoint(code)),
};

function namesItsPicture(name: string): boolean {
  try {
    const named = PICTURE_IN[extensionOf(name)](new TextDecoder().decode(readFileSync(name)));
    return typeof named === 'string' && realPath(within(dirname(name), named)) === realPath(sheetPicture(name));
  } catch {
    // A file that is missing, or is no sheet, owns no picture.
    return false;
  }
}

/** A sheet's picture may replace only the picture of the sheet that it replaces. */
export function checkSheetPicture(name: string): void {
  const picture = sheetPicture(name);
  if (existsSync(picture) && !namesItsPicture(name))
    fail(`${picture}: the sheet's picture would replace this file; choose another name, or allow it with --force`);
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

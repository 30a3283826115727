// `torch.json`, `torch.tres` and `torch.tsx` all describe `torch.png`, so writing one can break the others.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS } from '../pixels/limits.ts';
import { EXPORTERS } from '../scene/exporters.ts';
import { extensionOf, withoutExtension } from '../scene/output-name.ts';

function tileRectangles(text: string): number[][] {
  const [width, height, spacing, margin, columns] = ['tilewidth', 'tileheight', 'spacing', 'margin', 'columns'].map(
    (key) => Number(RegExp(`\\b${key}="(\\d+)"`).exec(text)?.[1] ?? 0),
  );
  return Array.from(text.matchAll(/\btileid="(\d+)"/g), ([, id]) => [
    margin + (Number(id) % columns) * (width + spacing),
    margin + Math.floor(Number(id) / columns) * (height + spacing),
    width,
    height,
  ]);
}

const RECTANGLE = /(?:"frame"\s*:\s*\{|region = Rect2\()\D*(\d+)\D+(\d+)\D+(\d+)\D+(\d+)/g;

/** Where a sheet's description has its frames, in a form that can be compared. */
function layoutOf(name: string, text: string): string {
  const rectangles =
    extensionOf(name) === '.tsx'
      ? tileRectangles(text)
      : Array.from(text.matchAll(RECTANGLE), (match) => match.slice(1));
  return [...new Set(rectangles.map(String))].sort().join(' ');
}

const textOf = (name: string): string => {
  const stats = statSync(name, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= LIMITS.atlasBytes ? readFileSync(name, 'utf8') : '';
};

/** The other sheets that use a picture, and would no longer fit it once `output` is written. `draftOf` finds the new files. */
export function brokenSheets(picture: string, output: string, draftOf: (name: string) => string): string[] {
  if (!existsSync(picture)) return [];
  const layout = output === picture ? undefined : layoutOf(output, textOf(draftOf(output)));
  const stem = withoutExtension(picture);
  const sheets = Object.keys(EXPORTERS).filter((extension) => EXPORTERS[extension]?.kind === 'sheet');
  const broken = sheets
    .filter((extension) => extension !== extensionOf(output))
    .map((extension) => stem + extension)
    .filter((name) => {
      const text = textOf(name);
      return text.includes(basename(picture)) && ![layout, ''].includes(layoutOf(name, text));
    });
  return broken.length && !readFileSync(picture).equals(readFileSync(draftOf(picture))) ? broken : [];
}

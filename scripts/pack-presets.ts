import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'yaml';
import { decode } from '../src/formats/decode.ts';
import type { Picture } from '../src/pixels/types.ts';

const filesEnding = (extension: string): string[] =>
  readdirSync('presets')
    .filter((name) => name.endsWith(extension))
    .sort();

function packed(name: string): object {
  const { width, height, palette, frames } = decode(readFileSync(`presets/${name}`)) as Picture;
  return { width, height, palette: [...palette], pixels: [...frames[0]] };
}

/** Puts `presets/` in a module, so that a built-in preset needs no file, no YAML and no decoder. */
export function packPresets(): void {
  const documents = filesEnding('.yaml').map((name) => [
    basename(name, '.yaml'),
    parse(readFileSync(`presets/${name}`, 'utf8'), { merge: true }),
  ]);
  const pictures = filesEnding('.png').map((name) => [name, packed(name)]);
  const picture = '{ width: number; height: number; palette: number[]; pixels: number[] }';
  writeFileSync(
    'src/scene/presets/built-in.generated.ts',
    `export const PRESET_DOCUMENTS: Record<string, unknown> = ${JSON.stringify(Object.fromEntries(documents))};
export const PRESET_PICTURES: Record<string, ${picture}> = ${JSON.stringify(Object.fromEntries(pictures))};
`,
  );
}

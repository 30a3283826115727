import { readFileSync, writeFileSync } from 'node:fs';
import { type Font, type PackedFont, packFont } from '../src/text/font.ts';
import { decodeFont } from '../src/text/font-file.ts';

function characters(...ranges: [number, number][]): string {
  return ranges
    .map(([from, to]) => String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, i) => from + i)))
    .join('');
}

const BASIC = `${characters([0x20, 0x7e])}–—‘’“”…•€™`;
const KERNED = characters([0x41, 0x5a], [0x61, 0x7a]);
const LATIN = `${characters([0xa1, 0x17f], [0x218, 0x21b])}ẞ‚„`;
const VIETNAMESE = `ƠơƯư${characters([0x1ea0, 0x1ef9])}`;
const CYRILLIC = `Ґґ${characters([0x400, 0x45f])}`;

/** The package splits a font into one file for each script. */
function load(name: string, weight: number, subsets: string[], units: number): Font {
  const parts = subsets.map((subset) =>
    decodeFont(readFileSync(`node_modules/@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff`), units),
  );
  return { ...parts[0], glyph: (character) => parts.map((part) => part.glyph(character)).find(Boolean) };
}

const NOTICE =
  '/*! Outlines from Kanit and Tiny5, under the SIL Open Font License 1.1. See THIRD-PARTY-NOTICES.txt in the emberglass package. */';

function writeModule(file: string, name: string, fonts: readonly PackedFont[]): void {
  const list = JSON.stringify(fonts.map((font) => JSON.stringify(font)));
  writeFileSync(`src/text/${file}.generated.ts`, `${NOTICE}\nexport const ${name}: readonly string[] = ${list};\n`);
}

/** Embeds the outlines of the two built-in fonts, so that text needs no font parser and no file. */
export function packFonts(): void {
  const display = load('kanit', 700, ['latin', 'latin-ext', 'vietnamese'], 400);
  const pixel = load('tiny5', 400, ['latin', 'latin-ext', 'cyrillic'], 16);
  writeModule('fonts', 'BASIC_LETTERS', [packFont(display, BASIC, KERNED), packFont(pixel, BASIC, '')]);
  writeModule('letters', 'MORE_LETTERS', [
    packFont(display, LATIN + VIETNAMESE, ''),
    packFont(pixel, LATIN + CYRILLIC, ''),
  ]);
}

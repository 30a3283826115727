import { readFileSync, writeFileSync } from 'node:fs';
import { type Font, packFont } from '../src/text/font.ts';
import { decodeFont } from '../src/text/font-file.ts';

function characters(...ranges: [number, number][]): string {
  return ranges
    .map(([from, to]) => String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, i) => from + i)))
    .join('');
}

const ASCII = characters([0x20, 0x7e]);
const LATIN = `${ASCII}${characters([0xa1, 0x17f], [0x218, 0x21b])}ẞ–—‘’‚“”„…•€™`;
const VIETNAMESE = `ƠơƯư${characters([0x1ea0, 0x1ef9])}`;
const CYRILLIC = `Ґґ${characters([0x400, 0x45f])}`;

/** The package splits a font into one file for each script. */
function load(name: string, weight: number, subsets: string[], units: number): Font {
  const parts = subsets.map((subset) =>
    decodeFont(readFileSync(`node_modules/@fontsource/${name}/files/${name}-${subset}-${weight}-normal.woff`), units),
  );
  return { ...parts[0], glyph: (character) => parts.map((part) => part.glyph(character)).find(Boolean) };
}

/** Embeds the outlines of the two built-in fonts, so that text needs no font parser and no file. */
export function packFonts(): void {
  const display = packFont(
    load('kanit', 700, ['latin', 'latin-ext', 'vietnamese'], 400),
    LATIN + VIETNAMESE,
    characters([0x41, 0x5a], [0x61, 0x7a]),
  );
  const pixel = packFont(load('tiny5', 400, ['latin', 'latin-ext', 'cyrillic'], 16), LATIN + CYRILLIC, '');
  const lines = Object.entries({ DISPLAY_FONT: display, PIXEL_FONT: pixel }).map(
    ([name, font]) => `export const ${name}: string = ${JSON.stringify(JSON.stringify(font))};\n`,
  );
  const notice =
    '/*! Outlines from Kanit and Tiny5, under the SIL Open Font License 1.1. See THIRD-PARTY-NOTICES.txt in the emberglass package. */\n';
  writeFileSync('src/text/fonts.generated.ts', notice + lines.join(''));
}

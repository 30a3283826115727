import type { Font } from 'opentype.js/dist/opentype.mjs';

/** What the library's types leave out. */
interface Positioned {
  readonly kerningPairs: Record<string, number>;
  readonly position: {
    getKerningTables(script: string): unknown[] | undefined;
    getKerningValue(lookups: unknown[], left: number, right: number): number;
  };
}

function scriptOf(pair: string): string {
  if (/\p{Script=Cyrillic}/u.test(pair)) return 'cyrl';
  return /\p{Script=Greek}/u.test(pair) ? 'grek' : 'latn';
}

/** A pair's kerning in the font's units. The library asks only the default script, for which many fonts have none. */
export function kerningOf(font: Font, left: string, right: string): number {
  const { position, kerningPairs } = font as unknown as Positioned;
  const [first, second] = [left, right].map((character) => font.charToGlyphIndex(character));
  const lookups = [scriptOf(left + right), 'DFLT', 'latn']
    .map((script) => position.getKerningTables(script))
    .find((found) => found?.length);
  if (!lookups) return kerningPairs[`${first},${second}`] ?? 0;
  return lookups.reduce((total: number, lookup) => total + position.getKerningValue([lookup], first, second), 0);
}

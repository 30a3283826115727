import { fail } from '../pixels/errors.ts';
import { Late } from '../pixels/late.ts';
import type { Font } from './font.ts';
import { flatten, gridOf, MOST_CELLS_AN_EM, type Outline } from './outline.ts';

export interface Letter {
  readonly advance: number;
  readonly outline: Outline;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

/** The letters of one text in one font, in outline units. */
export interface Typeface {
  readonly font: Font;
  readonly letters: ReadonlyMap<string, Letter>;
  /** Units to a pixel at a pixel font's own size, or 0 for a font that scales freely. */
  readonly grid: number;
  /** The smallest size, in pixels to an em, at which it can be read. */
  readonly smallest: number;
}

export const BUILT_IN_FONTS = new Late<() => Font[]>('the built-in font');

/** Unhinted outlines fall apart below these sizes. The built-in pixel font takes over from the first. */
const SMALLEST_BUILT_IN = 13;
const SMALLEST_OUTLINE = 6;

/** Composed accents, plain spaces and line feeds, and nothing invisible. */
export function cleanText(text: string): string {
  return text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[^\S\n]/g, ' ')
    .trim();
}

function describe(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
  return `${JSON.stringify(character)} (U+${code})`;
}

function measure(font: Font, characters: readonly string[], smallest: number): Typeface {
  const glyphs = characters.map((character) => font.glyph(character) ?? { advance: font.units / 4, path: '' });
  const letters = glyphs.map(({ advance, path }, index): [string, Letter] => {
    const outline = flatten(path);
    const reach = (axis: number, pick: (p: number, q: number) => number): number =>
      outline.flat().reduce((far, point) => pick(far, point[axis]), 0);
    const [left, right, bottom, top] = [reach(0, Math.min), reach(0, Math.max), reach(1, Math.min), reach(1, Math.max)];
    return [characters[index], { advance, outline, left, right, top, bottom }];
  });
  // A round letter is asked too, or "HELL" would pass for a pixel font.
  const grid = gridOf([...glyphs.map(({ path }) => path), font.glyph('S')?.path ?? '']);
  const isPixelFont = grid > 1 && font.units / grid <= MOST_CELLS_AN_EM;
  return {
    font,
    letters: new Map(letters),
    grid: isPixelFont ? grid : 0,
    smallest: isPixelFont ? font.units / grid : smallest,
  };
}

/** The faces that can set `text`, best first. */
export function typefacesFor(text: string, own?: Font): Typeface[] {
  const characters = [...new Set(`${text} `)].filter((character) => character !== '\n');
  const lacking = (own ? [own] : BUILT_IN_FONTS.get()()).map((font) => ({
    font,
    missing: characters.filter((character) => character !== ' ' && !font.glyph(character)),
  }));
  const able = lacking.filter(({ missing }) => missing.length === 0);
  if (able.length === 0) {
    const { missing } = lacking.reduce((p, q) => (q.missing.length < p.missing.length ? q : p));
    const names = missing.slice(0, 5).map(describe).join(', ');
    fail(own ? `the font has no ${names}` : `the built-in font has no ${names}; give a font that does`);
  }
  return able.map(({ font }) => measure(font, characters, own ? SMALLEST_OUTLINE : SMALLEST_BUILT_IN));
}

import { type Font, unpackFont } from './font.ts';
import { BASIC_LETTERS } from './fonts.generated.ts';
import { MORE_LETTERS } from './more-letters.ts';

function builtInFont(index: number): Font {
  const basic = unpackFont(JSON.parse(BASIC_LETTERS[index]));
  let more: { readonly packed: string; readonly font: Font } | undefined;
  const otherGlyph: Font['glyph'] = (character) => {
    // The component's script replaces them, once it has fetched their outlines.
    const packed = MORE_LETTERS[index];
    if (more?.packed !== packed) more = { packed, font: unpackFont(JSON.parse(packed)) };
    return more.font.glyph(character);
  };
  return { ...basic, glyph: (character) => basic.glyph(character) ?? otherGlyph(character) };
}

let fonts: Font[] | undefined;

/** The display font, and the pixel font for small sizes. */
export function builtInFonts(): Font[] {
  fonts ??= BASIC_LETTERS.map((_, index) => builtInFont(index));
  return fonts;
}

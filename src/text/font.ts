export interface Glyph {
  readonly advance: number;
  /** As in SVG, with the commands M, L, Q and C, each point relative to the one before it, and y upward. */
  readonly path: string;
}

export interface Font {
  /** Outline units to an em. */
  readonly units: number;
  glyph(character: string): Glyph | undefined;
  kerning(left: string, right: string): number;
}

/** Some characters of a font, as plain data. */
export interface PackedFont {
  readonly units: number;
  readonly glyphs: Record<string, [advance: number, path: string]>;
  readonly kerning: Record<string, number>;
}

export function packFont(font: Font, characters: string, kerned = characters): PackedFont {
  const packed: PackedFont = { units: font.units, glyphs: {}, kerning: {} };
  for (const character of characters) {
    const glyph = font.glyph(character);
    if (glyph) packed.glyphs[character] = [glyph.advance, glyph.path];
  }
  const distinct = new Set(kerned);
  for (const left of distinct) {
    for (const right of distinct) {
      const amount = font.kerning(left, right);
      if (amount) packed.kerning[left + right] = amount;
    }
  }
  return packed;
}

export function unpackFont({ units, glyphs, kerning }: PackedFont): Font {
  return {
    units,
    glyph: (character) => glyphs[character] && { advance: glyphs[character][0], path: glyphs[character][1] },
    kerning: (left, right) => kerning[left + right] ?? 0,
  };
}

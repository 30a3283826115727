// A variable font's own default is often its thinnest. This gives the instance that a browser picks.

import type { Font, Glyph, PathCommand } from 'opentype.js/dist/opentype.mjs';
import { clamp } from '../pixels/math.ts';
import type { Position } from '../pixels/types.ts';

const REGULAR: Readonly<Record<string, number | undefined>> = { wght: 400, wdth: 100, slnt: 0, ital: 0 };

export interface Shape {
  readonly advance: number;
  readonly commands: readonly PathCommand[];
}

type Coordinates = Record<string, number>;
type Part = Record<'glyphIndex' | 'xScale' | 'scale01' | 'scale10' | 'yScale' | 'dx' | 'dy', number>;

/** What the library's types leave out. */
interface VariableFont {
  readonly glyphs: Font['glyphs'];
  readonly tables: {
    fvar: { axes: { tag: string; minValue: number; defaultValue: number; maxValue: number }[] };
    gvar?: { glyphVariations: unknown[] };
  };
  readonly variation: {
    getTransform(glyph: Glyph, at: Coordinates): Glyph;
    process: { applyTupleVariationStore(changes: unknown, points: Position[], at: Coordinates): Position[] };
  };
}

function placed(command: PathCommand, part: Part, offset: Position): PathCommand {
  const move = (x: number, y: number, suffix = ''): Record<string, number> => ({
    [`x${suffix}`]: part.xScale * x + part.scale10 * y + offset.x,
    [`y${suffix}`]: part.scale01 * x + part.yScale * y + offset.y,
  });
  if (command.type === 'Z') return command;
  return { ...command, ...move(command.x, command.y), ...(command.type === 'Q' && move(command.x1, command.y1, '1')) };
}

/** The library leaves the parts of a glyph, such as a colon's dots, where the default has them. So they move here. */
function varied(font: VariableFont, glyph: Glyph & { components?: Part[] }, at: Coordinates): Shape {
  const { advanceWidth: advance = 0, path } = font.variation.getTransform(glyph, at);
  const parts = glyph.components;
  if (!parts) return { advance, commands: path.commands };
  const changes = font.tables.gvar?.glyphVariations[glyph.index];
  const corners = parts.map(({ dx, dy }) => ({ x: dx, y: dy, lastPointOfContour: true }));
  const offsets = changes ? font.variation.process.applyTupleVariationStore(changes, corners, at) : corners;
  const commands = parts.flatMap((part, index) =>
    varied(font, font.glyphs.get(part.glyphIndex), at).commands.map((command) => placed(command, part, offsets[index])),
  );
  return { advance, commands };
}

export function regularShape(font: Font, character: string): Shape | undefined {
  if (!font.charToGlyphIndex(character)) return undefined;
  const glyph = font.charToGlyph(character);
  const variable = font as unknown as VariableFont;
  if (!variable.variation) return { advance: glyph.advanceWidth ?? 0, commands: glyph.path.commands };
  const coordinates = variable.tables.fvar.axes.map(({ tag, minValue, defaultValue, maxValue }) => [
    tag,
    clamp(REGULAR[tag] ?? defaultValue, minValue, maxValue),
  ]);
  return varied(variable, glyph, Object.fromEntries(coordinates));
}

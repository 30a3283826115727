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
type VariableGlyph = Glyph & { readonly components?: readonly Part[]; readonly points: readonly Position[] };

interface VariableFont {
  readonly glyphs: Font['glyphs'];
  readonly tables: { fvar: { axes: { tag: string; minValue: number; defaultValue: number; maxValue: number }[] } };
  readonly variation?: { getTransform(glyph: Glyph, at: Coordinates): VariableGlyph };
}

function placed(command: PathCommand, part: Part, offset: Position): PathCommand {
  const move = (x: number, y: number, suffix = ''): Record<string, number> => ({
    [`x${suffix}`]: part.xScale * x + part.scale10 * y + offset.x,
    [`y${suffix}`]: part.scale01 * x + part.yScale * y + offset.y,
  });
  if (command.type === 'Z') return command;
  return { ...command, ...move(command.x, command.y), ...(command.type === 'Q' && move(command.x1, command.y1, '1')) };
}

/**
 * The library misplaces the parts of a glyph, such as a colon's dots. The format varies each part's offset as one point,
 * so the library is given those as the glyph's points, and the parts are placed here.
 */
function varied(font: Required<VariableFont>, glyph: Glyph, at: Coordinates): Shape {
  // The parts are known only once the path has been read.
  const parts = glyph.path && (glyph as VariableGlyph).components;
  const corners = parts?.map(({ dx, dy }) => ({ x: dx, y: dy, onCurve: true, lastPointOfContour: true }));
  if (corners) Object.assign(glyph, { points: corners, isComposite: false });
  const { advanceWidth: advance = 0, path, points } = font.variation.getTransform(glyph, at);
  const commands = parts?.flatMap((part, index) =>
    varied(font, font.glyphs.get(part.glyphIndex), at).commands.map((command) => placed(command, part, points[index])),
  );
  return { advance, commands: commands ?? path.commands };
}

export function regularShape(font: Font, character: string): Shape | undefined {
  if (!font.charToGlyphIndex(character)) return undefined;
  const glyph = font.charToGlyph(character);
  const { glyphs, tables, variation } = font as unknown as VariableFont;
  if (!variation) return { advance: glyph.advanceWidth ?? 0, commands: glyph.path.commands };
  const coordinates = tables.fvar.axes.map(({ tag, minValue, defaultValue, maxValue }) => [
    tag,
    clamp(REGULAR[tag] ?? defaultValue, minValue, maxValue),
  ]);
  return varied({ glyphs, tables, variation }, glyph, Object.fromEntries(coordinates));
}

import { type Glyph, parse } from 'opentype.js/dist/opentype.mjs';
import { fail } from '../pixels/errors.ts';
import type { Font } from './font.ts';

const DAMAGED = 'not a TTF, OTF or WOFF font, or a damaged one';

/** The library reads lazily, so any call can meet the damage. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    return fail(DAMAGED);
  }
}

function pathOf(glyph: Glyph, scale: number): string {
  let [lastX, lastY] = [0, 0];
  const step = (x: number, y: number): string => {
    const [fromX, fromY] = [lastX, lastY];
    [lastX, lastY] = [Math.round(x * scale), Math.round(y * scale)];
    return `${lastX - fromX} ${lastY - fromY}`;
  };
  return glyph.path.commands
    .map((command) => {
      if (command.type === 'Z') return '';
      const points: string[] = [];
      if (command.type === 'Q' || command.type === 'C') points.push(step(command.x1, command.y1));
      if (command.type === 'C') points.push(step(command.x2, command.y2));
      const written = command.type + [...points, step(command.x, command.y)].join(' ');
      return written === 'L0 0' ? '' : written;
    })
    .join('');
}

/** Reads a TTF, OTF or WOFF file. `units` trades the outlines' precision for size. */
export function decodeFont(bytes: Uint8Array, units?: number): Font {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === 'wOF2')
    fail('WOFF2 is not supported; use the TTF, OTF or WOFF file');
  const font = orDamaged(() => parse(new Uint8Array(bytes).buffer));
  if (!(font.unitsPerEm > 0)) fail(DAMAGED);
  const scale = (units ?? font.unitsPerEm) / font.unitsPerEm;
  return {
    units: units ?? font.unitsPerEm,
    glyph: (character) =>
      orDamaged(() => {
        if (!font.charToGlyphIndex(character)) return undefined;
        const glyph = font.charToGlyph(character);
        return { advance: Math.round((glyph.advanceWidth ?? 0) * scale), path: pathOf(glyph, scale) };
      }),
    kerning: (left, right) =>
      orDamaged(() => Math.round(font.getKerningValue(font.charToGlyph(left), font.charToGlyph(right)) * scale)),
  };
}

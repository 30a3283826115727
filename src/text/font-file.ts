import { type PathCommand, parse } from 'opentype.js/dist/opentype.mjs';
import { fail } from '../pixels/errors.ts';
import { fileBytes } from '../pixels/file-bytes.ts';
import { refusal, signedFormat } from '../pixels/unread-formats.ts';
import type { Font } from './font.ts';
import { kerningOf } from './kerning.ts';
import { findCell } from './pixel-grid.ts';
import { regularShape } from './regular.ts';

const DAMAGED = 'not a TTF, OTF or WOFF font, or a damaged one';
const UNUSED_TABLES = ['gasp', 'GSUB', 'GDEF', 'COLR', 'CPAL', 'SVG ', 'STAT', 'cvar', 'meta'];
/** Letters that are round or slanted in any but a pixel font. */
const TELLING_LETTERS = 'SAMORaegks0258';

/** The library reads lazily, so any call can meet the damage. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch {
    return fail(DAMAGED);
  }
}

/** A copy in which those tables have no name, so that the library neither fails nor complains over them. */
function withoutUnusedTables(bytes: Uint8Array): ArrayBuffer {
  const copy = bytes.slice();
  const tagAt = (at: number): string => String.fromCharCode(...copy.subarray(at, at + 4));
  const [countAt, first, step] = tagAt(0) === 'wOFF' ? [12, 44, 20] : [4, 12, 16];
  const end = first + step * new DataView(copy.buffer).getUint16(countAt);
  for (let at = first; at < end; at += step) if (UNUSED_TABLES.includes(tagAt(at))) copy.fill(0, at, at + 4);
  return copy.buffer;
}

function pathOf(commands: readonly PathCommand[], convert: (value: number) => number): string {
  let [lastX, lastY] = [0, 0];
  const step = (x: number, y: number): string => {
    const [fromX, fromY] = [lastX, lastY];
    [lastX, lastY] = [convert(x), convert(y)];
    return `${lastX - fromX} ${lastY - fromY}`;
  };
  return commands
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

/** Reads a TTF, OTF or WOFF file. `wantedUnits` trades the outlines' precision for size. */
export function decodeFont(file: Uint8Array | ArrayBuffer, wantedUnits?: number): Font {
  const bytes = fileBytes(file);
  if (signedFormat(bytes)) fail(refusal(bytes, DAMAGED, 'TTF, OTF and WOFF'));
  const font = orDamaged(() => parse(withoutUnusedTables(bytes)));
  const { unitsPerEm } = font;
  if (!(unitsPerEm > 0)) fail(DAMAGED);
  const sample = orDamaged(() => [...TELLING_LETTERS].flatMap((letter) => regularShape(font, letter)?.commands ?? []));
  const cell = wantedUnits ? undefined : findCell(sample, unitsPerEm);
  // A pixel font's cell becomes a whole number of units.
  const units = wantedUnits ?? (cell ? Math.round((unitsPerEm * Math.round(cell)) / cell) : unitsPerEm);
  const convert = (value: number): number =>
    Number.isFinite(value)
      ? Math.round((cell ? Math.round(value / cell) * cell : value) * (units / unitsPerEm))
      : fail(DAMAGED);
  const kerned = new Map<string, number>();
  return {
    units,
    glyph: (character) =>
      orDamaged(() => {
        const shape = regularShape(font, character);
        return shape && { advance: convert(shape.advance), path: pathOf(shape.commands, convert) };
      }),
    kerning(left, right) {
      const amount = kerned.get(left + right) ?? orDamaged(() => convert(kerningOf(font, left, right)));
      kerned.set(left + right, amount);
      return amount;
    },
  };
}

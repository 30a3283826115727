import { fail, quote } from '../pixels/errors.ts';
import { alpha, channels, fromHex, rgba, toHex, withAlpha } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';

interface Line {
  readonly number: number;
  readonly text: string;
}

const HEX_COLOR = /^(?:#|0x)?([0-9a-f]{2})?([0-9a-f]{6})(?:$|[\s,;])/i;
const DOS_END = '\x1a';
const COMMENT = /^(#|;|\/\/)/;

function badLine({ number, text }: Line, form: string): never {
  return fail(`line ${number}: expected ${form}, not ${quote(text)}`);
}

function decimalColor(line: Line, withOpacity: boolean): Color {
  const found = /^(\d+)\s+(\d+)\s+(\d+)(?:\s+(\d+))?(?:$|[\s#;])/.exec(line.text);
  const [r, g, b, a] = found ? [found[1], found[2], found[3], (withOpacity && found[4]) || 255].map(Number) : [256];
  return Math.max(r, g, b, a) <= 255 ? rgba(r, g, b, a) : badLine(line, 'red, green and blue from 0 to 255');
}

function readGimp(lines: readonly Line[]): Color[] {
  // Aseprite adds a fourth column, and says so. In any other file a fourth number is the color's name.
  const withOpacity = lines.some(({ text }) => /^channels\s*:\s*rgba/i.test(text));
  return lines
    .filter(({ text }) => !/^(name|columns|channels)\s*:/i.test(text))
    .map((line) => decimalColor(line, withOpacity));
}

function readJasc([, count, ...entries]: readonly Line[]): Color[] {
  if (!count) fail('the file is truncated');
  const declared = /^\d+(?=$|\s*[#;])/.exec(count.text)?.[0] ?? badLine(count, 'the number of colors');
  const colors = entries.map((line) => decimalColor(line, true));
  return colors.length === Number(declared)
    ? colors
    : fail(`it declares ${declared} colors but lists ${colors.length}`);
}

/** `.hex` has `rrggbb` a line, and Paint.NET `aarrggbb`. */
function hexColor(line: Line): Color {
  const [matched, opacity, digits] = HEX_COLOR.exec(line.text) ?? badLine(line, 'a color such as ff8800');
  const rest = line.text.slice(matched.length).replace(/^[\s,;]+/, '');
  if (HEX_COLOR.test(rest) && !matched.endsWith(';')) badLine(line, 'one color on a line');
  // Eight digits and more text are the start of a log's line, with its date.
  if (/^\d{8}[\s,]/.test(line.text) && /^\s*[^\s;#/]/.test(line.text.slice(9)))
    badLine(line, 'a color alone, or with a comment');
  if (opacity && matched.startsWith('#'))
    badLine(line, 'rrggbb or aarrggbb (with a # the alpha could be at either end)');
  return withAlpha(fromHex(digits), opacity ? Number.parseInt(opacity, 16) : 255);
}

/** GIMP, JASC, `.hex` and Paint.NET palettes. Returns nothing if the text is none of them. */
export function parsePaletteText(text: string): Color[] | undefined {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ number: index + 1, text: line.replace(DOS_END, '').trim() }));
  const [first, ...rest] = lines.filter((line) => line.text && !COMMENT.test(line.text));
  if (/^GIMP\s+Palette/i.test(first?.text)) return readGimp(rest);
  if (/^JASC-PAL/i.test(first?.text)) return readJasc(rest);
  const entries = lines.filter(
    (line) => line.text && (HEX_COLOR.test(line.text) || !COMMENT.test(line.text) || /^#[0-9a-f]+$/i.test(line.text)),
  );
  return entries.some((line) => HEX_COLOR.test(line.text)) ? entries.map(hexColor) : undefined;
}

export function writeGimp(palette: Palette, name = 'Emberglass'): string {
  const withOpacity = palette.some((color) => alpha(color) % 255);
  const rows = Array.from(palette, (color) => {
    const values = [...channels(color), ...(withOpacity ? [alpha(color)] : [])];
    return `${values.map((value) => String(value).padStart(3)).join(' ')}\t${toHex(color)}\n`;
  });
  // Krita needs the name, on the second line.
  const title = name.replace(/[\p{Cc}\s]+/gu, ' ').trim() || 'Untitled';
  return `GIMP Palette\nName: ${title}\n${withOpacity ? 'Channels: RGBA\n' : ''}#\n${rows.join('')}`;
}

export function writeJasc(palette: Palette): string {
  return ['JASC-PAL', '0100', palette.length, ...Array.from(palette, (color) => channels(color).join(' ')), ''].join(
    '\r\n',
  );
}

export function writeHex(palette: Palette): string {
  return Array.from(palette, (color) => `${toHex(color)}\n`).join('');
}

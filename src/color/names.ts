import { fromHex, rgba, widenSixBits } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';

export const hexList = (list: string): Color[] => list.split(' ').map(fromHex);

const CGA =
  '000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff ff5555 ff55ff ffff55 ffffff';

/** Mode 13h as the BIOS sets it: the CGA's 16, a gray ramp, nine wheels of 24 hues, and black. */
function vga(): Color[] {
  const color = (r: number, g: number, b: number): Color => rgba(widenSixBits(r), widenSixBits(g), widenSixBits(b));
  const grays = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63].map((v) => color(v, v, v));
  const wheels = [
    [0, 16, 31, 47, 63],
    [31, 39, 47, 55, 63],
    [45, 49, 54, 58, 63],
    [0, 7, 14, 21, 28],
    [14, 17, 21, 24, 28],
    [20, 22, 24, 26, 28],
    [0, 4, 8, 12, 16],
    [8, 10, 12, 14, 16],
    [11, 12, 13, 15, 16],
  ].flatMap((steps) => {
    const level = (hue: number): number => steps[Math.max(0, Math.min(4, hue % 24, 16 - (hue % 24)))];
    return Array.from({ length: 24 }, (_, hue) => color(level(hue), level(hue + 16), level(hue + 8)));
  });
  return [...hexList(CGA), ...grays, ...wheels, ...Array<Color>(8).fill(color(0, 0, 0))];
}

/** All 64 colors that the EGA can show, in the order of its rgbRGB bits. */
function ega64(): Color[] {
  const level = (bits: number): number => (bits & 1) * 0xaa + ((bits >> 3) & 1) * 0x55;
  return Array.from({ length: 64 }, (_, bits) => rgba(level(bits >> 2), level(bits >> 1), level(bits)));
}

const PALETTES: Record<string, () => Color[]> = {
  'pico-8': () =>
    hexList(
      '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8 ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa',
    ),
  db16: () =>
    hexList(
      '140c1c 442434 30346d 4e4a4e 854c30 346524 d04648 757161 597dce d27d2c 8595a1 6daa2c d2aa99 6dc2ca dad45e deeed6',
    ),
  db32: () => [
    ...hexList(
      '000000 222034 45283c 663931 8f563b df7126 d9a066 eec39a fbf236 99e550 6abe30 37946e 4b692f 524b24 323c39 3f3f74',
    ),
    ...hexList(
      '306082 5b6ee1 639bff 5fcde4 cbdbfc ffffff 9badb7 847e87 696a6a 595652 76428a ac3232 d95763 d77bba 8f974a 8a6f30',
    ),
  ],
  'game-boy': () => hexList('0f380f 306230 8bac0f 9bbc0f'),
  cga: () => hexList(CGA),
  'cga-4': () => hexList('000000 55ffff ff55ff ffffff'),
  ega: () => hexList(CGA),
  'ega-64': ega64,
  vga,
};

export const PALETTE_NAMES = Object.keys(PALETTES);

/** Letter case, spaces and hyphens do not matter. */
export function namedPalette(name: string): Palette | undefined {
  const bare = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, '');
  const known = PALETTE_NAMES.find((candidate) => bare(candidate) === bare(name));
  return known ? Uint32Array.from(PALETTES[known]()) : undefined;
}

const COLORS = new Map(
  Object.entries({
    black: '000000',
    white: 'ffffff',
    gray: '808080',
    silver: 'c0c0c0',
    red: 'ff0000',
    maroon: '800000',
    orange: 'ffa500',
    gold: 'ffd700',
    yellow: 'ffff00',
    lime: '00ff00',
    green: '008000',
    teal: '008080',
    cyan: '00ffff',
    blue: '0000ff',
    navy: '000080',
    purple: '800080',
    magenta: 'ff00ff',
    pink: 'ffc0cb',
    brown: 'a52a2a',
  }),
);

/** `#rrggbb`, `#rgb`, either without the `#`, or one of the common CSS names. */
export function parseColor(text: string): Color | undefined {
  const written = text.trim().toLowerCase();
  const digits = COLORS.get(written) ?? /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(written)?.[1];
  return digits ? fromHex(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits) : undefined;
}

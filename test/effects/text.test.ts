import { readFileSync } from 'node:fs';
import opentype from 'opentype.js';
import { expect, it } from 'vitest';
import { animate, decodeFont, fire, text } from '../../src/index.ts';
import { drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { provideAllCode } from '../../src/scene/all-code.ts';
import { typeset } from '../../src/text/typeset.ts';
import { describeWith, SYSTEM_FONT } from '../support/needs.ts';
import { sha256 } from '../support/pictures.ts';

provideAllCode();

const set = (words, { width = 999, height = 999, ...options } = {}) =>
  typeset(words, { size: 32, room: () => ({ width, height }), ...options });

it.each([8, 32])('gives every accented Latin letter a shape of its own at %i pixels', (size) => {
  const letters = [...'ZŻŹoóöőlłcćčçEÉÈĘeéêtțßñåøğı'];
  expect(new Set(letters.map((letter) => sha256(set(`H${letter}`, { size }).ink.data))).size).toBe(letters.length);
  expect(
    set(String.fromCodePoint(...Array.from({ length: 0xc0 }, (_, i) => 0xc0 + i)), { size }).ink.width,
  ).toBeGreaterThan(100);
});

it('reads decomposed accents, CRLF and tabs as their plain forms', () => {
  expect(set('E\u0301te\u0301\r\na\tb\n')).toEqual(set('Été\na b'));
});

it('names a character that the font lacks', () => {
  expect(() => animate(null, [fire({ text: 'Hot 火' })])).toThrow(/text: .*"火" \(U\+706B\)/);
  expect(() => animate(null, [fire({ text: ' ' })])).toThrow(/no text/);
});

it('wraps before it shrinks, shrinks before it breaks a word, and refuses what cannot fit', () => {
  const whole = set('GAME OVER');
  expect(set('GAME OVER', { width: 120 })).toMatchObject({
    size: whole.size,
    lines: [expect.anything(), expect.anything()],
  });
  const shrunk = set('GAME OVER', { width: 120, height: 20 });
  expect(shrunk.lines).toHaveLength(1);
  expect(shrunk.ink.width).toBeLessThanOrEqual(120);
  expect(shrunk.size).toBeLessThan(whole.size);
  expect(set('EMBERGLASS', { width: 24 }).lines.length).toBeGreaterThan(1);
  expect(() => set('EMBERGLASS', { width: 24, height: 6 })).toThrow(/does not fit/);
});

it.each([
  [64, 32],
  [320, 40],
  [90, 200],
])('stays clear of the edges of %ix%i', (width, height) => {
  const ink = boundsOf(drawFrame(animate(null, [text({ text: 'The quick brown fox' })], { size: [width, height] }), 0));
  expect(Math.min(ink.x, ink.y, width - ink.x - ink.width, height - ink.y - ink.height)).toBeGreaterThan(0);
});

it('takes a WOFF, and keeps a pixel font on its grid', () => {
  const font = decodeFont(readFileSync('node_modules/@fontsource/tiny5/files/tiny5-latin-400-normal.woff'));
  const [small, large] = [8, 30].map((size) => set('Hi', { font, size }).ink);
  expect([large.width, large.height]).toEqual([small.width * 3, small.height * 3]);
  expect(() => set('Ж', { font })).toThrow(/the font has no "Ж"/);
});

it('takes an OTF, and refuses what is no font', () => {
  const path = new opentype.Path();
  path.moveTo(0, 0);
  path.curveTo(0, 900, 700, 900, 700, 0);
  const glyphs = [
    new opentype.Glyph({ name: '.notdef', advanceWidth: 1, path: new opentype.Path() }),
    new opentype.Glyph({ name: 'A', unicode: 65, advanceWidth: 800, path }),
  ];
  const file = new opentype.Font({
    familyName: 'Dome',
    styleName: 'Plain',
    unitsPerEm: 1000,
    ascender: 800,
    descender: -200,
    glyphs,
  }).toArrayBuffer();
  const { ink } = set('A', { font: decodeFont(new Uint8Array(file)), size: 100 });
  expect([ink.width, ink.data[0], ink.data.at(-35)]).toEqual([70, 0, 1]);
  expect([67, 68]).toContain(ink.height);
  expect(() => decodeFont(new Uint8Array(99))).toThrow(/not a TTF, OTF or WOFF/);
});

describeWith(['DejaVu'], 'a TTF', () => {
  it('sets letters that the built-in font lacks, with their holes', () => {
    const { ink } = set('Θ', { font: decodeFont(readFileSync(SYSTEM_FONT)) });
    const column = Array.from({ length: ink.height }, (_, y) => ink.data[y * ink.width + (ink.width >> 1)]).join('');
    expect(column).toMatch(/^1+0+1+0+1+$/);
  });
});

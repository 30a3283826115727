import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { decompress } from 'wawoff2';
import { decodeFont } from '../../src/index.ts';
import { provideAllCode } from '../../src/scene/all-code.ts';
import { flatten } from '../../src/text/outline.ts';
import { typeset } from '../../src/text/typeset.ts';
import { describeWith, SYSTEM_FONT } from '../support/needs.ts';

provideAllCode();

const fontsource = (name) =>
  decodeFont(readFileSync(`node_modules/@fontsource/${name}/files/${name}-latin-400-normal.woff`));
const set = (words, font, size) => typeset(words, { font, size, room: () => ({ width: 4000, height: 3000 }) });

it('keeps Silkscreen to its grid, though a few points are off it', () => {
  const font = fontsource('silkscreen');
  const [own, between, double] = [8, 12, 16].map((size) => set('GAME Över BRAND', font, size).ink);
  expect(between).toEqual(own);
  expect([double.width, double.height, own.height]).toEqual([own.width * 2, own.height * 2, 7]);
});

it('draws a variable font at weight 400, with the parts of each letter in place', async () => {
  const packed = readFileSync('node_modules/@fontsource-variable/montserrat/files/montserrat-latin-wght-normal.woff2');
  const [variable, regular] = [decodeFont(await decompress(packed)), fontsource('montserrat')];
  const measures = (font, letter) => {
    const { advance, path } = font.glyph(letter);
    const along = (axis) =>
      flatten(path)
        .flat()
        .map((point) => point[axis]);
    return [advance, ...[along(0), along(1)].flatMap((values) => [Math.min(...values), Math.max(...values)])];
  };
  for (const letter of 'Flame:;"ijÑã¼') {
    const errors = measures(variable, letter).map((value, i) => Math.abs(value - measures(regular, letter)[i]));
    expect(Math.max(...errors), letter).toBeLessThanOrEqual(3);
  }
});

it('shrinks 2,000 letters from size 2048 to fit a screen, and refuses them with no such bound', () => {
  const within = (width, height) => typeset('W'.repeat(2000), { size: 2048, room: () => ({ width, height }) });
  expect(within(1920, 1080).size).toBeGreaterThan(20);
  expect(() => within(8192, 8192)).toThrow(/too large at size 2048.*smaller size/);
});

describeWith(['DejaVu'], 'DejaVu Sans', () => {
  it('is kerned', () => {
    const font = decodeFont(readFileSync(SYSTEM_FONT));
    expect([font.kerning('A', 'V'), font.kerning('H', 'H')]).toEqual([-139, 0]);
  });
});

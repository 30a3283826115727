import fc from 'fast-check';
import { expect, it } from 'vitest';
import { colormap, tranmap } from '../../src/color/doom.ts';
import { namedPalette } from '../../src/color/names.ts';
import { animate, glass, picture } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import { BLACK, red, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { colorsOf, drawing, example, lightIn } from '../support/pictures.ts';

const mix = (under, over, options = {}, settings = {}) =>
  colorsOf(animate(drawing(4, 4, [under]), [glass({ picture: drawing(4, 4, [over]), ...options })], settings));

it.each([
  ['normal', rgba(150, 150, 25)],
  ['multiply', rgba(139, 89, 25)],
  ['add', rgba(228, 178, 50)],
  ['screen', rgba(211, 161, 50)],
])('mixes sRGB values in %s mode', (mode, expected) => {
  expect(mix(rgba(200, 100, 50), rgba(100, 200, 0), { mode })[0]).toBe(expected);
});

it('shows white at 50% over black as gray, and honors the alpha on either side', () => {
  expect(mix(BLACK, WHITE)[0]).toBe(rgba(128, 128, 128));
  expect(mix(BLACK, rgba(255, 255, 255, 102))[0]).toBe(rgba(51, 51, 51));
  expect(mix(0, WHITE)[0]).toBe(rgba(255, 255, 255, 128));
});

it('clips at every edge', () => {
  const near = fc.integer({ min: -25, max: 40 });
  fc.assert(
    fc.property(near, near, (left, top) => {
      const loop = animate(drawing(35, 21, '000000'), [glass({ picture: drawing(19, 7, 'ffffff'), at: [left, top] })]);
      const covered = (x, y) => Number(x >= left && x < left + 19 && y >= top && y < top + 7);
      expect(drawFrame(loop, 0).data).toEqual(drawing(35, 21, '', covered).frames[0]);
    }),
  );
});

it.each([{}, { lock: true }, { palette: 'db16' }])('is exact at opacity 0 and 1 with %o', (settings) => {
  const hall = example('hall.png');
  const base = capture(animate(hall, [], settings));
  const flipped = { ...base, frames: [base.frames[0].toReversed()] };
  const at = (opacity) => colorsOf(animate(hall, [glass({ picture: flipped, opacity })], settings));
  expect([at(0), at(1)]).toEqual([colorsOf(base), colorsOf(flipped)]);
});

it('dithers a pair where no color is close, to the right brightness, and only if allowed', () => {
  const settings = { palette: ['#000', '#fff'] };
  expect(Math.abs(lightIn(mix(BLACK, WHITE, { opacity: 0.74 }, settings), 4, 0, 0) - 0.5)).toBeLessThan(0.13);
  expect(new Set(mix(BLACK, WHITE, {}, { ...settings, dither: 'none' })).size).toBe(1);
});

it('keeps the dither fixed to the canvas while the overlay moves', () => {
  const layer = glass({ picture: drawing(40, 40, 'ffffff'), at: { orbit: [-12, -12], radius: 7 } });
  const { frames } = capture(animate(drawing(12, 12, '000000'), [layer], { palette: ['#000', '#fff'] }));
  expect([new Set(frames.map(String)).size, new Set(frames[0]).size]).toEqual([1, 2]);
});

it('fades through keyframes', () => {
  const loop = capture(
    animate(
      drawing(1, 1, '000000'),
      [picture({ picture: drawing(1, 1, 'ffffff'), opacity: { keys: [0, 1], ease: 'linear' } })],
      { frames: 8 },
    ),
  );
  expect(sequence(8).map((frame) => red(colorsOf(loop, frame)[0]))).toEqual([0, 64, 128, 191, 255, 191, 128, 64]);
});

it("lays Doom's tables out as Doom reads them", () => {
  const grays = Uint32Array.from(sequence(256), (value) => rgba(value, value, value));
  const [shades, blends] = [colormap(grays).data, tranmap(grays).data];
  expect([shades.length, blends.length]).toEqual([34 * 256, 65_536]);
  expect([0, 8, 16, 31, 32, 33].map((row) => shades[row * 256 + 160])).toEqual([160, 120, 80, 5, 95, 0]);
  expect([blends[0 * 256 + 200], blends[200 * 256 + 0]]).toEqual([132, 68]);
  const vga = namedPalette('vga');
  expect([...colormap(vga).data.subarray(0, 256)]).toEqual(sequence(256));
  expect(sequence(256).map((slot) => tranmap(vga.slice(240)).data[(slot % 16) * 17])).toEqual(
    sequence(256).map((slot) => slot % 16),
  );
});

it("takes an artist's repainted blend table, whatever order it was saved in", () => {
  const art = drawing(1, 1, '000000 ffffff ff0000');
  const table = tranmap(art.palette);
  table.data[0 * 3 + 1] = 2;
  const reordered = still({ ...table, data: table.data.map((slot) => 2 - slot) }, art.palette.toReversed());
  expect(drawFrame(animate(art, [glass({ picture: drawing(1, 1, 'ffffff'), table: reordered })]), 0).data[0]).toBe(2);
});

it('shows nothing at opacity 0, even with a table', () => {
  const art = drawing(1, 1, '000000 ffffff 808080');
  const layer = glass({
    picture: drawing(1, 1, 'ffffff'),
    table: still(tranmap(art.palette), art.palette),
    opacity: 0,
  });
  expect(drawFrame(animate(art, [layer]), 0).data[0]).toBe(0);
});

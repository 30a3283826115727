// The smooth style, and what both styles share. light-flat.test.ts has the flat one.

import { describe, expect, it } from 'vitest';
import { colormap } from '../../src/color/doom.ts';
import { namedPalette } from '../../src/color/names.ts';
import { luminance, toLab } from '../../src/color/oklab.ts';
import { animate, light, picture } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import { BLACK, blue, fromHex, green, red, rgba } from '../../src/pixels/rgba.ts';
import { colorsOf, drawing, example, lightIn } from '../support/pictures.ts';

const hall = example('hall.png');
const gray = drawing(120, 60, 'c8c8c8');
const lit = (art, lamps, settings = {}) => colorsOf(animate(art, lamps.map(light), { style: 'smooth', ...settings }));

it.each([{}, { bump: true }, { ambient: 0 }])('leaves the center unchanged with %o', (options) => {
  for (const lock of [false, true]) {
    const { data } = drawFrame(animate(hall, [light({ at: [80, 30], ...options })], { lock }), 0);
    expect(data[30 * 160 + 80]).toBe(hall.frames[0][30 * 160 + 80]);
  }
});

it('is exact in full light, and scales the dark by the ambient', () => {
  expect(drawFrame(animate(hall, [light({ at: [0, 0], ambient: 1 })], { lock: true }), 0).data).toEqual(hall.frames[0]);
  expect(lit(gray, [{ at: [10, 10], radius: 20, ambient: 0.25 }]).at(-1)).toBe(rgba(50, 50, 50));
  expect(lit(hall, [{ at: [10, 10], radius: 20, ambient: 0 }]).at(-1)).toBe(BLACK);
});

it('is one frame when still, and sweeps otherwise', () => {
  expect(animate(gray, [light({ at: [1, 1] })]).frames).toBe(1);
  expect(new Set(capture(animate(gray, [light()])).frames.map(String)).size).toBeGreaterThan(44);
});

it('never darkens slots that glow', () => {
  const { data } = drawFrame(animate(hall, [light({ at: [0, 0], radius: 1, glow: '8-9,10' })]), 0);
  const glowing = (slots) => slots.filter((_, i) => hall.frames[0][i] >= 8 && hall.frames[0][i] <= 10);
  expect(glowing(data)).toEqual(glowing(hall.frames[0]));
});

it('takes a picture as its beam, pixel for pixel', () => {
  const beam = drawing(9, 6, '000000 ffffff', (x, y) => Number(x < 3 || y === 0));
  const shape = drawing(120, 60, '', (x, y) =>
    x >= 46 && x < 55 && y >= 27 && y < 33 ? beam.frames[0][(y - 27) * 9 + x - 46] : 0,
  );
  expect(Uint8Array.from(lit(gray, [{ at: [50, 30], beam, ambient: 0 }]), (color) => Number(color !== BLACK))).toEqual(
    shape.frames[0],
  );
});

it('adds lamps up, and neither darkens the other', () => {
  const lamps = [40, 84].map((x) => ({ at: [x, 30], radius: 28 }));
  const [both, left, right] = [lamps, [lamps[0]], [lamps[1]]].map((some) => lit(gray, some));
  expect(both.findIndex((color, i) => red(color) < Math.max(red(left[i]), red(right[i])))).toBe(-1);
  expect(lightIn(both, 120, 60, 28)).toBeGreaterThan(lightIn(left, 120, 60, 28) * 1.5);
});

it('mixes colored lamps', () => {
  const colors = lit(gray, [
    { at: [45, 30], radius: 40, color: 'red', ambient: 0 },
    { at: [75, 30], radius: 40, color: 'blue' },
  ]);
  const [left, middle, right] = [32, 60, 88].map((x) => colors[30 * 120 + x]);
  expect(Math.min(red(left), blue(right))).toBeGreaterThan(150);
  expect(Math.max(blue(left), red(right))).toBeLessThan(50);
  expect(Math.min(red(middle), blue(middle))).toBeGreaterThan(130);
  expect([left, middle, right].map(green)).toEqual([0, 0, 0]);
});

it('keeps to its mask', () => {
  const mask = drawing(120, 60, '000000 ffffff', (x) => Number(x < 60));
  const colors = lit(gray, [{ at: [0, 0], radius: 5, mask }]);
  expect([colors[5999], colors[5999 - 61]]).toEqual([gray.palette[0], rgba(40, 40, 40)]);
});

describe('relief', () => {
  const ridge = drawing(
    120,
    60,
    sequence(9).map((level) => rgba(level * 30, level * 30, level * 30)),
    (x) => Math.max(0, 8 - Math.abs(x - 60)),
  );
  const flanks = (options) => [54, 62].map((x) => lightIn(lit(gray, [{ radius: 70, ...options }]), 120, x, 28));

  it('lights the side of a ridge that faces the lamp', () => {
    const [fromLeft, fromRight] = [25, 95].map((x) => flanks({ at: [x, 30], heightMap: ridge }));
    expect(fromLeft[0]).toBeGreaterThan(fromLeft[1] * 3);
    expect(fromRight[1]).toBeGreaterThan(fromRight[0] * 3);
  });

  it('reads green either way, and a flat normal map as no relief', () => {
    const above = (color, options = {}) =>
      lit(gray, [{ at: [60, 0], radius: 50, normalMap: drawing(120, 60, color), ...options }]);
    expect(above('80c0e0')).toEqual(above('803fe0', { normalGreen: 'down' }));
    expect(lightIn(above('80c0e0'), 120, 58, 30)).toBeGreaterThan(lightIn(above('803fe0'), 120, 58, 30) * 2);
    expect(above('8080ff')).toEqual(lit(gray, [{ at: [60, 0], radius: 50 }]));
  });

  it('has a highlight brighter than the picture', () => {
    const brightest = (shine) =>
      Math.max(...lit(gray, [{ at: [30, 30], radius: 80, heightMap: ridge, shine }]).map(red));
    expect(brightest(0)).toBe(200);
    expect(brightest(1)).toBeGreaterThan(220);
  });

  it('does not show through a sprite', () => {
    const withSprite = (options) =>
      colorsOf(animate(gray, [picture({ picture: gray }), light({ at: [30, 30], ...options })]));
    expect(withSprite({ heightMap: ridge })).toEqual(withSprite({}));
  });
});

describe.each(['db16', 'db32', 'pico-8', 'game-boy', 'vga'])('shading in %s', (name) => {
  const palette = namedPalette(name);
  const beam = drawing(
    256,
    4,
    sequence(256).map((level) => rgba(level, level, level)),
    (x) => x | 3,
  );
  const shadesOf = (slot) =>
    lit(
      drawing(256, 4, [...palette], () => slot),
      [{ at: [128, 2], beam, ambient: 0 }],
      { lock: true },
    );

  it('never gets brighter as the light falls, in any pixel of the pattern', () => {
    for (const slot of sequence(palette.length).filter((slot) => slot < 32 || slot % 9 === 0)) {
      const colors = shadesOf(slot);
      expect(
        colors.findIndex((color, i) => i % 256 >= 4 && luminance(color) < luminance(colors[i - 4])),
        `slot ${slot}`,
      ).toBe(-1);
      expect(colors[255]).toBe(palette[slot]);
    }
  });

  it('does not turn grass navy', () => {
    const darkest = Math.min(...Array.from(palette, luminance));
    for (const slot of sequence(palette.length).filter(
      (slot) => toLab(palette[slot]).a < -0.07 && toLab(palette[slot]).b > 0.04,
    )) {
      expect(
        [...new Set(shadesOf(slot))].filter((color) => luminance(color) > darkest && toLab(color).b < -0.025),
      ).toEqual([]);
    }
  });
});

it('keeps detail in the dark of a palette that has no dark colors', () => {
  const stripes = drawing(48, 8, '8a7060 a89078 c8b898 f0e8d0', (x) => Math.floor(x / 12));
  const colors = lit(stripes, [{ at: [-99, 0], radius: 1 }], { lock: true });
  const lights = [0, 12, 24, 36].map((x) => lightIn(colors, 48, x, 0));
  expect(new Set(lights).size).toBeGreaterThanOrEqual(2);
  expect(lights[3]).toBeLessThan(luminance(fromHex('c8b898')));
});

it("shades along the artist's ramp", () => {
  const grass = drawing(60, 60, [...namedPalette('pico-8')], () => 11);
  expect(
    new Set(
      drawFrame(
        animate(grass, [light({ at: [30, 30], ambient: 0 })], { style: 'smooth', lock: true, ramps: ['11,3,1,0'] }),
        0,
      ).data,
    ),
  ).toEqual(new Set([0, 1, 3, 11]));
});

it("takes an artist's repainted shade table, new colors included", () => {
  const table = colormap(gray.palette);
  table.data.fill(1, 16);
  const colors = lit(gray, [
    { at: [0, 0], radius: 30, table: still(table, Uint32Array.of(gray.palette[0], fromHex('400060'))) },
  ]);
  expect([colors[0], colors.at(-1), new Set(colors).size]).toEqual([gray.palette[0], fromHex('400060'), 2]);
});

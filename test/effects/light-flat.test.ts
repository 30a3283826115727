import { describe, expect, it } from 'vitest';
import { colormap } from '../../src/color/doom.ts';
import { namedPalette } from '../../src/color/names.ts';
import { luminance, toLab } from '../../src/color/oklab.ts';
import { animate, fire, light } from '../../src/index.ts';
import { drawFrame } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { still } from '../../src/pixels/picture.ts';
import { BLACK, blue, fromHex, red, rgba } from '../../src/pixels/rgba.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const sand = drawing(120, 120, 'e8c890');
const lit = (art, lamps, settings = {}, frame = 0) => colorsOf(animate(art, lamps.map(light), settings), frame);
const middle = { at: [60, 60], radius: 55 };
const AWAY = { at: [-99, 0], radius: 1 };
const PICTURES = ['hall.png', 'falls.png', 'desert.png', 'dungeon.png', 'island.png'];

it.each([2, 3, 4, 8])('has %i bands, and leaves the core as it was', (bands) => {
  const colors = lit(sand, [middle], { bands });
  expect(new Set(colors).size).toBe(bands);
  expect(colors[60 * 120 + 80]).toBe(sand.palette[0]);
});

it('has a checker only along the seams, and none without dither', () => {
  const flips = (settings) =>
    lit(sand, [middle], settings)
      .slice(60 * 120 + 60, 61 * 120)
      .filter((color, x, row) => x && luminance(color) > luminance(row[x - 1])).length;
  expect(flips({})).toBeLessThanOrEqual(3);
  expect(flips({ dither: 'none' })).toBe(0);
  expect(lit(sand, [middle])).not.toEqual(lit(sand, [middle], { dither: 'none' }));
});

it('has a cool dark, which is black with no ambient and no dark at all in full daylight', () => {
  const [dark] = lit(sand, [AWAY]);
  expect(blue(dark)).toBeGreaterThan(red(dark));
  expect(lit(sand, [AWAY], { ambient: 0 })[0]).toBe(BLACK);
  const falls = example('falls.png');
  expect(lit(falls, [{ ...middle, color: 'orange' }], { ambient: 1 })).toEqual(colorsOf(falls));
});

it('casts the light of a fire in the same bands', () => {
  const colors = colorsOf(animate(sand, [fire({ at: [60, 60], height: 10, cast: 50 })], { frames: 2 }));
  expect(new Set(colors.slice(64 * 120)).size).toBe(4);
});

it('wavers only if it flickers', () => {
  const looks = (radius) =>
    new Set([0, 1, 2, 3].map((frame) => String(lit(sand, [{ ...middle, radius }], { frames: 4 }, frame))));
  expect([looks({ keys: [55, 55] }).size, looks({ flicker: 55, amount: 0 }).size]).toEqual([1, 4]);
});

it('keeps each color of light, however many there are', () => {
  const hues = ['red', 'lime', 'blue', 'yellow', 'cyan', 'magenta', 'orange', 'white', 'purple'];
  const lamps = hues.map((color, index) => ({
    at: [20 + (index % 3) * 40, 20 + Math.floor(index / 3) * 40],
    radius: 26,
    color,
  }));
  const together = lit(sand, lamps);
  for (const lamp of lamps) {
    const center = lamp.at[1] * 120 + lamp.at[0];
    expect(together[center], lamp.color).toBe(lit(sand, [lamp])[center]);
  }
});

it('cuts a beam, relief and a repainted table into bands', () => {
  const grays = sequence(120).map((level) => rgba(level * 2, level * 2, level * 2));
  const slope = drawing(120, 120, grays, (x) => x);
  expect(new Set(lit(sand, [{ ...middle, beam: slope }])).size).toBe(4);
  const ridges = drawing(120, 120, grays, (x) => Math.abs((x % 20) - 10) * 11);
  expect(new Set(lit(sand, [middle], { heightMap: ridges })).size).toBe(5);
  const table = colormap(sand.palette);
  table.data.set(sequence(34));
  expect(new Set(lit(sand, [middle], { table: still(table, Uint32Array.from(grays)) }))).toEqual(
    new Set([0, 7, 14, 21].map((row) => grays[row])),
  );
});

it("shades along the artist's ramp", () => {
  const grass = drawing(120, 120, [...namedPalette('pico-8')], () => 11);
  const { data } = drawFrame(animate(grass, [light(middle)], { lock: true, ambient: 0, ramps: ['11,3,1,0'] }), 0);
  expect(new Set(data)).toEqual(new Set([0, 1, 3, 11]));
});

describe.each([{}, { lock: true }, { palette: 'pico-8' }, { palette: 'db32' }])('with %o', (settings) => {
  it.each(PICTURES)('the dark of %s is solid, darker, and keeps its edges', (name) => {
    const art = example(name);
    const [day, night] = [colorsOf(animate(art, [], settings)), lit(art, [AWAY], settings)];
    const shadeOf = new Map(Array.from(day, (color, i) => [color, night[i]]));
    expect(night.filter((color, i) => color !== shadeOf.get(day[i])).length).toBe(0);
    const mean = (colors) => colors.reduce((total, color) => total + luminance(color), 0) / colors.length;
    expect(mean(night)).toBeLessThan(mean(day) * 0.6);
    const lightness = new Map([...shadeOf.keys()].map((color) => [color, toLab(color).l]));
    const edges = sequence(day.length - 1).filter(
      (i) => Math.abs(lightness.get(day[i]) - lightness.get(day[i + 1])) > 0.1,
    );
    expect(edges.filter((i) => night[i] !== night[i + 1]).length / edges.length).toBeGreaterThan(0.65);
  });
});

it.each(['db16', 'db32', 'pico-8', 'game-boy'])('never gets darker toward the lamp in %s', (name) => {
  const palette = namedPalette(name);
  for (const slot of sequence(palette.length)) {
    const art = drawing(60, 1, [...palette], () => slot);
    const lights = Array.from(lit(art, [{ at: [59, 0], radius: 50 }], { lock: true, dither: 'none' }), luminance);
    expect(lights, `slot ${slot}`).toEqual(lights.toSorted((p, q) => p - q));
    // Only a color that is too dark for the night to lower is lighter in the core.
    if (toLab(palette[slot]).l > 0.7) expect(lights[59]).toBe(luminance(palette[slot]));
    else expect(lights[59]).toBeGreaterThanOrEqual(luminance(palette[slot]));
  }
});

it('keeps off reserved slots', () => {
  const art = drawing(120, 120, [fromHex('e8c890'), fromHex('806040'), fromHex('302840')]);
  const { data } = drawFrame(animate(art, [light(middle)], { lock: true, reserve: 2 }), 0);
  expect(new Set(data)).toEqual(new Set([0, 1]));
});

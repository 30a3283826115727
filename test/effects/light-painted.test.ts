// The night and its lamps, as an artist paints them.

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chroma, squaredDistance, toLab } from '../../src/color/oklab.ts';
import { animate, decode, fire, light, picture } from '../../src/index.ts';
import { sequence, sum } from '../../src/pixels/math.ts';
import { BLACK, fromHex, rgba } from '../../src/pixels/rgba.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const shared = (name) => decode(readFileSync(`../shared/cases/art/${name}.png`));
const lit = (art, layers, settings = {}) => colorsOf(animate(art, layers, { frames: 1, ...settings }));
const nightOf = (art, settings = {}) => lit(art, [], { ambient: 0.35, ...settings });
const labs = new Map();
const lab = (color) => labs.get(color) ?? labs.set(color, toLab(color)).get(color);
const gap = (p, q) => Math.sqrt(squaredDistance(lab(p), lab(q)));
const mean = (values) => sum(values) / values.length;
const meanGap = (p, q) => mean(Array.from(p, (color, i) => gap(color, q[i])));

function contrastKept(art) {
  const [day, night] = [colorsOf(art), nightOf(art)];
  const across = (colors) =>
    sum(sequence(day.length - 1).map((i) => (day[i] === day[i + 1] ? 0 : gap(colors[i], colors[i + 1]))));
  return across(night) / across(day);
}

describe('the night', () => {
  it.each(['hall.png', 'falls.png', 'desert.png', 'dungeon.png', 'island.png', 'cellar.png'])(
    'needs no lamp, and keeps the contrast of %s',
    (name) => {
      const art = example(name);
      expect(contrastKept(art)).toBeGreaterThan(0.7);
      expect(mean(Array.from(nightOf(art), (color) => lab(color).l))).toBeLessThan(0.37);
    },
  );

  it('keeps what is nearly white bright in dark art', () => {
    const moonlit = drawing(40, 40, '283048 3c4868 fff0c0', (x, y) => (x < 6 && y < 6 ? 2 : (x >> 2) & 1));
    const [moon] = nightOf(moonlit);
    expect(meanGap([moon], [moonlit.palette[2]])).toBeLessThan(0.13);
    expect(toLab(moon).b).toBeGreaterThan(0.04);
  });

  it('falls smoothly', () => {
    const loop = animate(example('island.png'), [], {
      frames: 65,
      plays: 1,
      ambient: { keys: [1, 0.35], ease: 'linear' },
    });
    const frames = [0, 1, 20, 21, 40, 41, 63, 64].map((frame) => colorsOf(loop, frame));
    for (const i of [0, 2, 4, 6]) expect(meanGap(frames[i], frames[i + 1])).toBeLessThan(0.02);
    expect(meanGap(frames[0], frames[7])).toBeGreaterThan(0.25);
  });

  it('with no lamp, leaves a fire its own colors', () => {
    const flames = (settings) =>
      new Set(lit(drawing(40, 40, '000000'), [fire({ at: [20, 35], height: 25 })], settings));
    expect(flames({ ambient: 0.2 })).toEqual(flames({}));
  });

  it('adds only colors that the eye can tell apart', () => {
    const grays = sequence(120).map((step) => rgba(100 + step, 90 + step, 80 + step));
    const loop = animate(
      drawing(120, 60, grays, (x) => x),
      [light({ at: [60, 30], color: '#ffc070' })],
    );
    const added = loop.addedSlots.map((slot) => loop.palette[slot]);
    expect(added.length).toBeLessThan(80);
    expect(Math.min(...added.flatMap((p, i) => added.slice(i + 1).map((q) => gap(p, q))))).toBeGreaterThan(0.015);
  });
});

describe('a lamp', () => {
  const WARM = { at: [40, 40], radius: 38, color: '#ffb060' };

  it.each(['102050', '1a5450', '2878c0', '40c8e0'])('that is warm lifts %s, and never turns it green', (color) => {
    const art = drawing(80, 80, color);
    const colors = lit(art, [light(WARM)]);
    const [dark, core] = [colors[0], colors[40 * 80 + 40]].map(lab);
    expect(core.l).toBeGreaterThan(Math.max(0.62, dark.l + 0.2));
    expect(Math.min(core.b - 0.04, core.a + 0.01)).toBeGreaterThan(0);
    expect([...new Set(colors)].filter((each) => lab(each).a < -0.03 && lab(each).b > 0.01)).toEqual([]);
  });

  it.each(['3478b8', '48a0d0', '88d8e0'])('that is pale yellow does not turn the sea green at %s', (color) => {
    const colors = lit(drawing(80, 80, color), [light({ ...WARM, color: '#fff0b0' })]);
    expect([...new Set(colors)].filter((each) => lab(each).a < -0.015 && lab(each).b > 0.01)).toEqual([]);
  });

  it('reaches further on what stands out than on the hollows beside it', () => {
    const stripes = drawing(120, 120, '908878 a8a090', (_, y) => y & 1);
    const colors = lit(stripes, [light({ at: [60, 60], radius: 58 })], { dither: 'none' });
    const coreIn = (y) =>
      colors.slice(y * 120, (y + 1) * 120).filter((color) => color === stripes.palette[y & 1]).length;
    expect(coreIn(61) - coreIn(60)).toBeGreaterThan(10);
  });

  it.each(['flat', 'smooth'])('is flattened by squash in the %s style, and so is cast light', (style) => {
    const art = drawing(120, 120, 'c8c8c8');
    for (const layerOf of [
      (squash) => light({ at: [60, 60], radius: 50, squash }),
      (squash) => fire({ at: [60, 60], height: 4, cast: 50, squash }),
    ]) {
      const [round, flat] = [0, 0.5].map((squash) => {
        const colors = lit(art, [layerOf(squash)], { style, ambient: 0 });
        const count = (at) => sequence(120).filter((i) => colors[at(i)] !== BLACK).length;
        return [count((i) => 60 * 120 + i), count((i) => i * 120 + 60)];
      });
      expect(flat[0] / round[0]).toBeCloseTo(1, 1);
      expect(flat[1] / round[1]).toBeCloseTo(0.5, 1);
    }
  });

  it('shows a dome in its core', () => {
    const grays = sequence(256).map((level) => rgba(level, level, level));
    const heightMap = drawing(80, 80, grays, (x, y) => 8 * Math.sqrt(Math.max(0, 900 - (x - 40) ** 2 - (y - 40) ** 2)));
    const art = drawing(80, 80, 'b0a090');
    for (const at of [
      [40, 40],
      [15, 15],
    ]) {
      const colors = lit(art, [light({ at, radius: 200 })], { heightMap });
      expect(colors.filter((color) => color !== art.palette[0]).length).toBeGreaterThan(700);
    }
  });
});

describe("the artist's own night", () => {
  const day = drawing(60, 40, '70c0f0 d0b060 d4b468', (_, y) => Number(y >= 20));
  const night = drawing(60, 40, '081030 503868 ffffe0', (x, y) => (x === 5 && y === 5 ? 2 : Number(y >= 20)));

  it.each(['flat', 'smooth'])('is the dark in every pixel, and lamps reveal the day, in the %s style', (style) => {
    expect(lit(day, [], { night, style })).toEqual(colorsOf(night));
    expect(lit(day, [light({ at: [30, 20], radius: 300 })], { night, style })).toEqual(colorsOf(day));
    expect(lit(day, [], { night, style, ambient: 1 })).toEqual(colorsOf(day));
  });

  it('serves other art, which hides its stars', () => {
    const sprite = drawing(10, 10, '70c0f0 d0b060 d4b468', (x) => (x < 8 ? 0 : x - 7));
    const colors = lit(day, [picture({ picture: sprite, at: [0, 0] })], { night });
    expect([colors[5 * 60 + 5], colors[8]]).toEqual([fromHex('081030'), fromHex('503868')]);
    expect(gap(colors[9], colors[8])).toBeLessThan(0.03);
  });

  it('must be as large as the picture', () => {
    expect(() => lit(day, [], { night: drawing(3, 3, '000000') })).toThrow(/^night: it is 3x3, but must be 60x40/);
  });
});

describeWith(['../shared'], "on an artist's pictures", () => {
  it.each(['beach-day', 'canyon-day', 'glade-day', 'village'])('the night keeps the contrast of %s', (name) => {
    expect(contrastKept(shared(name))).toBeGreaterThan(0.7);
  });

  it.each(['beach', 'canyon', 'glade'])('the night version of the %s is the dark', (name) => {
    const night = shared(`${name}-night`);
    expect(meanGap(lit(shared(`${name}-day`), [], { night }), colorsOf(night))).toBeLessThan(0.002);
  });

  it.each([0.1, 0.15, 0.25, 0.35, 0.5])(
    "the village's road is not red in its own palette at an ambient of %d",
    (ambient) => {
      const colors = lit(shared('village'), [], { ambient, lock: true });
      for (const road of [90 * 286 + 120, 120 * 286 + 190].map((i) => lab(colors[i])))
        expect(road.a / road.l < 0.12 || chroma(road) < 0.05).toBe(true);
    },
  );
});

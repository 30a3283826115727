// Water and fog in a scene that has things that stand.

import { expect, it } from 'vitest';
import { toLab } from '../../src/color/oklab.ts';
import { animate, fire, fog, light, mirror } from '../../src/index.ts';
import { sequence } from '../../src/pixels/math.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const SIDE = 96;
/** Two posts, whose feet are 10 rows apart. */
const isPost = (x, y) => (x >= 20 && x < 26 && y >= 20 && y < 50) || (x >= 60 && x < 66 && y >= 10 && y < 40);
const art = drawing(SIDE, SIDE, '508838 c03020 3070c8', (x, y) => (isPost(x, y) ? 1 : y >= 54 ? 2 : 0));
const marks = (isSet) => drawing(SIDE, SIDE, '000000 ffffff', (x, y) => Number(isSet(x, y)));
const [standing, mask] = [marks(isPost), marks((_, y) => y >= 54)];
const shown = (layers, settings = {}, frame = 0) =>
  colorsOf(animate(art, layers, { standing, frames: 8, ...settings }), frame);
const changed = (p, q) => sequence(p.length).filter((i) => p[i] !== q[i]);
const rowsIn = (places, x) => places.filter((i) => i % SIDE === x).map((i) => Math.floor(i / SIDE));
const still = () => mirror({ mask, ripple: 0 });

it('reflects each thing about its own foot, and leaves the rest of the water as it is', () => {
  const places = changed(shown([still()]), colorsOf(art));
  expect([22, 62].map((x) => rowsIn(places, x).at(-1))).toEqual([79, 69]);
  expect(places).toHaveLength(6 * (26 + 16));
});

it('reflects all that is above a line that is given', () => {
  expect(changed(shown([mirror({ mask, ripple: 0, line: 54 })]), colorsOf(art))).toHaveLength(SIDE * 42);
});

it('reflects things as they are lit, wherever its layer is', () => {
  const lamp = () => light({ at: [10, 50], radius: 40, squash: 0.92, intensity: 3 });
  const lit = shown([lamp(), still()]);
  expect(shown([still(), lamp()])).toEqual(lit);
  const unlit = shown([still()], { ambient: 0.35 });
  expect(toLab(lit[56 * SIDE + 22]).l - toLab(unlit[56 * SIDE + 22]).l).toBeGreaterThan(0.05);
  expect(lit[70 * SIDE + 5]).toBe(unlit[70 * SIDE + 5]);
});

it('reflects a flame in its own colors', () => {
  const flame = () => fire({ at: [44, 52], width: 8, height: 24 });
  const [dry, wet] = [[flame()], [flame(), still()]].map((layers) => shown(layers, { ambient: 0.35 }));
  const night = shown([], { ambient: 0.35 });
  const colors = new Set(changed(dry, night).map((i) => dry[i]));
  const reflection = changed(wet, dry).filter((i) => Math.abs((i % SIDE) - 44) < 12);
  expect(reflection.length).toBeGreaterThan(30);
  expect(reflection.filter((i) => !colors.has(wet[i]))).toEqual([]);
});

it('lays fog all over the ground, and lets tall things rise out of it', () => {
  const places = sequence(8).flatMap((frame) => changed(shown([fog()], {}, frame), colorsOf(art)));
  expect(Math.min(...rowsIn(places, 5))).toBeLessThan(20);
  const onPost = rowsIn(places, 22).filter((y) => isPost(22, y));
  expect(onPost.length).toBeGreaterThan(0);
  expect(Math.min(...onPost)).toBeGreaterThan(32);
});

it('lights fog, wherever its layer is', () => {
  const lamp = () => light({ at: [40, 70], radius: 20 });
  expect(shown([lamp(), fog()])).toEqual(shown([fog(), lamp()]));
});

it('keeps to a locked palette', () => {
  const [pond, byPond, water] = ['', '-standing', '-water'].map((name) => example(`pond${name}.png`));
  const layers = [fire({ at: [80, 62], height: 16, cast: 60 }), fog(), mirror({ mask: water })];
  const colors = colorsOf(animate(pond, layers, { standing: byPond, lock: true, frames: 4 }));
  expect(colors.filter((color) => !pond.palette.includes(color))).toHaveLength(0);
});

// Water, fog, haze and shafts in a game's world.

import { describe, expect, it } from 'vitest';
import { toLab } from '../src/color/oklab.ts';
import { createLighting } from '../src/index.ts';
import { sequence, sum } from '../src/pixels/math.ts';
import { blue, red } from '../src/pixels/rgba.ts';
import { colorsOf, drawing, example } from './support/pictures.ts';

const SIDE = 96;
const isPost = (x, y) => x >= 40 && x < 46 && y >= 20 && y < 50;
const isPond = (_, y) => y >= 54;
/** A post, whose top is white, on grass above a pond. */
const art = drawing(SIDE, SIDE, '508838 c03020 ffffff 3070c8', (x, y) =>
  isPost(x, y) ? (y < 24 ? 2 : 1) : isPond(x, y) ? 3 : 0,
);
const mask = (isSet) => drawing(SIDE, SIDE, '000000 ffffff', (x, y) => Number(isSet(x, y)));
const [standing, water] = [mask(isPost), mask(isPond)];
const area = { x: -100, y: -100, width: 300, height: 300 };

function shown(night, picture = art, { x = 0, y = 0, width = picture.width, height = picture.height } = {}) {
  const all = colorsOf(picture);
  const colors = Uint32Array.from(
    sequence(width * height),
    (i) => all[(y + Math.floor(i / width)) * picture.width + x + (i % width)],
  );
  night.apply({ width, height, data: new Uint8Array(colors.buffer) }, { x, y });
  return colors;
}
const changed = (p, q) => sequence(p.length).filter((i) => p[i] !== q[i]);
const rowsOf = (places) => [...new Set(places.map((i) => Math.floor(i / SIDE)))];

function stillWater(settings) {
  const night = createLighting([art, art], { standing, water, ...settings });
  night.waterLook.ripple = 0;
  return night;
}

describe('water', () => {
  it('shows a standing thing about its own foot, and nothing else', () => {
    const colors = shown(stillWater({ ambient: 1 }));
    const places = changed(colors, colorsOf(art));
    expect([places.length, rowsOf(places).at(0), rowsOf(places).at(-1)]).toEqual([6 * 26, 54, 79]);
    expect(toLab(colors[78 * SIDE + 42]).l).toBeGreaterThan(0.75);
    expect(red(colors[60 * SIDE + 42])).toBeGreaterThan(blue(colors[60 * SIDE + 42]));
  });

  it('shows it lit as it is, where no lamp reaches the water', () => {
    const night = stillWater();
    const dark = shown(night);
    night.addLamp({ at: [30, 50], radius: 40, squash: 0.92 });
    const inWater = changed(shown(night), dark).filter((i) => i >= 54 * SIDE);
    expect(inWater.length).toBeGreaterThan(100);
    expect(inWater.filter((i) => i % SIDE < 40 || i % SIDE >= 46)).toEqual([]);
  });

  it('shows all that is above its line, once there is a sky', () => {
    const colors = shown(stillWater({ ambient: 1, far: mask((x, y) => y < 30 && !isPost(x, y)) }));
    expect(changed(colors, colorsOf(art))).toHaveLength(SIDE * 42);
    expect(colors[54 * SIDE + 42]).toBe(colors[54 * SIDE + 2]);
    expect(colors[60 * SIDE + 42]).not.toBe(colors[60 * SIDE + 2]);
  });
});

describe.each(['fog', 'haze', 'shafts'])('%s', (name) => {
  const cellar = example('cellar.png');
  const within = { x: 30, y: 10, width: 130, height: 80 };

  it('keeps to its area, moves with time, and goes when it is removed', () => {
    const night = createLighting(cellar);
    const bare = shown(night, cellar);
    const effect = night.addEffect(name, { area: within });
    const first = shown(night, cellar);
    const isOutside = (i) =>
      i % cellar.width < 30 || i % cellar.width >= 160 || i < 10 * cellar.width || i >= 90 * cellar.width;
    expect(changed(first, bare).length).toBeGreaterThan(1000);
    expect(changed(first, bare).filter(isOutside)).toEqual([]);
    night.time = 0.7;
    expect(changed(shown(night, cellar), first).length).toBeGreaterThan(100);
    effect.remove();
    expect(shown(night, cellar)).toEqual(bare);
  });

  it('lies in the world, whatever the view', () => {
    const night = createLighting(cellar);
    night.addEffect(name, { area });
    const whole = shown(night, cellar);
    const part = shown(night, cellar, { x: 37, y: 21, width: 60, height: 50 });
    const inner = sequence(3000).filter((i) => i % 60 > 2 && i % 60 < 57);
    expect(inner.filter((i) => part[i] !== whole[(21 + Math.floor(i / 60)) * cellar.width + 37 + (i % 60)])).toEqual(
      [],
    );
  });

  it('shows in a locked palette, and adds no color to it', () => {
    const night = createLighting(cellar, { lock: true, ambient: 0.8, water: mask(isPond), standing });
    const bare = shown(night, cellar);
    night.addEffect(name, { area });
    expect(changed(shown(night, cellar), bare).length).toBeGreaterThan(500);
    expect(shown(night, cellar).filter((color) => !cellar.palette.includes(color))).toHaveLength(0);
  });
});

it('fog lies low, and is dark but where a lamp lights it', () => {
  const night = createLighting([art, art], { standing });
  const bare = shown(night);
  night.addEffect('fog', { area: { ...area, height: 150 }, height: 96, opacity: 1 });
  const dark = shown(night);
  const onPost = rowsOf(changed(dark, bare).filter((i) => isPost(i % SIDE, Math.floor(i / SIDE))));
  expect(onPost.at(-1)).toBe(49);
  expect(onPost[0]).toBeGreaterThan(32);
  night.addLamp({ at: [15, 45], radius: 30 });
  const lightness = (colors) => sum(sequence(10).map((x) => toLab(colors[45 * SIDE + 10 + x]).l)) / 10;
  expect(lightness(shown(night)) - lightness(dark)).toBeGreaterThan(0.15);
});

it('refuses a bad option at the line that gives it, and keeps the last good one', () => {
  const night = createLighting(art);
  expect(() => night.addEffect('frog', { area })).toThrow(/did you mean "?fog/);
  expect(() => night.addEffect('fog', {})).toThrow(/area/);
  expect(() => night.addEffect('haze', { area, color: 'red' })).toThrow(/color/);
  const fog = night.addEffect('fog', { area: { ...area, type: 5 }, color: 0x00ff00 });
  expect(() => Object.assign(fog, { opacity: 'thick' })).toThrow(/^opacity/);
  expect([fog.opacity, fog.color]).toEqual([0.65, '#00ff00']);
});

import { execFileSync } from 'node:child_process';
import { describe, expect, it, vi } from 'vitest';
import { namedPalette } from '../src/color/names.ts';
import { luminance } from '../src/color/oklab.ts';
import { animate, createLighting, light } from '../src/index.ts';
import { hash, sequence } from '../src/pixels/math.ts';
import { BLACK, rgba, toHex, withAlpha } from '../src/pixels/rgba.ts';
import { colorsOf, drawing, example } from './support/pictures.ts';

const [cellar, walls, glowMap, slime] = ['cellar.png', 'cellar-walls.png', 'cellar-glow.png', 'slime.gif'].map(example);
const gray = drawing(80, 80, 'c8c8c8');
const [OWN] = gray.palette;
const LAMPS = [
  { at: [60, 70], radius: 80, color: '#ffd090' },
  { at: [150, 40], radius: 50, color: '#80c0ff', squash: 0.4, intensity: 1.3 },
  { at: [-10, 100], radius: 90, color: '#806848', cone: 70, angle: 80 },
];
const COLORS = ['#ffd090', '#80c0ff'];

const imageOf = ({ width, height }, colors) => ({
  width,
  height,
  data: new Uint8ClampedArray(Uint32Array.from(colors).buffer),
});

function lit(night, art, corner = undefined, colors = colorsOf(art)) {
  const image = imageOf(art, colors);
  night.apply(image, corner);
  return new Uint32Array(image.data.buffer);
}

function withLamps(art, settings, lamps = LAMPS) {
  const night = createLighting(art, settings);
  for (const lamp of lamps) night.addLamp(lamp);
  return night;
}

const differences = (p, q) => p.filter((color, i) => color !== q[i]).length;

describe('apply equals the light effect', () => {
  it.each([
    ['by default', {}],
    ['with walls and glows', { walls, glowMap, glow: '3-4' }],
    ['in a locked palette', { walls, lock: true, bands: 3 }],
    ['in another palette', { walls, palette: 'db32', dither: 'none', reserve: 5 }],
    ['at dusk', { ambient: 0.63, ambientColor: '#ff7858' }],
    ['with relief', { bump: true, depth: 2 }],
    [
      'with a night version',
      { night: { ...cellar, palette: cellar.palette.map((color) => withAlpha((color >> 1) & 0x7f3f3f, 255)) } },
    ],
  ])('%s', (_, settings) => {
    const lamps = LAMPS.map((lamp) => ({ ...lamp, color: lamp.color.replace('#806848', '#ffd090') }));
    const baked = colorsOf(animate(cellar, lamps.map(light), settings));
    expect(differences(lit(withLamps(cellar, { ...settings, colors: COLORS }, lamps), cellar), baked)).toBe(0);
  });

  it('with no colors given, with more than are used, and with no lamp', () => {
    const baked = (lamps) => colorsOf(animate(cellar, lamps.map(light), { ambient: 0.3 }));
    expect(differences(lit(withLamps(cellar, { ambient: 0.3 }), cellar), baked(LAMPS))).toBe(0);
    for (const lamps of [[LAMPS[0]], [LAMPS[1]], []])
      expect(differences(lit(withLamps(cellar, { ambient: 0.3, colors: COLORS }, lamps), cellar), baked(lamps))).toBe(
        0,
      );
  });

  it('for a picture of over 256 colors', () => {
    const colors = sequence(6400).map((i) => rgba(((i % 80) >> 2) * 12, Math.floor(i / 320) * 12, 90));
    const art = { width: 80, height: 80, frames: [Uint32Array.from(colors)], durations: [100] };
    const baked = colorsOf(animate(art, LAMPS.map(light), { style: 'flat' }));
    expect(differences(lit(withLamps(art, {}), art), baked)).toBe(0);
  });

  it('after the time of day has moved', () => {
    const night = withLamps(cellar, {});
    const first = night.table;
    Object.assign(night, { ambient: 0.81, ambientColor: '#ffa0c0' });
    const baked = colorsOf(animate(cellar, LAMPS.map(light), { ambient: 0.81, ambientColor: '#ffa0c0' }));
    expect(differences(lit(night, cellar), baked)).toBe(0);
    Object.assign(night, { ambient: 0.35, ambientColor: undefined });
    expect(night.table).toBe(first);
  });
});

it('lights a pixel of the world alike in any view', () => {
  const night = withLamps(cellar, { walls, glowMap, colors: COLORS });
  const [day, whole] = [colorsOf(cellar), lit(night, cellar)];
  for (const [x, y, width, height] of [
    [1, 0, 50, 40],
    [97, 61, 33, 17],
    [120, 3, 70, 100],
  ]) {
    const part = (colors) =>
      sequence(width * height).map((i) => colors[(y + Math.floor(i / width)) * cellar.width + x + (i % width)]);
    expect(differences(lit(night, { width, height }, { x, y }, part(day)), part(whole))).toBe(0);
  }
});

describe('in the world', () => {
  const dark = () => withLamps(gray, { ambient: 0 }, [{ at: [-60, 40], radius: 400 }]);
  const middle = (night) => lit(night, gray)[40 * 80 + 40];

  it('casts from walls off the screen, which can be painted and taken away', () => {
    const night = dark();
    const seen = [middle(night)];
    for (const isWall of [true, false]) {
      night.walls.paint(-30, 30, 2, 20, isWall);
      seen.push(middle(night));
    }
    expect(seen).toEqual([OWN, BLACK, OWN]);
  });

  it('casts from a sprite that moves, turns round and goes', () => {
    const night = dark();
    const picture = imageOf({ width: 2, height: 1 }, [OWN, 0]);
    const caster = night.addCaster({ picture, at: [40, 0] });
    const tall = drawing(4, 8, [0, OWN], (x) => Number(x === 0));
    const seen = [{}, { picture: tall, at: { x: 38.2, y: 36 } }, { flip: true }, { flip: false }].map((change) => {
      Object.assign(caster, change);
      return middle(night);
    });
    night.removeCaster(caster);
    expect([...seen, middle(night)]).toEqual([OWN, BLACK, OWN, BLACK, OWN]);
  });

  it('lets glows be painted and put out', () => {
    const night = createLighting(gray, { ambient: 0 });
    night.glows.paint(1020, -980, 6, 6, true);
    const colors = lit(night, gray, { x: 1000, y: -1000 });
    expect([colors[22 * 80 + 22], colors[22 * 80 + 40]]).toEqual([OWN, BLACK]);
    expect(luminance(colors[22 * 80 + 27])).toBeGreaterThan(0);
    night.glows.paint(1020, -980, 6, 6, false);
    expect(new Set(lit(night, gray, { x: 1000, y: -1000 }))).toEqual(new Set([BLACK]));
  });

  it('takes lamps that come, move, change color and go, with the same table', () => {
    const night = createLighting(gray, { ambient: 0, colors: ['white', 'red'] });
    const { table } = night;
    const hero = { x: 40, y: 40 };
    const lamp = night.addLamp({ at: hero, radius: 20 });
    expect(middle(night)).toBe(OWN);
    lamp.color = '#f01000';
    expect(middle(night)).toBe(middle(withLamps(gray, { ambient: 0 }, [{ at: hero, color: 'red' }])));
    hero.x = 0;
    expect(middle(night)).toBe(BLACK);
    night.removeLamp(lamp);
    expect([new Set(lit(night, gray)).size, night.lamps.length, night.table]).toEqual([1, 0, table]);
  });

  it('flickers by the clock, and only if asked to', () => {
    const looks = (flicker) => {
      const night = withLamps(gray, {}, [{ at: [40, 40], radius: 35, flicker }]);
      return [0, 0.3, 0.6, 0].map((time) => String(lit(Object.assign(night, { time }), gray)));
    };
    expect([new Set(looks(0)).size, new Set(looks(0.5)).size]).toEqual([1, 3]);
  });
});

describe('colors', () => {
  const noise = sequence(6400).map((i) => withAlpha(hash(1, i, 0), 255));

  it.each([{ lock: true }, { palette: 'pico-8' }])("are only the palette's with %o, whatever is drawn", (settings) => {
    const allowed = new Set(settings.lock ? [...cellar.palette, ...slime.palette] : namedPalette('pico-8'));
    const night = withLamps([cellar, slime], { ...settings, colors: COLORS, glowMap });
    for (const ambient of [0, 0.35, 0.7, 1])
      expect(
        lit(Object.assign(night, { ambient }), gray, undefined, noise).filter((color) => !allowed.has(color)),
      ).toHaveLength(0);
  });

  it('of the art are all found exactly, even if there are over 256', () => {
    const close = sequence(6400).map((i) =>
      rgba(100 + (i % 10), 50 + (Math.floor(i / 10) % 10), Math.floor(i / 100) % 10),
    );
    const night = createLighting([imageOf(gray, close), slime], { ambient: 1 });
    expect(differences(lit(night, gray, undefined, close), close)).toBe(0);
  });

  it('that the art lacks stay as they are by day, with their alpha', () => {
    const others = noise.map((color, i) => withAlpha(color, i % 256));
    for (const art of [cellar, [cellar, slime]])
      expect(differences(lit(withLamps(art, { ambient: 1 }), gray, undefined, others), others)).toBe(0);
  });

  it('that the art lacks keep their difference from the nearest by night, and none in the black', () => {
    const art = drawing(2, 1, 'e04020 2060d0', (x) => x);
    const gradient = sequence(7).map((step) => rgba(200 + 8 * step, 40 + 8 * step, 8 + 8 * step));
    const shown = (settings) => [...lit(createLighting(art, settings), { width: 7, height: 1 }, undefined, gradient)];
    const night = shown({});
    expect(night[3]).toBe(lit(createLighting(art), art)[0]);
    for (const step of sequence(6)) expect(luminance(night[step + 1])).toBeGreaterThan(luminance(night[step]));
    expect(luminance(night[6])).toBeLessThan(luminance(gradient[6]) * 0.75);
    expect(new Set(shown({ ambient: 0 }))).toEqual(new Set([BLACK]));
    expect(new Set(shown({ lock: true })).size).toBe(1);
  });

  it('of lamps are their own, even if they were not listed', () => {
    const green = [{ at: [40, 40], color: '#00ff00' }];
    const own = lit(withLamps(gray, {}, green), gray);
    expect(differences(lit(withLamps(gray, { colors: COLORS }, green), gray), own)).toBe(0);
  });

  it('of a lamp that fades are given up again, and it rests on its own', () => {
    const night = createLighting(gray);
    const lamp = night.addLamp({ at: [40, 40], color: '#ff0000' });
    const tables = new Set();
    for (const step of sequence(280)) {
      const blue = Math.min(step, 255);
      lamp.color = `#${toHex(rgba(255 - blue, 0, blue))}`;
      lit(night, gray);
      tables.add(night.table);
      expect(night.rules.colorCount).toBeLessThan(6);
    }
    expect(tables.size).toBeLessThan(16);
    const lamps = [lamp, { at: [0, 0], radius: 20, color: '#00ff00' }].map(({ at, radius, color }) => ({
      at,
      radius,
      color,
    }));
    lamp.radius = lamps[0].radius = 20;
    night.addLamp(lamps[1]);
    expect(differences(lit(night, gray), lit(withLamps(gray, {}, lamps), gray))).toBe(0);
  });

  it('of lamps are at most 12 at once, and it says so once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const lamps = [...sequence(12).map((i) => `#ff00${10 + i}`), '#00ff00', '#00ffff'].map((color) => ({ color }));
    expect(withLamps(gray, {}, lamps).rules.colorCount).toBe(12);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/#00ff00 shines as .* at most 12 colors/)]]);
    warn.mockRestore();
  });

  it('that glow never darken', () => {
    const art = drawing(2, 1, 'ffcc00 2060d0', (x) => x);
    for (const pictures of [art, [slime, art]]) {
      const colors = lit(createLighting(pictures, { glow: '#ffcc00' }), art);
      expect([colors[0] === art.palette[0], colors[1] === art.palette[1]]).toEqual([true, false]);
    }
  });
});

it.each([
  [() => createLighting([]), /at least one picture/],
  [() => createLighting('tiles.png'), /expected a decoded picture/],
  [() => createLighting(gray, { walls: 'walls.png' }), /^walls: expected a decoded picture/],
  [() => createLighting(gray, { ambeint: 1 }), /ambient/],
  [() => createLighting(gray, { night: slime }), /^night: it is \d+x\d+, but must be 80x80/],
  [() => createLighting(gray, { colors: sequence(13).map((i) => `#ff00${10 + i}`) }), /^colors: light has at most 12/],
  [() => createLighting(gray).addLamp({ color: 'rde' }), /^color: expected a color/],
  [() => createLighting(gray).apply({ width: 2, height: 2, data: new Uint8Array(4) }), /needs 16 bytes/],
  [() => createLighting(gray).apply(imageOf(gray, colorsOf(gray)), [1, 2]), /corner as \{ x, y \}/],
  [() => createLighting(gray).walls.paint(0, 0, 2, 2, [1]), /needs 4 bytes/],
])('refuses bad input, case %#', (make, message) => expect(make).toThrow(message));

it('allocates nothing in a frame', () => {
  const script = ['--min-semi-space-size=64', 'test/support/live-loop.mjs'];
  expect(Number(execFileSync(process.execPath, script, { encoding: 'utf8' }))).toBeLessThan(8);
});

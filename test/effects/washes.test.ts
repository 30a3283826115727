import { describe, expect, test } from 'vitest';
import { luminance } from '../../src/color/oklab.ts';
import { animate, fire, fog, glass, halo, mirror, preset, presets, shafts, tint } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { sequence } from '../../src/pixels/math.ts';
import { alpha, blue, fromHex, red, rgba, WHITE } from '../../src/pixels/rgba.ts';
import { reachOf } from '../support/levels.ts';
import { allColors, colorsOf, drawing, example } from '../support/pictures.ts';

const GRAY = fromHex('404040');
const plain = drawing(64, 48, [GRAY]);
const hall = example('hall.png');
const inBox = (x, y) => x >= 10 && x < 22 && y >= 10 && y < 22;
/** A square with a dark outline and three stripes of orange. */
const sprite = drawing(32, 32, [0, ...['201008', '803010', 'e07020', 'ffd080'].map(fromHex)], (x, y) =>
  !inBox(x, y) ? 0 : x === 10 || x === 21 || y === 10 || y === 21 ? 1 : 2 + Math.floor((x - 11) / 4),
);
const spriteWith = (layer, settings = {}) => colorsOf(animate(sprite, [layer], { size: [32, 32], ...settings }));
const row = (colors, y, width = 64) => [...colors.subarray(y * width, (y + 1) * width)];
const differences = (p, q) => p.filter((color, i) => color !== q[i]).length;

describe.each([fog, shafts, mirror].map((effect) => [effect.definition.name, effect]))('%s', (_, effect) => {
  test('moves, and its last frame leads to its first as any other does', () => {
    const { frames } = capture(animate(hall, [effect()]));
    const steps = frames.map((frame, i) => differences(frame, frames[(i + 1) % frames.length]));
    expect(Math.min(...steps)).toBeGreaterThan(0);
    expect(steps.at(-1)).toBeLessThan(Math.max(...steps.slice(0, -1)) * 1.3);
    expect(drawFrame(animate(hall, [effect()]), 9).data).toEqual(frames[9]);
  });

  test('adds at most three colors for each of the picture, and shows under a lock with none', () => {
    expect(new Set(allColors(capture(animate(plain, [effect()])))).size).toBe(4);
    const locked = capture(animate(hall, [effect()], { lock: true }));
    expect(locked.palette).toEqual(hall.palette);
    expect(differences(locked.frames[0], hall.frames[0])).toBeGreaterThan(500);
  });
});

test('fog keeps below its height, and tiles sideways', () => {
  const art = capture(animate(plain, [fog({ height: 20, wind: 1 })]));
  let [seam, inner] = [0, 0];
  for (const frame of art.frames.keys()) {
    const colors = colorsOf(art, frame);
    expect(new Set(colors.subarray(0, 27 * 64))).toEqual(new Set([GRAY]));
    const column = (x) => sequence(48).map((y) => colors[y * 64 + x]);
    seam += differences(column(63), column(0));
    for (const x of sequence(63)) inner += differences(column(x), column(x + 1)) / 63;
  }
  expect(seam).toBeLessThan(inner * 1.6);
});

test('shafts only add light, come through a window at their angle, and stop at walls', () => {
  const from = drawing(64, 48, [0, WHITE], (x, y) => Number(x >= 8 && x < 16 && y === 4));
  const walls = drawing(64, 48, [0, WHITE], (_, y) => Number(y === 14));
  const lit = (colors, y) => row(colors, y).flatMap((color, x) => (color === GRAY ? [] : x));
  const open = colorsOf(animate(plain, [shafts({ from, angle: 135 })]));
  expect(Math.min(...[...open].map(luminance))).toBe(luminance(GRAY));
  expect([lit(open, 3), lit(open, 16)]).toEqual([[], sequence(8).map((x) => x + 20)]);
  for (const loop of [
    animate(plain, [shafts({ from, angle: 135 })], { walls }),
    animate(plain, [shafts({ from, angle: 135, walls })]),
  ]) {
    expect([lit(colorsOf(loop), 13).length, lit(colorsOf(loop), 16)]).toEqual([8, []]);
  }
});

test('a mirror shows what is above its line, effects too, and keeps within a mask', () => {
  const stripes = drawing(64, 48, 'ff0000 00ff00 0000ff', (_, y) => (y < 26 ? 0 : y < 30 ? 1 : 2));
  const still = { opacity: 0, ripple: 0 };
  const colors = colorsOf(animate(stripes, [mirror({ line: 30, ...still })]));
  expect([29, 31, 40].map((y) => colors[y * 64])).toEqual(['00ff00', '00ff00', 'ff0000'].map(fromHex));
  const burning = colorsOf(animate(plain, [fire({ at: [32, 29], height: 16 }), mirror({ line: 30, ...still })]));
  expect(row(burning, 33).some((color) => red(color) > 200)).toBe(true);
  const mask = drawing(64, 48, [0, WHITE], (x, y) => Number(x < 20 && y >= 30));
  const pond = colorsOf(animate(stripes, [mirror({ mask, ...still })]));
  expect([pond[31 * 64], pond[31 * 64 + 30]]).toEqual(['00ff00', '0000ff'].map(fromHex));
  expect(() => animate(plain, [mirror({ line: 48 })])).toThrow(/line: it must be above/);
});

test('a halo is see-through steps that end at its radius, and leaves the sprite alone', () => {
  const colors = spriteWith(halo({ radius: 6 }));
  const steps = row(colors, 16, 32).slice(22).map(alpha);
  expect(steps.filter(Boolean)).toHaveLength(6);
  expect(steps).toEqual(steps.toSorted((p, q) => q - p));
  expect(new Set(steps).size).toBe(5);
  expect(row(colors, 16, 32).slice(10, 22)).toEqual(row(colorsOf(sprite), 16, 32).slice(10, 22));
});

test("a sprite's canvas grows to hold its halo, under its feet too", () => {
  const loop = animate(example('ghost.gif'), [halo({ radius: 6 })]);
  const { y, height } = reachOf(loop);
  expect(Math.min(y, loop.height - y - height)).toBeGreaterThan(0);
});

test('a bubble is clearer inside than at its rim', () => {
  const across = row(spriteWith(halo({ shape: 'bubble', radius: 6 })), 16, 32)
    .map(alpha)
    .filter(Boolean);
  expect(across[0]).toBeGreaterThan(200);
  expect(across[6]).toBeLessThan(70);
});

test('a halo and a tint work on a sprite that they bring, and not on the picture', () => {
  const ghostly = colorsOf(animate(plain, [tint({ sprite, at: [20, 20], ramp: 'blue' })]));
  expect(ghostly.filter((color) => color !== GRAY)).toHaveLength(144);
  expect(blue(ghostly[20 * 64 + 20])).toBeGreaterThan(red(ghostly[20 * 64 + 20]));
  const glowing = colorsOf(animate(plain, [halo({ sprite, at: [20, 20], radius: 2 })]));
  expect(row(glowing, 20).flatMap((color, x) => (color === GRAY ? [] : x))).toEqual(sequence(16).map((x) => x + 12));
});

test('a ramp redraws the shading in order, and a rim takes the outermost pixels', () => {
  const ramp = ['#000040', '#0000c0', '#4080ff', '#c0e0ff'];
  const shown = (options) => [10, 12, 16, 20].map((x) => spriteWith(tint(options))[16 * 32 + x]);
  expect(shown({ ramp })).toEqual(ramp.map((color) => fromHex(color.slice(1))));
  expect(shown({ rim: '#ffffff' })).toEqual([WHITE, ...sprite.palette.slice(2)]);
  expect(shown({ ramp, color: '#ff0000' }).map((color) => red(color) > blue(color))).toEqual([true, true, true, true]);
});

test('a see-through ramp stays solid in 16 colors, and has holes only where it fades', () => {
  const colors = spriteWith(tint({ ramp: 'blue', opacity: 0.8, fade: 0.7 }), { palette: 'pico-8' });
  const holes = (y) =>
    row(colors, y, 32)
      .slice(10, 22)
      .filter((color) => !color).length;
  expect([holes(12), holes(13), holes(20) + holes(21) > 0]).toEqual([0, 0, true]);
  expect(new Set(row(colors, 13, 32).slice(10, 22)).size).toBeGreaterThanOrEqual(3);
});

test('refraction moves only what is behind the pane, and by no more than it is told', () => {
  const ruler = drawing(
    64,
    48,
    sequence(64).map((x) => rgba(x * 4, 0, 0)),
    (x) => x,
  );
  const { data } = drawFrame(animate(ruler, [glass({ picture: sprite, at: [0, 0], opacity: 0, refract: 3 })]), 0);
  const moves = [...data].map((slot, i) => slot - (i % 64));
  expect(moves.filter((move, i) => move && !inBox(i % 64, i >> 6))).toEqual([]);
  expect([Math.min(...moves), Math.max(...moves)]).toEqual([-3, 3]);
});

test.each(presets().flatMap(({ name, fits }) => (fits === 'sprite' ? name : [])))(
  '%s changes a character, keeps its tags, and is not cut off',
  (name) => {
    const [frame] = sprite.frames;
    const tags = ['idle', 'walk'].map((tag, i) => ({ name: tag, from: i * 2, to: i * 2 + 1, direction: 'forward' }));
    const loop = preset(name, {
      picture: { ...sprite, frames: Array(4).fill(frame), durations: Array(4).fill(200), tags },
    });
    expect(loop.tags.map((tag) => tag.name)).toEqual(['idle', 'walk']);
    expect([...new Set(allColors(capture(loop)))].some((color) => !sprite.palette.includes(color))).toBe(true);
    const { x, y, width, height } = reachOf(loop);
    expect(Math.min(x, y, loop.width - x - width, loop.height - y - height)).toBeGreaterThan(0);
  },
);

test("a sprite preset takes the user's colors", () => {
  const colors = allColors(capture(preset('frozen', { picture: sprite, colors: 'fire', color: '#ff4000' })));
  expect(colors.filter((color) => blue(color) > red(color))).toHaveLength(0);
});

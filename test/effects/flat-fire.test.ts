import fc from 'fast-check';
import { expect, it } from 'vitest';
import { animate, createBitmap, fire, smoke, sparks } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf, crop } from '../../src/pixels/bitmap.ts';
import { sequence } from '../../src/pixels/math.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import { areaOf, colorsDrawn, inked, loneShare, reachOf } from '../support/levels.ts';
import { colorsOf, drawing, example, lightIn, sha256 } from '../support/pictures.ts';

const alone = (layer, size, settings = {}) => animate(null, [layer], { size, background: 'none', ...settings });
const bar = drawing(60, 50, '000000 ffffff', (x, y) => Number(x > 10 && x < 50 && y > 35 && y < 42));

it('gives fire, smoke and sparks the same frame alone as in turn, and again a loop later', () => {
  const sources = [
    {},
    { from: 'left' },
    { at: [20, 30] },
    { at: [26, 40], width: 40 },
    { at: { orbit: [20, 25], radius: 12 } },
    { text: 'Hi' },
    { from: example('ghost.gif') },
  ];
  const inputs = {
    effect: fc.constantFrom(fire, fire, smoke, sparks),
    source: fc.constantFrom(...sources),
    more: fc.constantFrom(
      {},
      { wind: { keys: [-0.5, 1] } },
      { angle: 130 },
      { angle: { keys: [0, 360] } },
      { start: 0.2, end: 0.7 },
    ),
    height: fc.constantFrom(1, 6, 40, 230, { flicker: 20, amount: 9 }),
    style: fc.constantFrom('flat', 'smooth'),
    plays: fc.constantFrom(1, 'forever'),
    frames: fc.integer({ min: 1, max: 20 }),
    seed: fc.nat(99),
  };
  fc.assert(
    fc.property(fc.record(inputs), ({ effect, source, more, height, ...settings }) => {
      const create = () => alone(effect({ ...source, ...more, height }), [53, 45], settings);
      const [inTurn, single] = [create(), create()];
      const { frames, seed } = settings;
      const hashes = sequence(frames * 2).map((frame) => sha256(drawFrame(inTurn, frame).data));
      expect(hashes.slice(frames)).toEqual(hashes.slice(0, frames));
      for (const frame of [seed % frames, 0, frames - 1])
        expect(sha256(drawFrame(single, frame).data)).toBe(hashes[frame]);
    }),
    { numRuns: 120 },
  );
});

it.each([
  ['a candle', { at: [30, 45], height: 6 }],
  ['a torch', { at: [30, 40], height: 34 }],
  ['a fireball', { at: [45, 25], height: 40, angle: 270 }],
  ['a wall', {}],
  ['a mask', { from: bar, height: 20 }],
  ['text', { text: 'HI' }],
])('draws %s in at most 6 colors, with at most 3%% lone pixels', (_, options) => {
  const loop = alone(fire(options), [60, 50], { frames: 12 });
  expect(colorsDrawn(loop).length).toBeLessThanOrEqual(6);
  expect(colorsDrawn(loop).length).toBeGreaterThanOrEqual(3);
  expect(loneShare(loop)).toBeLessThanOrEqual(0.03);
});

it.each([6, 12, 34, 100, 400])('reaches a height of %i, and never passes it', (height) => {
  const wall = reachOf(alone(fire({ height }), [Math.max(100, height), height + 10], { frames: 16 }));
  const torch = reachOf(alone(fire({ at: [height, height + 5], height }), [height * 2, height + 10], { frames: 16 }));
  for (const risen of [wall.height - 1, height + 5 - torch.y]) {
    expect(risen).toBeLessThanOrEqual(height);
    expect(risen).toBeGreaterThanOrEqual(Math.floor(height * 0.95) - 1);
  }
});

it.each([0, 45, 90, 180, 250, -90])('points %i degrees from straight up', (angle) => {
  const { x, y, width, height } = reachOf(alone(fire({ at: [50, 50], height: 40, angle }), [101, 101], { frames: 12 }));
  const pointing = (Math.atan2(x + width / 2 - 50.5, 50.5 - y - height / 2) * 180) / Math.PI;
  expect(Math.abs(((pointing - angle + 540) % 360) - 180)).toBeLessThan(12);
});

it('hangs a wall from the edge that its flames point away from', () => {
  const reaches = [90, 180, 270].map((angle) => reachOf(alone(fire({ angle, height: 10 }), [40, 40], { frames: 8 })));
  expect(reaches.map(({ x, y, width, height }) => [x, y, width >= 39, height >= 39].join())).toEqual([
    '0,0,false,true',
    '0,0,true,false',
    `${reaches[2].x},0,false,true`,
  ]);
  expect(reaches[2].x + reaches[2].width).toBe(40);
});

it.each([{}, { wind: 0.7 }, { angle: -30 }])('tiles as a wall with %j', (options) => {
  const { frames } = capture(alone(fire({ height: 40, ...options }), [64, 44]));
  const stepsAt = (x) =>
    frames.reduce(
      (total, frame) => total + sequence(44).filter((y) => frame[y * 64 + x] !== frame[y * 64 + ((x + 1) % 64)]).length,
      0,
    );
  expect(stepsAt(63)).toBeLessThanOrEqual(Math.max(...sequence(63).map(stepsAt)));
});

it.each([4, 8, 48, 200])('rises smoothly and has no seam in %i frames', (frames) => {
  const shapes = inked(alone(fire({ height: 60 }), [160, 64], { frames }));
  /** How much the next frame differs from one moved up by `rise`. */
  const change = (frame, rise) => {
    const moved = crop(shapes[frame], { x: 0, y: rise, width: 160, height: 36 });
    return moved.data.filter((pixel, i) => pixel !== shapes[(frame + 1) % frames].data[i]).length;
  };
  const total = (rise) => sequence(frames).reduce((all, frame) => all + change(frame, rise), 0);
  expect(total(2)).toBeLessThan(total(-2));
  const changes = sequence(frames).map((frame) => change(frame, 0));
  expect(changes.at(-1)).toBeLessThan(Math.max(...changes.slice(0, -1)) * 1.25);
  expect(Math.max(...changes)).toBeLessThan(areaOf(shapes[0]) * 0.3);
});

it('draws exactly the colors listed', () => {
  const colors = ['#ac3232', '#df7126', '#fbf236', '#ffffff'];
  const listed = colors.map((color) => color.slice(1)).sort();
  for (const palette of [undefined, 'db32', colors])
    for (const height of [12, 34])
      expect(colorsDrawn(alone(fire({ at: [16, 38], height, colors }), [32, 48], { palette }))).toEqual(listed);
});

it.each([2, 3, 8])('draws %i bands when asked to', (bands) => {
  expect(colorsDrawn(alone(fire({ bands }), [80, 60], { frames: 4 }))).toHaveLength(bands);
});

it.each([
  ['db16', 'd04648 d27d2c dad45e deeed6'],
  ['db32', 'ac3232 df7126 fbf236 ffffff'],
  ['pico-8', 'ff004d ffa300 ffec27 fff1e8'],
  ['game-boy', '0f380f 306230 8bac0f 9bbc0f'],
])('picks a clean ramp in %s', (palette, ramp) => {
  expect(colorsDrawn(alone(fire({ at: [16, 38], height: 34 }), [32, 48], { palette }))).toEqual(ramp.split(' ').sort());
});

it('passes in front of a sprite and lights its rim, but leaves its face', () => {
  // A green figure of 16x16 with a black outline and two eyes.
  const kind = (x, y) =>
    x < 2 || x > 13 || y < 1 ? 0 : x === 2 || x === 13 || y === 1 || (y === 6 && (x === 6 || x === 9)) ? 1 : 2;
  const sprite = drawing(16, 16, [0, fromHex('000000'), fromHex('508030')], kind);
  const loop = capture(animate(sprite, [fire()]));
  const changedIn = (part) =>
    loop.frames.filter((frame) =>
      crop({ ...loop, data: frame }, { ...part, x: part.x + loop.origin.x, y: part.y + loop.origin.y }).data.some(
        (slot) => slot > 2,
      ),
    ).length / loop.frames.length;
  expect(changedIn({ x: 5, y: 4, width: 6, height: 4 })).toBe(0);
  expect(changedIn({ x: 4, y: 11, width: 8, height: 5 })).toBeGreaterThan(0.8);
  expect(changedIn({ x: 3, y: 2, width: 10, height: 1 })).toBeGreaterThan(0.8);
  expect(changedIn({ x: 2, y: 1, width: 12, height: 1 })).toBe(0);
});

it.each([0, 90, 180, 225])("makes room for a sprite's flames at %i degrees", (angle) => {
  const loop = animate(example('ghost.gif'), [fire({ angle })]);
  const { x, y, width, height } = reachOf(loop);
  expect(Math.min(x, loop.width - x - width)).toBeGreaterThan(0);
  expect(angle ? Math.min(y, loop.height - y - height) : y + 1).toBeGreaterThan(0);
});

it.each([fire, smoke, sparks])('leaves a trail behind a source that a game moves (%#)', (effect) => {
  const at = { x: 20, y: 40 };
  const layer = effect({ at, height: 30 });
  const loop = alone(layer, [120, 50]);
  const screen = createBitmap(loop);
  layer.at = at;
  loop.draw(0, screen);
  for (at.x = 26; at.x < 110; at.x += 6) loop.step(screen);
  expect(boundsOf(screen).width).toBeGreaterThan(45);
  at.x = 100;
  expect(drawFrame(loop, 2).data).toEqual(drawFrame(alone(effect({ at: [100, 40], height: 30 }), [120, 50]), 2).data);
});

it.each(['flat', 'smooth'])('burns fuel that a game paints into its mask, in %s', (style) => {
  const mask = drawing(40, 40, '000000 ffffff');
  const loop = animate(null, [fire({ from: mask, height: 12 })], { style });
  const screen = createBitmap(loop);
  loop.step(screen);
  expect(boundsOf(screen).width).toBe(0);
  mask.frames[0].fill(1, 30 * 40, 31 * 40);
  for (let i = 0; i < 12; i++) loop.step(screen);
  expect(boundsOf(screen).width).toBe(40);
  expect(boundsOf(screen).height).toBeGreaterThan(4);
});

it.each(['flat', 'smooth'])('casts light in %s, and none at opacity 0', (style) => {
  const near = (opacity) => {
    const loop = animate(drawing(120, 60, 'c0c0c0'), [fire({ at: [30, 40], height: 20, cast: 40, opacity })], {
      style,
    });
    return lightIn(colorsOf(loop), 120, 44, 36) / lightIn(colorsOf(loop), 120, 112, 36);
  };
  expect(near(1)).toBeGreaterThan(2);
  expect(near(0)).toBe(1);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, explosion, fire, particles, smoke, sparks } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf, crop } from '../../src/pixels/bitmap.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import { areaOf, colorsDrawn, inked, loneShare, reachOf } from '../support/levels.ts';
import { allColors, colorsOf, drawing, lightIn, sha256 } from '../support/pictures.ts';

const alone = (layer, settings = {}) =>
  animate(null, [layer], { size: [120, 120], frames: 12, background: 'none', ...settings });
const SHAPES = ['puff', 'ball', 'flame', 'spark', 'ring', 'plus', 'star'] as const;
const BUILDS = ['ball', 'ground', 'mushroom', 'ring', 'puff'] as const;

/** The share of the pixels that either draws, in which two frames differ. */
const unlike = (one, other) =>
  one.data.filter((ink, i) => ink !== other.data[i]).length / one.data.filter((ink, i) => ink || other.data[i]).length;

describe('particles', () => {
  const curve = (min, max) => fc.array(fc.double({ min, max, noNaN: true }), { minLength: 1, maxLength: 4 });
  const share = fc.constantFrom(0, 0.4, 1);
  const records = fc.record(
    {
      shape: fc.constantFrom(...SHAPES),
      burst: fc.boolean(),
      radius: fc.constantFrom(0.5, 2, 9),
      spread: fc.constantFrom(0, 90, 360),
      angle: fc.constantFrom(0, 90, 200),
      wind: fc.constantFrom(-1, 0.5),
      width: fc.constantFrom(1, 20),
      tail: share,
      squash: share,
      variety: share,
      travel: curve(0, 1),
      grow: curve(0, 2),
      wear: curve(0, 1),
      lift: curve(-1, 1),
      sway: curve(0, 0.4),
      swirl: curve(-400, 400),
    },
    { requiredKeys: ['shape'] },
  );

  it('stay inside their reach, and draw any frame alone, whatever their record', () => {
    fc.assert(
      fc.property(records, (record) => {
        const loop = alone(particles({ ...record, at: [120, 120], height: 24 }), { size: [240, 240], frames: 5 });
        const frames = capture(loop).frames;
        expect(Buffer.compare(drawFrame(loop, 2).data, frames[2])).toBe(0);
        for (const [frame, ink] of inked(loop).entries()) {
          const { x, y, width, height } = loop.reachOf(0, frame);
          expect(areaOf(crop(ink, { x: x + 1, y: y + 1, width: width - 2, height: height - 2 }))).toBe(areaOf(ink));
        }
      }),
      { numRuns: 60 },
    );
  });

  it('has another look for each shape', () => {
    const looks = SHAPES.map((shape) =>
      sha256(allColors(capture(alone(particles({ shape, at: [60, 100], height: 60 }))))),
    );
    expect(new Set(looks).size).toBe(SHAPES.length);
  });

  it('bursts once, from the middle, clear of the edges', () => {
    const loop = animate(null, [particles({ burst: true })]);
    const { x, y, width, height } = reachOf(loop);
    expect([loop.width, loop.frames, loop.plays, areaOf(inked(loop).at(-1))]).toEqual([64, 12, 1, 0]);
    expect(Math.min(x, y, 64 - x - width, 64 - y - height)).toBeGreaterThan(0);
    expect(Math.min(width, height)).toBeGreaterThan(32);
  });

  it('leaves a burst where it went off', () => {
    const at = {
      keys: [
        [20, 60],
        [100, 60],
      ],
    } as const;
    const leftAt = (trail) =>
      boundsOf(inked(alone(particles({ burst: true, at, height: 10, trail }), { plays: 1 }))[8]).x;
    expect(leftAt(1)).toBeLessThan(20);
    expect(leftAt(0)).toBeGreaterThan(60);
  });

  it('follows its curves', () => {
    const box = (record) =>
      reachOf(alone(particles({ at: [60, 60], height: 40, radius: 2, variety: 0, spread: 0, ...record })));
    expect(box({}).y).toBeLessThan(26);
    expect(box({ travel: [0, 0.5] }).y).toBeGreaterThan(35);
    expect(box({ travel: 0, lift: [0, -1] })).toMatchObject({
      y: expect.closeTo(59, -1),
      height: expect.closeTo(39, -1),
    });
    expect(box({ swirl: 90 }).width).toBeGreaterThan(35);
    expect(box({ swirl: 90, flip: true }).x).toBeLessThan(26);
    expect(box({ spread: 360, squash: 1, count: 30 }).height).toBeLessThan(6);
    expect(box({ travel: 0, lift: [0, -1], ground: true }).height).toBeLessThan(4);
    expect(colorsDrawn(alone(particles({ shape: 'plus', radius: 1, heat: 0.1 })))).toEqual(['d9381e']);
  });

  it('reads a curve from text, and names a bad one', () => {
    expect(particles({ grow: '0, 1,0.5' as never }).grow).toEqual([0, 1, 0.5]);
    expect(() => particles({ grow: '0,big' as never })).toThrow(/grow.*a number from 0 to 2.*big/);
    expect(() => particles({ grow: [] })).toThrow(/grow: the list is empty/);
  });
});

describe.each(BUILDS)('the %s explosion', (shape) => {
  it('fills its canvas without touching an edge, never blinks, and ends empty', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 16, max: 130 }),
        fc.nat(999),
        fc.constantFrom(undefined, '#000000'),
        (side, seed, outline) => {
          const loop = animate(null, [explosion({ shape, outline })], { size: [side, side], seed });
          const { x, y, width, height } = reachOf(loop);
          const areas = inked(loop).map(areaOf);
          expect(Math.min(x, y, side - x - width, side - y - height)).toBeGreaterThan(0);
          expect(Math.max(width, height) / side).toBeGreaterThan(0.65);
          expect(Math.min(...areas.slice(1, 12))).toBeGreaterThan(0);
          expect(areas.at(-1)).toBe(0);
        },
      ),
      { numRuns: 12 },
    );
  });

  it('is clean, and differs at a glance from seed to seed', () => {
    const [one, other] = [1, 2].map((seed) => animate(null, [explosion({ shape })], { seed }));
    expect(loneShare(one)).toBeLessThan(0.01);
    expect(unlike(inked(one)[11], inked(other)[11])).toBeGreaterThan(0.25);
  });
});

it.each(['ground', 'mushroom'] as const)('stands a %s explosion on its place', (shape) => {
  const { y, height } = reachOf(alone(explosion({ shape, at: [60, 90], radius: 30 })));
  expect(y + height - 1).toBe(90);
  expect(y).toBeLessThan(45);
});

describe('a jet', () => {
  const jet = (spread, more = {}) => fire({ at: [10, 60], angle: 90, height: 80, spread, ...more });
  const widthAt = (spread, x) =>
    Math.max(...inked(alone(jet(spread))).map((ink) => boundsOf(crop(ink, { x, y: 0, width: 1, height: 120 })).height));

  it('widens away from its mouth, by its spread', () => {
    expect(widthAt(30, 65)).toBeGreaterThan(2.5 * widthAt(30, 14));
    expect(widthAt(70, 60)).toBeGreaterThan(1.5 * widthAt(20, 60));
  });

  it('never leaves its mouth', () => {
    expect(inked(alone(jet(30))).map(({ data }) => data[60 * 120 + 11])).not.toContain(0);
  });

  it('flies off whole when it is stopped', () => {
    const frames = inked(alone(jet(30, { end: 0.5 }), { frames: 48, fps: 20, plays: 1 }));
    expect(boundsOf(frames[29]).x).toBeGreaterThan(25);
    expect(boundsOf(frames[29]).height).toBeGreaterThan(15);
  });

  it('is one jet from the side of an empty canvas', () => {
    const { x, width, height } = reachOf(alone(fire({ spread: 20, angle: 90 })));
    expect([x < 5, width > 80, height < 60]).toEqual([true, true, true]);
  });

  it('casts light', () => {
    const loop = animate(drawing(200, 120, '808080'), [jet(20, { cast: 50 })]);
    expect(lightIn(colorsOf(loop), 200, 28, 76) / lightIn(colorsOf(loop), 200, 190, 5)).toBeGreaterThan(1.5);
  });

  it('is no ball', () => {
    expect(() => alone(jet(30, { shape: 'ball' }))).toThrow(/spread: a jet cannot also be a ball/);
  });
});

it.each([
  ['smoke', (more) => smoke({ at: [60, 100], height: 60, ...more })],
  ['a jet', (more) => fire({ at: [60, 100], height: 60, spread: 30, ...more })],
  ['an explosion', (more) => explosion({ radius: 30, ...more })],
  ['particles', (more) => particles({ at: [60, 100], height: 60, ...more })],
])('outlines %s on just the empty pixels beside it', (_, layer) => {
  for (const style of ['flat', 'smooth']) {
    const [plain, lined] = [{}, { outline: '#010203' }].map((more) => colorsOf(alone(layer(more), { style }), 5));
    const isBeside = (i) => [-1, 1, -120, 120].some((step) => plain[i + step]);
    expect(sha256(lined)).toBe(sha256(plain.map((color, i) => color || (isBeside(i) ? fromHex('010203') : 0))));
  }
});

// The hashes are of what 0.2.0 drew.
it.each([
  ['smoke', smoke({ at: [30, 55], height: 40, wind: 0.3, amount: 1.5 }), '790e98255dc610b7'],
  ['gas', smoke({ from: 'left', colors: 'green' }), '8a6d1b760746b7ec'],
  ['smoke that turns', smoke({ at: [30, 30], width: 30, height: 20, angle: { keys: [0, 90] } }), '022f852b918394c5'],
  ['sparks', sparks({ at: [30, 55], height: 50, amount: 2, angle: 20 }), '746f6dca7f6b8112'],
  ['explosions', explosion({ start: 0.1, colors: 'blue' }), '3006dda77c1ff69b'],
  ['small explosions', explosion({ at: [20, 20], radius: 9 }), '3a17855f23ac5ca7'],
])('draws smooth %s as it always has', (_, layer, hash) => {
  const loop = animate(null, [layer], { style: 'smooth', size: [60, 60], frames: 12 });
  expect(sha256(allColors(capture(loop))).slice(0, 16)).toBe(hash);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, burn, createBitmap, explosion, fire, glass, light, smoke, sparks, tint } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf, crop } from '../../src/pixels/bitmap.ts';
import { alpha, fromHex, luma, WHITE } from '../../src/pixels/rgba.ts';
import { areaOf, colorsDrawn, inked, reachOf } from '../support/levels.ts';
import { colorsOf, drawing, example, lightIn, sha256 } from '../support/pictures.ts';

const styles = fc.constantFrom('flat', 'smooth');
const block = drawing(30, 30, [0, fromHex('40a0e0')], (x) => Math.sign(x));

describe('an explosion', () => {
  it('fills its canvas without touching an edge, plays once, and ends empty', () => {
    const side = fc.integer({ min: 16, max: 130 });
    fc.assert(
      fc.property(side, side, fc.nat(999), styles, (width, height, seed, style) => {
        const loop = animate(null, [explosion()], { size: [width, height], seed, style });
        const reach = reachOf(loop);
        expect(
          Math.min(reach.x, reach.y, width - reach.x - reach.width, height - reach.y - reach.height),
        ).toBeGreaterThan(0);
        expect(Math.min(reach.width, reach.height) / Math.min(width, height)).toBeGreaterThan(0.6);
        expect([loop.plays, areaOf(inked(loop).at(-1))]).toEqual([1, 0]);
      }),
      { numRuns: 25 },
    );
  });

  it('flashes, grows, and cools to smoke', () => {
    const loop = animate(null, [explosion()]);
    const brightness = (frame) => Math.min(...colorsOf(loop, frame).filter(alpha).map(luma));
    const areas = inked(loop).map(areaOf);
    expect([loop.width, loop.height]).toEqual([64, 64]);
    expect(brightness(0)).toBeGreaterThan(200);
    expect(areas[8] / areas[0]).toBeGreaterThan(3);
    expect(Math.max(...colorsOf(loop, 15).filter(alpha).map(luma))).toBeLessThan(125);
  });

  it.each(['ball', 'ground', 'mushroom'])('ends a bold %s as smoke, with none of its fire left', (shape) => {
    const loop = capture(animate(null, [explosion({ shape })], { size: [32, 32], style: 'bold', frames: 9 }));
    const colorsAt = (frame) => new Set(colorsOf(loop, frame).filter((color) => color >>> 24));
    const fiery = colorsAt(3);
    expect(colorsAt(7).size).toBe(3);
    expect([...colorsAt(7)].filter((color) => fiery.has(color))).toEqual([]);
  });

  it.each([{ flip: true }, { angle: 90 }, { angle: 180 }])(
    'keeps both halves of a bold mushroom with %j',
    (options) => {
      const areaWith = (more) =>
        areaOf(
          inked(
            animate(null, [explosion({ shape: 'mushroom', ...more })], { size: [33, 33], style: 'bold', frames: 9 }),
          )[3],
        );
      expect(Math.abs(areaWith(options) / areaWith({}) - 1)).toBeLessThan(0.08);
    },
  );

  it('has another shape for each seed', () => {
    const shapes = [1, 2, 3, 4, 5].map((seed) => sha256(inked(animate(null, [explosion()], { seed }))[8].data));
    expect(new Set(shapes).size).toBe(5);
  });

  it('differs from a like one elsewhere', () => {
    const frame = drawFrame(
      animate(
        null,
        [25, 75].map((x) => explosion({ at: [x, 30], radius: 20 })),
        { size: [100, 60] },
      ),
      8,
    );
    const [left, right] = [0, 50].map((x) => crop(frame, { x, y: 0, width: 50, height: 60 }).data);
    expect(left.filter((slot, i) => slot !== right[i]).length).toBeGreaterThan(200);
  });

  it('never blinks, even at 8x8', () => {
    expect(
      Math.min(
        ...inked(animate(null, [explosion()], { size: [8, 8] }))
          .slice(0, 12)
          .map(areaOf),
      ),
    ).toBeGreaterThan(0);
  });

  it('uses only the colors listed', () => {
    expect(colorsDrawn(animate(null, [explosion({ colors: '#203080,#40a0ff,#ffffff' })]))).toEqual([
      '203080',
      '40a0ff',
      'ffffff',
    ]);
  });

  it('lights the scene while it burns', () => {
    const loop = animate(drawing(120, 60, 'c0c0c0'), [explosion({ at: [30, 30], radius: 10, cast: 50 })]);
    const [early, late] = [1, 17].map((frame) => lightIn(colorsOf(loop, frame), 120, 48, 28));
    expect(early / late).toBeGreaterThan(2);
  });
});

describe('burning away', () => {
  it('starts as the picture and ends empty, or the reverse', () => {
    const sides = fc.constantFrom('bottom', 'top', 'left', 'right', 'center', 'edges');
    fc.assert(
      fc.property(
        sides,
        fc.boolean(),
        styles,
        fc.constantFrom(2, 4, 30),
        fc.nat(99),
        (from, reverse, style, frames, seed) => {
          const loop = capture(animate(block, [burn({ from, reverse })], { style, frames, seed }));
          const [whole, empty] = reverse ? [frames - 1, 0] : [0, frames - 1];
          expect(crop({ ...loop, data: loop.frames[whole] }, { ...loop.origin, width: 30, height: 30 }).data).toEqual(
            block.frames[0],
          );
          expect(boundsOf({ ...loop, data: loop.frames[whole] }).height).toBe(30);
          expect(boundsOf({ ...loop, data: loop.frames[empty] }).width).toBe(0);
        },
      ),
      { numRuns: 30 },
    );
  });

  it.each([
    ['bottom', [15, 28], [15, 1]],
    ['top', [15, 1], [15, 28]],
    ['left', [2, 15], [28, 15]],
    ['right', [28, 15], [2, 15]],
    ['center', [15, 15], [1, 29]],
    ['edges', [1, 29], [15, 15]],
    [drawing(30, 30, '000000 ffffff', (x, y) => Number(x > 25 && y > 25)), [28, 28], [2, 2]],
  ])('catches where it is told to (%#)', (from, first, last) => {
    const loop = capture(animate(block, [burn({ from })]));
    const lastSeen = ([x, y]) =>
      loop.frames.findLastIndex((frame) => frame[(loop.origin.y + y) * loop.width + loop.origin.x + x] === 1);
    expect(lastSeen(last) - lastSeen(first)).toBeGreaterThan(7);
  });

  it('has flames and sparks that stay off the top and the sides', () => {
    const loop = animate(example('ghost.gif'), [burn()]);
    const { x, y, width } = reachOf(loop);
    expect(colorsDrawn(loop)).toEqual(expect.arrayContaining(['d9381e', 'ffb938', '2b1b24']));
    expect(Math.min(x, y, loop.width - x - width)).toBeGreaterThan(0);
  });

  it('leaves the background behind an opaque picture, and the picture behind text or a sprite', () => {
    const hall = example('hall.png');
    expect(new Set(colorsOf(animate(hall, [burn()]), 29))).toEqual(new Set([0]));
    expect(new Set(colorsOf(animate(hall, [burn()], { background: 'navy' }), 29))).toEqual(
      new Set([fromHex('000080')]),
    );
    for (const own of [{ text: 'BOO' }, { sprite: block }]) {
      const { frames } = capture(animate(hall, [burn(own)]));
      expect(frames[0]).not.toEqual(hall.frames[0]);
      expect(frames.at(-1)).toEqual(hall.frames[0]);
    }
  });

  it('names what is wrong', () => {
    expect(() => animate(null, [burn()])).toThrow(/nothing to burn/);
    expect(() => animate(block, [burn({ from: drawing(3, 3, 'ffffff') })])).toThrow(
      /from: it is 3x3, but must be 30x30/,
    );
    expect(() => animate(block, [burn({ at: [1, 1] })])).toThrow(/at: this places text or a sprite/);
  });
});

describe('smoke and sparks', () => {
  const alone = (layer) => animate(null, [layer], { size: [80, 80], background: 'none', frames: 24 });

  it('smoke widens as it rises, in three colors', () => {
    const loop = alone(smoke({ at: [40, 76], height: 70 }));
    const widthAt = (y) =>
      Math.max(...inked(loop).map((frame) => boundsOf(crop(frame, { x: 0, y, width: 80, height: 4 })).width));
    expect(widthAt(26) / widthAt(70)).toBeGreaterThan(1.8);
    expect(colorsDrawn(loop)).toHaveLength(3);
  });

  it.each([smoke, sparks])('has more with a greater amount, and nothing with none (%#)', (effect) => {
    const [none, little, much] = [0, 0.4, 3].map((amount) =>
      inked(alone(effect({ at: [40, 76], height: 60, amount }))).reduce((all, frame) => all + areaOf(frame), 0),
    );
    expect(none).toBe(0);
    expect(little).toBeGreaterThan(0);
    expect(much / little).toBeGreaterThan(1.5);
  });

  it.each([smoke, sparks])('leans with the wind (%#)', (effect) => {
    const [left, right] = [-1, 1].map((wind) => reachOf(alone(effect({ at: [40, 76], height: 40, wind }))));
    expect(right.x - left.x).toBeGreaterThan(12);
  });
});

describe('a tint', () => {
  it('mixes its color into the sprite alone', () => {
    const colors = colorsOf(animate(block, [tint({ color: '#ff0000', amount: 0.5 })], { background: 'white' }));
    expect([colors[0], colors[1]]).toEqual([WHITE, fromHex('a05070')]);
  });

  it('fades to nothing in the last frame of what plays once', () => {
    const loop = animate(block, [tint({ opacity: { keys: [1, 0], ease: 'linear' } })], { plays: 1, frames: 5 });
    expect([0, 1, 2, 3, 4].map((frame) => alpha(colorsOf(loop, frame)[1]))).toEqual([255, 191, 128, 64, 0]);
    expect(colorsOf(loop)[1]).toBe(block.palette[1]);
  });

  it('is solid colors with holes in a fixed palette', () => {
    const loop = animate(block, [tint({ color: 'white', amount: 1, opacity: 0.5 })], { palette: 'pico-8' });
    expect([colorsDrawn(loop), areaOf(inked(loop)[0])]).toEqual([['fff1e8'], 435]);
  });
});

describe('time that ends', () => {
  it.each(['flat', 'smooth'])('has a fire catch at its start and die down after its end, in %s', (style) => {
    const loop = animate(null, [fire({ at: [20, 40], height: 24, start: 0.25, end: 0.5 })], {
      size: [40, 48],
      background: 'none',
      plays: 1,
      frames: 81,
      style,
    });
    const areas = inked(loop).map(areaOf);
    expect([Math.max(...areas.slice(0, 20)), areas[80]]).toEqual([0, 0]);
    expect(areas[20]).toBeLessThan(areas[36] * 0.8);
    expect(areas[42]).toBeGreaterThan(0);
  });

  it.each(['flat', 'smooth'])("shows nothing of a path's end in its first frame, in %s", (style) => {
    const layer = fire({
      at: {
        keys: [
          [15, 40],
          [105, 40],
        ],
      },
      height: 24,
    });
    const { x, width } = boundsOf(
      inked(animate(null, [layer], { size: [120, 48], background: 'none', plays: 1, style }))[0],
    );
    expect(x + width).toBeLessThan(32);
  });

  it.each([fire, smoke, sparks])('is gone in the time that is left after its end (%#)', (effect) => {
    const areasOf = (span, plays) =>
      inked(
        animate(null, [effect({ at: [32, 60], height: 50, ...span })], {
          size: [64, 64],
          background: 'none',
          frames: 16,
          plays,
        }),
      ).map(areaOf);
    const [once, looped] = [areasOf({ end: 0.5 }, 1), areasOf({ start: 0.25, end: 0.75 }, 'forever')];
    expect(Math.min(once[8], looped[12])).toBeGreaterThan(0);
    expect([once[15], looped[3]]).toEqual([0, 0]);
  });

  it('leaves any other layer out beyond its start and end', () => {
    const wall = drawing(4, 4, '000000');
    const loop = animate(wall, [glass({ picture: drawing(4, 4, 'ffffff'), start: 0.25, end: 0.75 })], { frames: 4 });
    expect(capture(loop).frames.map(([slot]) => slot)).toEqual([0, 1, 1, 0]);
    const lit = animate(drawing(9, 9, 'ffffff'), [light({ at: [4, 4], radius: 20, end: 0.5 })], { frames: 2 });
    expect(luma(colorsOf(lit, 0)[40]) - luma(colorsOf(lit, 1)[40])).toBeGreaterThan(100);
    expect(() => fire({ start: 0.6, end: 0.6 })).toThrow(/end: a layer must start before it ends/);
  });

  it('tells a game when it has finished, stays on its last frame, and starts again', () => {
    const loop = animate(null, [explosion()], { frames: 6, plays: 2 });
    const screen = createBitmap(loop);
    let steps = 0;
    for (; !loop.finished; steps++) loop.step(screen);
    loop.step(screen);
    expect([steps, screen.data]).toEqual([12, drawFrame(animate(null, [explosion()], { frames: 6 }), 5).data]);
    loop.restart();
    loop.step(screen);
    expect([loop.finished, screen.data]).toEqual([false, drawFrame(loop, 0).data]);
  });

  it('plays as often as its picture, which is not repeated to fill the time', () => {
    const once = { ...drawing(8, 8, '000000 ffffff', (_x, _y, frame) => frame, [200, 200]), plays: 1 };
    const loop = animate(once, [fire()]);
    expect([loop.plays, loop.frames]).toEqual([1, 10]);
    expect(animate(once, [fire()], { plays: 'forever' }).plays).toBeUndefined();
  });
});

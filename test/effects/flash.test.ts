import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { luminance } from '../../src/color/oklab.ts';
import { animate, flash } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { WHITE } from '../../src/pixels/rgba.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const SHAPES = ['ring', 'slash', 'star', 'burst', 'bolt'] as const;
const cross = drawing(15, 21, [0, WHITE], (x, y) => Number((x >= 5 && x < 10) || (y >= 5 && y < 10)));

function framesOf(options, width = 48, height = width) {
  const art = capture(animate(null, [flash(options)], { size: [width, height] }));
  return art.frames.map((_, frame) => colorsOf(art, frame));
}

const inked = (...frames) => Uint8Array.from(frames[0], (_, i) => Number(frames.some((frame) => frame[i])));
const area = (frame) => frame.filter(Boolean).length;
const mirrored = (frame, side) => frame.map((_, i) => frame[i - (i % side) + side - 1 - (i % side)]);

/** How many parts the pixels that pass `test` are in. With `slanting`, corners join. */
function parts(frame, side, test, slanting) {
  const seen = new Set();
  const fill = (x, y) => {
    if (x < 0 || y < 0 || x >= side || y >= side || seen.has(y * side + x) || !test(frame[y * side + x])) return 0;
    seen.add(y * side + x);
    for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) if (slanting || !dx || !dy) fill(x + dx, y + dy);
    return 1;
  };
  return frame.reduce((count, _, i) => count + fill(i % side, Math.floor(i / side)), 0);
}

describe.each([...SHAPES, cross].map((shape) => [typeof shape === 'string' ? shape : 'silhouette', shape]))(
  'a %s',
  (_, shape) => {
    test('has six drawn frames and an empty one, and fills any size without touching an edge', () => {
      const side = fc.integer({ min: 16, max: 96 });
      fc.assert(
        fc.property(side, side, fc.nat(999), fc.integer({ min: 0, max: 359 }), (width, height, seed, angle) => {
          const frames = framesOf({ shape, seed, angle }, width, height);
          expect(frames.map((frame) => area(frame) > 0)).toEqual([true, true, true, true, true, true, false]);
          const box = boundsOf({ width, height, data: inked(...frames) });
          expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).toBeGreaterThan(0);
          expect(Math.max(box.width / width, box.height / height)).toBeGreaterThanOrEqual(0.6);
        }),
        { numRuns: 25 },
      );
    });

    test('starts white, cools, and wears away', () => {
      const frames = framesOf({ shape });
      const light = (frame) => frame.reduce((total, color) => total + luminance(color), 0) / area(frame);
      expect(frames[0]).toContain(WHITE);
      expect(light(frames[1])).toBeGreaterThan(light(frames[4]));
      expect(light(frames[4])).toBeGreaterThan(light(frames[5]));
      expect(area(frames[5])).toBeLessThan(area(frames[1]) / 2);
    });

    test('differs by seed, and is mirrored exactly by flip', () => {
      const draw = (options) =>
        framesOf({ shape, at: [24, 24], radius: 22, ...options }, 49).map((frame) => inked(frame));
      expect(draw({ seed: 1 })).not.toEqual(draw({ seed: 2 }));
      expect(draw({ flip: true, angle: 90 })).toEqual(draw({ angle: -90 }).map((frame) => mirrored(frame, 49)));
    });
  },
);

test('at 16 pixels, a ring is closed and a slash and a bolt are in one piece', () => {
  for (let seed = 0; seed < 12; seed++) {
    for (const frame of framesOf({ shape: 'ring', seed }, 16).slice(1, 4))
      expect(parts(frame, 16, (color) => !color, false)).toBe(2);
    for (const shape of ['slash', 'bolt'])
      for (const frame of framesOf({ shape, seed, thickness: 0.3, angle: seed * 31 }, 16).slice(0, 3))
        expect(parts(frame, 16, Boolean, true), `${shape} ${seed}`).toBe(1);
  }
});

test('a ring reaches its radius, and squash flattens it', () => {
  const box = (squash) =>
    boundsOf({
      width: 64,
      height: 64,
      data: inked(...framesOf({ shape: 'ring', at: [30, 34], radius: 20, squash }, 64)),
    });
  expect(box(0)).toEqual({ x: 10, y: 14, width: 41, height: 41 });
  expect(box(0.5)).toEqual({ x: 10, y: 24, width: 41, height: 21 });
});

test('count gives claws, and a pair is its own mirror image', () => {
  expect(parts(framesOf({ shape: 'slash', count: 3, spread: 100 })[1], 48, Boolean, true)).toBe(3);
  const [, frame] = framesOf({ shape: 'slash', pair: 90, at: [24, 24], radius: 22 }, 49);
  expect(frame).toEqual(mirrored(frame, 49));
});

test('with no size given, a silhouette holds the very pixels that were drawn', () => {
  const art = capture(animate(null, [flash({ shape: cross })]));
  const data = inked(colorsOf(art, 1));
  const { x, y, width, height } = boundsOf({ ...art, data });
  expect([width, height]).toEqual([15, 21]);
  expect(cross.frames[0].map((_, i) => data[(y + Math.floor(i / 15)) * art.width + x + (i % 15)])).toEqual(
    cross.frames[0],
  );
});

test('an animated shape has its own frames, and an empty one', () => {
  expect(animate(null, [flash({ shape: example('ghost.gif') })]).frames).toBe(example('ghost.gif').frames.length + 1);
});

test('a silhouette with nothing in it is refused', () => {
  expect(() => animate(null, [flash({ shape: drawing(4, 4, [0]) })])).toThrow(/shape.*no shape/);
});

test("only the user's own colors are used, and a locked palette gains none", () => {
  const used = new Set(framesOf({ colors: '#800000,#ffff00', impact: true }).flatMap((frame) => [...frame]));
  expect(used).toEqual(new Set([0, 0xff000080, 0xff00ffff]));
  const hall = example('hall.png');
  const locked = capture(animate(hall, [flash({ cast: 40 })], { lock: true }));
  expect(locked.palette).toEqual(hall.palette);
  expect(locked.frames[1]).not.toEqual(locked.frames[6]);
});

test('it follows a marker frame by frame, and draws nothing until there is one', () => {
  const times = Array(7).fill(60);
  const figure = drawing(48, 48, [0, 0xff0000ff], (x, y) => Number(x === 0 && y === 0), times);
  const marker = drawing(
    48,
    48,
    [0, WHITE],
    (x, y, frame) => Number(frame > 0 && x === 12 + frame * 4 && y === 24),
    times,
  );
  const art = capture(animate(figure, [flash({ shape: 'ring', at: { marker }, radius: 6 })], { size: [48, 48] }));
  const middles = art.frames.map((_, frame) => {
    const { x, width } = boundsOf({ ...art, data: inked(colorsOf(art, frame)).fill(0, 0, 1) });
    return width && x + (width - 1) / 2;
  });
  expect([...new Set(middles)].slice(0, 3)).toEqual([0, 16, 20]);
});

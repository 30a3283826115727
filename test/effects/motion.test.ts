import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, cycle, fire, glass, haze } from '../../src/index.ts';
import { extent } from '../../src/options/motion.ts';
import { Track } from '../../src/options/track.ts';
import { capture } from '../../src/pixels/animation.ts';
import { sequence, sum } from '../../src/pixels/math.ts';
import { framesOf, planTimeline } from '../../src/scene/time/timeline.ts';
import { drawing, example } from '../support/pictures.ts';

function along(motion, frames = 8, axis = 0, seed = 1, plays = undefined) {
  const track = new Track(() => motion, { seed, stagger: 0 });
  return planTimeline(undefined, [], { moves: true, frames, plays }).moments.map((moment) => {
    track.seek(moment);
    return axis ? track.y : track.x;
  });
}

function timelineOf(inputs, moves, request) {
  const timeline = planTimeline(inputs[0], inputs.slice(1), { moves, ...request });
  return { ...timeline, framesOf: (art) => framesOf(timeline, art) };
}

describe('motions', () => {
  it('eases between keys, and returns to the first', () => {
    expect(along({ keys: [0, 80], ease: 'linear' })).toEqual([0, 20, 40, 60, 80, 60, 40, 20]);
    expect(along({ keys: [0, 64] })).toEqual([0, 10, 32, 54, 64, 54, 32, 10]);
    const timed = [
      { time: 0.25, value: 0, ease: 'hold' },
      { time: 0.5, value: 60 },
    ];
    expect(along({ keys: timed, ease: 'linear' })).toEqual([20, 10, 0, 0, 60, 50, 40, 30]);
  });

  it('orbits clockwise from the right', () => {
    const orbit = { orbit: [50, 20], radius: [10, 5] };
    expect([along(orbit, 4, 0), along(orbit, 4, 1)]).toEqual([
      [60, 50, 40, 50],
      [20, 25, 20, 15],
    ]);
  });

  it('flickers by the seed, within bounds, and closes the loop', () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 20, max: 200 }), (seed, frames) => {
        const motion = { flicker: 1000, amount: 500, speed: 2 };
        const values = along(motion, frames, 0, seed);
        const [low, high] = extent(motion);
        expect(
          values.filter((value, i) => value < low || value > high || Math.abs(value - values.at(i - 1)) >= 160),
        ).toEqual([]);
        expect(values).not.toEqual(along(motion, frames, 0, seed + 1));
      }),
    );
  });
});

describe('the timeline', () => {
  const input = (...durations) => drawing(1, 1, '000000', () => 0, durations);
  const walk = input(100, 100, 100, 100, 100, 100);

  it('is one frame when nothing moves, and 48 at 25 fps when something does', () => {
    expect([timelineOf([], false, { frames: 9 }).durations.length, timelineOf([], true, {}).durations]).toEqual([
      1,
      Array(48).fill(40),
    ]);
  });

  it("keeps an input's own frames and times", () => {
    const uneven = input(30, 500, 70);
    const { durations, framesOf } = timelineOf([uneven], false, {});
    expect([durations, [...framesOf(uneven)]]).toEqual([
      [30, 500, 70],
      [0, 1, 2],
    ]);
  });

  it('fits the whole number of loops nearest two seconds under a moving effect', () => {
    const { durations, framesOf } = timelineOf([walk], true, {});
    expect([durations.length, sum(durations), framesOf(walk).join('')]).toEqual([
      45,
      1800,
      '000112223344455'.repeat(3),
    ]);
  });

  it('closes inputs of different lengths together, showing every frame in order', () => {
    const lengths = fc.array(
      fc.array(
        fc.integer({ min: 8, max: 40 }).map((time) => time * 10),
        { minLength: 2, maxLength: 5 },
      ),
      { minLength: 2, maxLength: 3 },
    );
    fc.assert(
      fc.property(lengths, fc.boolean(), (lists, moves) => {
        const inputs = lists.map((durations) => input(...durations));
        const { framesOf } = timelineOf(inputs, moves, {});
        for (const art of inputs) {
          const order = [...framesOf(art)];
          const steps = order.map((frame, i) => (frame - order.at(i - 1) + art.frames.length) % art.frames.length);
          expect(Math.max(...steps)).toBe(1);
        }
      }),
    );
  });

  it('runs an animation on either side of glass', () => {
    const [under, above] = [
      [200, 200],
      [300, 300],
    ].map((durations) => drawing(1, 1, '000000 ffffff', (_x, _y, frame) => frame, durations));
    const loop = capture(animate(under, [glass({ picture: above, opacity: 0.25 })]));
    expect([loop.durations, new Set(loop.frames.map(String)).size]).toEqual([
      [200, 100, 100, 200, 200, 100, 100, 200],
      4,
    ]);
  });
});

it('cycles each range at its own speed and direction', () => {
  const strip = drawing(8, 1, sequence(8), (x) => x);
  const opaque = { ...strip, palette: strip.palette.map((color) => color | 0xff000000) };
  const loop = capture(
    animate(opaque, [cycle({ range: ['0-3', { slots: '4-5', speed: 2 }] }), cycle({ range: '6-7:-1' })], { frames: 4 }),
  );
  expect(loop.frames.map((frame) => frame.join(''))).toEqual(['01234567', '12305467', '23014576', '30125476']);
  expect(loop.palette).toEqual(opaque.palette);
  expect(() => animate(opaque, [cycle({ range: '4-9' })])).toThrow(/range: there is no slot 9/);
  expect(() => animate(opaque, [cycle({ range: ['0-3', '3-5'] })])).toThrow(/slot 3 is in two ranges/);
});

it('shimmers within its strength and height, with no new colors', () => {
  const columns = drawing(
    200,
    30,
    sequence(200).map((slot) => slot + 0xff000000),
    (x) => x,
  );
  const loop = capture(animate(columns, [haze({ strength: 3, height: 20 })]));
  const shifts = (from, to) =>
    new Set(
      loop.frames.flatMap((frame) =>
        Array.from(frame.subarray(from * 200, to * 200), (slot, i) => Math.abs(slot - (i % 200))),
      ),
    );
  expect([loop.palette, shifts(0, 10), shifts(10, 30)]).toEqual([columns.palette, new Set([0]), new Set([0, 1, 2, 3])]);
});

it('masks any layer', () => {
  const hall = example('hall.png');
  const mask = drawing(160, 96, '000000 ffffff', (x) => Number(x < 80));
  for (const effect of [fire, haze]) {
    const [whole, half] = [{}, { mask }].map(
      (options) => capture(animate(hall, [effect(options)], { frames: 2 })).frames[1],
    );
    expect(half).toEqual(whole.map((slot, i) => (i % 160 < 80 ? slot : hall.frames[0][i])));
  }
});

it.each([
  'lantern flat',
  'lantern smooth',
  'flames flat',
  'particles flat',
  'death flat',
  'flashes flat',
  'veils flat',
])('allocates nothing for a frame of %s', (scene) => {
  const words = ['--min-semi-space-size=64', 'test/support/game-loop.mjs', ...scene.split(' ')];
  expect(Number(execFileSync(process.execPath, words, { encoding: 'utf8' }))).toBeLessThan(8);
});

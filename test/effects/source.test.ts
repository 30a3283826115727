import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, createBitmap, fire, type Layer, particles, smoke, sparks } from '../../src/index.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { WHITE } from '../../src/pixels/rgba.ts';
import { areaOf, inked } from '../support/levels.ts';
import { drawing } from '../support/pictures.ts';

const EFFECTS = Object.entries({
  fire,
  smoke,
  sparks,
  jet: (options) => fire({ ...options, spread: 30 }),
  particles: (options) => particles({ shape: 'puff', spread: 50, ...options }),
});
const alone = (layer: Layer, frames = 16, size: [number, number] = [200, 200]) =>
  animate(null, [layer], { size, frames, background: 'none' });
const jump = <T>(from: T, to: T) => ({ keys: [from, to], ease: 'hold' }) as const;

describe.each(EFFECTS)('the source of %s', (_, effect) => {
  it('stays a pixel inside its reach, so that nothing is cut off', () => {
    const options = fc.record(
      {
        at: fc.constantFrom([100, 100] as const, { orbit: [100, 100] as const, radius: 12 }),
        height: fc.integer({ min: 3, max: 50 }),
        width: fc.integer({ min: 1, max: 40 }),
        wind: fc.constantFrom(-1, 0.3, 1),
        angle: fc.oneof(fc.integer({ min: -180, max: 180 }), fc.constant({ orbit: 90, radius: 25 })),
        trail: fc.constantFrom(0, 0.5),
        seed: fc.nat(99),
      },
      { requiredKeys: ['at', 'height'] },
    );
    fc.assert(
      fc.property(options, (given) => {
        const loop = alone(effect(given), 6);
        for (const [frame, ink] of inked(loop).entries()) {
          const [drawn, reach] = [boundsOf(ink), loop.reachOf(0, frame)];
          if (!areaOf(ink)) continue;
          const right = reach.x + reach.width - drawn.x - drawn.width;
          const below = reach.y + reach.height - drawn.y - drawn.height;
          expect(Math.min(drawn.x - reach.x, drawn.y - reach.y, right, below)).toBeGreaterThan(0);
        }
      }),
      { numRuns: 40 },
    );
  });

  it('leaves particles behind by the share that `trail` gives', () => {
    const leftmost = (trail: number) =>
      boundsOf(inked(alone(effect({ at: jump([40, 150], [160, 150]), height: 30, trail })))[9]).x;
    expect(leftmost(1)).toBeLessThan(50);
    expect(Math.abs(leftmost(0.5) - 100)).toBeLessThan(15);
    expect(leftmost(0)).toBeGreaterThan(145);
  });

  it('lets particles keep the angle of their birth', () => {
    const top = (trail: number) =>
      boundsOf(inked(alone(effect({ at: [100, 100], height: 60, angle: jump(0, 180), trail })))[9]).y;
    expect(top(1)).toBeLessThan(80);
    expect(top(0)).toBeGreaterThan(85);
  });

  it('bears nothing while its marker is missing', () => {
    const frames = Array(60).fill(40);
    const marker = drawing(
      40,
      40,
      [0, WHITE],
      (x, y, frame) => Number(x === 20 && y === 35 && frame >= 30 && frame < 35),
      frames,
    );
    const sprite = drawing(40, 40, [0, WHITE], () => 0, frames);
    const areas = inked(animate(sprite, [effect({ at: { marker }, height: 20 })])).map(areaOf);
    expect(Math.max(...areas.slice(10, 30))).toBe(0);
    expect(Math.max(...areas.slice(30, 40))).toBeGreaterThan(0);
  });

  it('holds no plane as large as the canvas, even when it moves, turns and has a mask', () => {
    const held = (side: number, count: number) => {
      const mask = drawing(side, side, '000000 ffffff', () => 1);
      const layers = Array.from({ length: count }, () =>
        effect({ at: { orbit: [50, 50], radius: 9 }, height: 14, angle: 30, mask }),
      );
      const loop = animate(null, layers, { size: [side, side], frames: 4 });
      const before = process.memoryUsage().arrayBuffers;
      loop.draw(0, createBitmap(loop));
      loop.rest();
      return process.memoryUsage().arrayBuffers - before;
    };
    expect(held(1000, 20)).toBeLessThan(8_000_000);
  });
});

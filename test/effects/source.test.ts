import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, createBitmap, fire, type Layer, smoke, sparks } from '../../src/index.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { draft } from '../../src/scene/draft.ts';
import { layOut } from '../../src/scene/layout.ts';
import { areaOf, inked } from '../support/levels.ts';
import { drawing } from '../support/pictures.ts';

const EFFECTS = Object.entries({ fire, smoke, sparks });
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

  it('bears nothing while it has no position', () => {
    const layer = effect({ at: [30, 50], height: 20 });
    const { layers, layout, workspace } = draft(
      layOut({ art: null, layers: [layer], settings: { size: [60, 60], frames: 8 } }),
    );
    const [{ tracks, drawing: drawn }] = layers;
    const [moment] = layout.timeline.moments;
    const isDrawn = () => {
      let shown = false;
      workspace.enter();
      tracks.seek(moment, false);
      drawn.update?.(moment, false);
      const table = { apply: (...given: { empty?: boolean }[]) => (shown ||= !given[4].empty) };
      drawn.passes[0].draw(moment, [table] as never);
      return shown;
    };
    expect(isDrawn()).toBe(true);
    layer.at = undefined;
    expect(isDrawn()).toBe(false);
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

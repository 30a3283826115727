import fc from 'fast-check';
import { expect, it } from 'vitest';
import { namedPalette } from '../../src/color/names.ts';
import { preset } from '../../src/index.ts';
import { PRESETS } from '../../src/scene/presets.ts';
import { colorsDrawn, reachOf } from '../support/levels.ts';

const names = [...PRESETS.keys()];

it.each(names)('fits %s to any size, clear of the top and the sides', (name) => {
  const side = fc.oneof(fc.integer({ min: 8, max: 24 }), fc.integer({ min: 8, max: 100 }));
  const frames = fc.constantFrom(undefined, 4, 8);
  fc.assert(
    fc.property(
      side,
      side,
      fc.nat(999),
      frames,
      fc.constantFrom('flat', 'smooth'),
      (width, height, seed, frames, style) => {
        const reach = reachOf(preset(name, { size: [width, height], seed, frames, style }));
        expect(Math.min(reach.x, reach.y, width - reach.x - reach.width)).toBeGreaterThan(0);
      },
    ),
    { numRuns: 40 },
  );
});

it.each(names)('fills a good part of its canvas with %s, in any palette and style', (name) => {
  for (const palette of ['pico-8', 'db16', 'game-boy']) {
    const loop = preset(name, { size: [32, 32], palette });
    const { width, height } = reachOf(loop);
    expect(Math.max(width, height)).toBeGreaterThan(22);
    expect(loop.palette.subarray(0, -1)).toEqual(namedPalette(palette));
    expect(colorsDrawn(loop).length).toBeGreaterThan(1);
  }
  expect(reachOf(preset(name, { style: 'smooth' })).width).toBeGreaterThan(2);
});

it('gives its colors to the fire, and not to the smoke above it', () => {
  const colors = colorsDrawn(preset('campfire', { colors: '#0000ff,#00ffff' }));
  expect(colors).toEqual(['0000ff', '00ffff', ...colorsDrawn(preset('smoke'))].sort());
});

it('names a slip', () => {
  expect(() => preset('torc')).toThrow(/did you mean "torch"/);
  expect(() => preset('torch', { size: 'big' })).toThrow(/size: expected a size/);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { namedPalette } from '../../src/color/names.ts';
import { preset, presets } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { alpha } from '../../src/pixels/rgba.ts';
import { colorsDrawn, reachOf } from '../support/levels.ts';

const boxed = presets().filter(({ fits }) => fits === 'box');

/** The share of drawn pixels that are like none of their eight neighbors. */
function loneShare(loop) {
  const { frames, width, palette } = capture(loop);
  let [lone, drawn] = [0, 0];
  for (const data of frames)
    data.forEach((slot, i) => {
      if (!alpha(palette[slot])) return;
      const beside = [i % width ? i - 1 : -1, (i + 1) % width ? i + 1 : -1, i - width, i + width];
      const slanting = [-width - 1, -width + 1, width - 1, width + 1].map((step) => i + step);
      drawn++;
      if ([...beside, ...slanting].every((other) => data[other] !== slot)) lone++;
    });
  return lone / drawn;
}

function touchedEdges(loop) {
  const { x, y, width, height } = reachOf(loop);
  const gaps = { left: x, top: y, right: loop.width - x - width, bottom: loop.height - y - height };
  return Object.keys(gaps).filter((edge) => gaps[edge] <= 0);
}

describe.each(boxed.map((one) => [one.name, one]))('%s', (name, { size, frames, plays, touches }) => {
  it('has few colors and few lone pixels at its own size', () => {
    const loop = preset(name);
    expect([loop.width, loop.height, loop.frames, loop.plays ?? 'forever']).toEqual([...size, frames, plays]);
    expect(colorsDrawn(loop).length).toBeLessThanOrEqual(8);
    expect(loneShare(loop)).toBeLessThan(0.03);
    expect(touchedEdges(loop).filter((edge) => !touches.includes(edge))).toEqual([]);
    if (plays === 1) expect(new Set(capture(loop).frames.at(-1)).size).toBe(1);
  });

  it('fits any size, clear of the edges that it is not meant to touch', () => {
    const side = fc.oneof(fc.integer({ min: 12, max: 32 }), fc.integer({ min: 16, max: 192 }));
    const examples = [12, 16, 48, 192].map((length) => [length, length, 1]);
    fc.assert(
      fc.property(side, side, fc.nat(999), (width, height, seed) => {
        const loop = preset(name, { size: [width, height], seed });
        expect(touchedEdges(loop).filter((edge) => !touches.includes(edge))).toEqual([]);
        const reach = reachOf(loop);
        expect(Math.max(reach.width / width, reach.height / height)).toBeGreaterThanOrEqual(0.5);
      }),
      { numRuns: 15, examples },
    );
  });

  it('stays off those edges with an outline', () => {
    for (const box of [size, [16, 16], [33, 47]]) {
      const loop = preset(name, { size: box, outline: '#201020' });
      expect(
        touchedEdges(loop).filter((edge) => !touches.includes(edge)),
        String(box),
      ).toEqual([]);
    }
  });

  it('keeps to any palette', () => {
    for (const palette of ['pico-8', 'db16', 'game-boy']) {
      const loop = preset(name, { size: [32, 32], palette });
      expect(loop.palette.subarray(0, -1)).toEqual(namedPalette(palette));
      expect(colorsDrawn(loop).length).toBeGreaterThan(0);
    }
  });
});

it('has no two presets of one shape', () => {
  const shapeOf = ({ name }) => {
    const { frames, palette } = capture(preset(name, { size: [32, 32] }));
    return frames.map((data) => data.map((slot) => Math.sign(alpha(palette[slot]))).join('')).join();
  };
  expect(new Set(boxed.map(shapeOf)).size).toBe(boxed.length);
});

it('gives its colors to the fire, and not to the smoke above it', () => {
  const colors = colorsDrawn(preset('campfire', { colors: '#0000ff,#00ffff' }));
  const smoke = colors.filter((color) => !['0000ff', '00ffff'].includes(color));
  expect(colors.length - smoke.length).toBe(2);
  expect(colorsDrawn(preset('campfire'))).toEqual(expect.arrayContaining(smoke));
});

it('names a slip', () => {
  expect(() => preset('torc')).toThrow(/did you mean "torch"/);
  expect(() => preset('torch', { size: 'big' })).toThrow(/size: expected a size/);
});

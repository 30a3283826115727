// What sets drawn flames apart from nested outlines, as far as it can be counted.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { animate, burn, fire, lava, preset } from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf, crop } from '../../src/pixels/bitmap.ts';
import { sequence, sum } from '../../src/pixels/math.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import { areaOf, colorsDrawn, inked, loneShare, reachOf } from '../support/levels.ts';
import { colorsOf, drawing, sha256 } from '../support/pictures.ts';

const SHAPES = ['flame', 'ball', 'pillar'];
const alone = (layer, size, settings = {}) =>
  animate(null, [layer], { size, background: 'none', frames: 16, fps: 16, ...settings });
const torch = (options = {}, settings = {}) =>
  alone(fire({ at: [30, 50], height: 46, ...options }), [60, 66], settings);

/** How many separate pieces a frame has, counting corners as touching. */
function piecesIn({ width, data }) {
  const left = Uint8Array.from(data);
  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => down * width + across));
  const erase = (stack) => {
    for (const i of stack) for (const step of steps) if (left[i + step] && left[i + step]--) stack.push(i + step);
  };
  return sum([...left.keys()].map((i) => (left[i] ? (erase([i]) ?? 1) : 0)));
}

/** The pixels in both shapes, against those in either. */
const overlap = (one, other) =>
  sum([...one].map((set, i) => set & other[i])) / sum([...one].map((set, i) => set | other[i]));

describe.each(SHAPES)('a %s', (shape) => {
  it('has a core that churns, and sheds pieces', () => {
    const art = capture(torch({ shape }));
    const cores = sequence(16).map((frame) => colorsOf(art, frame).map((color) => Number(color === fromHex('fffbe0'))));
    expect(Math.min(...cores.map((core) => overlap(core, cores[0])))).toBeLessThan(0.7);
    expect(inked(torch({ shape })).filter((frame) => piecesIn(frame) > 1).length).toBeGreaterThanOrEqual(3);
  });

  it('gives any frame alone, and stays inside a reach that is not much too large', () => {
    const inputs = {
      height: fc.integer({ min: 4, max: 70 }),
      turbulence: fc.constantFrom(0, 0.5, 1, 2),
      seed: fc.nat(99),
    };
    fc.assert(
      fc.property(fc.record(inputs), (options) => {
        const create = () => alone(fire({ shape, at: [60, 80], ...options }), [120, 110], { frames: 12 });
        const loop = create();
        const [drawn, reach] = [reachOf(loop), loop.reachOf(0, 0)];
        const spare = [drawn.x - reach.x, reach.x + reach.width - drawn.x - drawn.width, drawn.y - reach.y];
        spare.push(reach.y + reach.height - drawn.y - drawn.height);
        expect(Math.min(...spare)).toBeGreaterThan(0);
        expect(Math.max(...spare)).toBeLessThan(5 + options.height * (0.1 + options.turbulence * 0.12));
        expect(sha256(drawFrame(create(), 7).data)).toBe(sha256(drawFrame(loop, 7).data));
      }),
      { numRuns: 25 },
    );
  });

  it('is outlined all round', () => {
    const [plain, outlined] = [{}, { outline: '#000000' }].map((more) => reachOf(torch({ shape, ...more })));
    expect(outlined).toEqual({ x: plain.x - 1, y: plain.y - 1, width: plain.width + 2, height: plain.height + 2 });
  });
});

describe.each([...SHAPES.map((shape) => ({ shape })), { spread: 10 }, { spread: 50 }, { spread: 160 }])(
  'in bold, %j',
  (kind) => {
    const bold = (options) =>
      alone(fire({ at: [70, 70], ...kind, ...options }), [140, 140], { style: 'bold', frames: 12 });

    it('is never cut off by its reach', () => {
      const inputs = {
        height: fc.integer({ min: 6, max: 50 }),
        width: fc.option(fc.integer({ min: 3, max: 50 }), { nil: undefined }),
        turbulence: fc.constantFrom(0, 0.5, 1, 2),
        seed: fc.nat(99),
      };
      fc.assert(
        fc.property(fc.record(inputs), (options) => {
          const loop = bold(options);
          const [drawn, reach] = [reachOf(loop), loop.reachOf(0, 0)];
          const spare = [drawn.x - reach.x, reach.x + reach.width - drawn.x - drawn.width, drawn.y - reach.y];
          expect(Math.min(...spare, reach.y + reach.height - drawn.y - drawn.height)).toBeGreaterThan(0);
        }),
        { numRuns: 25 },
      );
    });

    it('has no specks or nubs on its flanks, and repeats no frame', () => {
      const frames = inked(bold({ height: 26 }));
      for (const { data } of frames)
        expect([...data.keys()].filter((i) => data[i] && !data[i - 140] && !data[i + 140])).toEqual([]);
      expect(new Set(frames.map(({ data }) => sha256(data))).size).toBe(12);
    });
  },
);

it('has one drawing for a ball in both styles', () => {
  const [flat, smooth] = ['flat', 'smooth'].map((style) => inked(torch({ shape: 'ball' }, { style })));
  expect(smooth).toEqual(flat);
});

it('gives a fireball a round head', () => {
  const [frame] = inked(alone(fire({ shape: 'ball', at: [50, 20], angle: 270, height: 40, width: 28 }), [70, 41]));
  for (const degrees of [-80, -45, 0, 45, 80]) {
    const turn = (degrees * Math.PI) / 180;
    const at = (out) => frame.data[Math.round(20 + out * Math.sin(turn)) * 70 + Math.round(50 + out * Math.cos(turn))];
    expect([at(11), at(16)]).toEqual([1, 0]);
  }
});

describe.each(['flat', 'smooth'])('in the %s style', (style) => {
  it.each(['candle', 'torch', 'campfire', 'fireball'])('%s fits from 8x8 up, clear of the top and sides', (name) => {
    const side = fc.oneof(fc.integer({ min: 8, max: 24 }), fc.integer({ min: 8, max: 128 }));
    const examples = [8, 12, 96].map((height) => [8, height]);
    fc.assert(
      fc.property(side, side, (width, height) => {
        const reach = reachOf(preset(name, { size: [width, height], style }));
        expect(Math.min(reach.x, reach.y, reach.width, width - reach.x - reach.width)).toBeGreaterThan(0);
      }),
      { numRuns: 25, examples },
    );
  });
});

it('gives each seed a flame of its own', () => {
  const takes = sequence(6).map((seed) => inked(torch({}, { seed })));
  for (const [index, take] of takes.entries())
    for (const other of takes.slice(0, index))
      expect(sum(take.map(({ data }, frame) => overlap(data, other[frame].data))) / 16).toBeLessThan(0.78);
});

it('makes a candle a drop, and no stick', () => {
  for (const frame of inked(preset('candle'))) {
    const { width, height } = boundsOf(frame);
    expect(areaOf(frame) / height).toBeGreaterThan(2.5);
    expect(areaOf(frame)).toBeLessThan(width * height * 0.85);
  }
});

it('burns a filled mask all over, with the art showing through', () => {
  const mask = drawing(100, 90, '000000 ffffff', (x, y) => Number(x >= 10 && x < 90 && y >= 25 && y < 85));
  const frames = inked(alone(fire({ from: mask, height: 18 }), [100, 90]));
  for (const [x, y] of sequence(6).map((part) => [14 + (part % 3) * 24, 28 + Math.floor(part / 3) * 26])) {
    const share = sum(frames.map((frame) => areaOf(crop(frame, { x, y, width: 24, height: 26 })))) / (16 * 24 * 26);
    expect(share).toBeGreaterThan(0.25);
    expect(share).toBeLessThan(0.85);
  }
});

it('keeps the thin parts of a mask whole', () => {
  const mask = drawing(60, 60, '000000 ffffff', (x, y) => Number(x >= 28 && x < 32 && y > 20 && y < 55));
  for (const frame of inked(alone(fire({ from: mask, height: 16 }), [60, 60])))
    expect(areaOf(crop(frame, { x: 29, y: 22, width: 2, height: 32 }))).toBe(64);
});

it('joins the trail of a fast source', () => {
  const [frame] = inked(alone(fire({ at: { orbit: [60, 60], radius: 45 }, height: 20 }), [120, 120], { frames: 10 }));
  const { width, height } = boundsOf(frame);
  expect(width + height).toBeGreaterThan(110);
  expect(piecesIn(frame)).toBeLessThanOrEqual(4);
});

it.each(SHAPES.filter((shape) => shape !== 'ball'))('lets a %s reach its height in a short run', (shape) => {
  for (const seed of sequence(5)) {
    const layer = fire({ shape, at: [32, 124], height: 120, start: 0.02, end: 0.6 });
    const loop = alone(layer, [64, 128], { frames: 10, plays: 1, seed });
    expect(124 - reachOf(loop).y).toBeGreaterThanOrEqual(114);
    expect([0, 9].map((frame) => areaOf(inked(loop)[frame]))).toEqual([0, 0]);
  }
});

it('catches within a few frames of a start clip, and grows on the way', () => {
  const loop = torch({}, { phases: true });
  const areas = inked(loop).map(areaOf);
  expect(loop.tags[0].to).toBeLessThan(5);
  expect(areas[0]).toBeLessThan(areas[1]);
  expect(areas[1]).toBeLessThan(areas[2]);
});

it('burns a sprite of 16 pixels in a few bold pieces', () => {
  const sprite = drawing(16, 16, [0, fromHex('508030')], (x, y) => Number(Math.hypot(x - 7.5, y - 7.5) < 7.5));
  const loop = animate(sprite, [burn()]);
  expect(Math.max(...inked(loop).map(piecesIn))).toBeLessThanOrEqual(6);
  expect(loneShare(loop)).toBeLessThan(0.03);
});

it.each(['ice', 'poison', 'holy', 'arcane', 'shadow'])('has five bands of %s', (colors) => {
  expect(colorsDrawn(torch({ colors }))).toHaveLength(5);
  expect(colorsDrawn(torch({ colors }, { style: 'smooth' })).length).toBeGreaterThan(12);
});

describe('lava', () => {
  /** For each column, how much it differs from the next, with the first after the last. */
  const steps = ({ width, frames }, step, lines, lineOf) => {
    const totals = Array(lines).fill(0);
    for (const frame of frames)
      frame.forEach((slot, i) => {
        const next = step === 1 ? i - (i % width) + ((i + 1) % width) : (i + width) % frame.length;
        totals[lineOf(i)] += Number(slot !== frame[next]);
      });
    return totals;
  };

  it('fills its canvas, and has no seam either way', () => {
    const side = fc.integer({ min: 16, max: 70 });
    const seams = { found: 0, usual: 0 };
    fc.assert(
      fc.property(side, side, fc.nat(99), (width, height, seed) => {
        const loop = preset('lava', { size: [width, height], seed });
        expect(inked(loop).map(areaOf)).toEqual(Array(24).fill(width * height));
        const art = capture(loop);
        for (const totals of [
          steps(art, 1, width, (i) => i % width),
          steps(art, width, height, (i) => Math.floor(i / width)),
        ]) {
          expect(totals.at(-1)).toBeLessThan(Math.max(...totals.slice(0, -1)) * 1.3);
          seams.found += totals.at(-1);
          seams.usual += sum(totals) / totals.length;
        }
      }),
      { numRuns: 12 },
    );
    expect(seams.found).toBeLessThan(seams.usual * 1.4);
  });

  it('loops with no jump', () => {
    const { frames } = capture(preset('lava'));
    const changes = frames.map(
      (frame, index) => frame.filter((slot, i) => slot !== frames[(index + 1) % 24][i]).length,
    );
    expect(Math.min(...changes)).toBeGreaterThan(0);
    expect(changes.at(-1)).toBeLessThan(Math.max(...changes.slice(0, -1)) * 1.2);
  });

  it('is a pool of a given depth, in exactly the colors listed', () => {
    const loop = alone(lava({ height: 20, colors: '#400000,#c03000,#ffc040' }), [64, 48]);
    expect(reachOf(loop)).toEqual({ x: 0, y: 28, width: 64, height: 20 });
    expect(colorsDrawn(loop)).toEqual(['400000', 'c03000', 'ffc040']);
  });
});

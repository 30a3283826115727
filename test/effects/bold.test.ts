import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { poseTimeOf } from '../../src/effects/flash/timing.ts';
import { animate, explosion, fire, flash, fog, light, particles, preset, presets } from '../../src/index.ts';
import { capture } from '../../src/pixels/animation.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { sequence } from '../../src/pixels/math.ts';
import { fromHex, WHITE } from '../../src/pixels/rgba.ts';
import { areaOf, colorsDrawn, inked, reachOf } from '../support/levels.ts';
import { colorsOf, drawing, example } from '../support/pictures.ts';

const bold = (layer, width, height = width, more = {}) =>
  animate(null, [layer], { size: [width, height], style: 'bold', background: 'none', ...more });

function framesOf(loop) {
  const art = capture(loop);
  return art.frames.map((_, frame) => [...colorsOf(art, frame)].map((color) => (color >>> 24 ? color : 0)));
}

const mirrored = (frame, width) => frame.map((_, i) => frame[i - (i % width) + width - 1 - (i % width)]);
const FLASH_FAMILIES = ['slashes', 'rings', 'stars', 'bolts', 'magic'];
const MIRRORED =
  'critical-hit cross-slash diamond glint hit muzzle-flash muzzle-rear nova pulse ring ripple shockwave shout smite thrust'.split(
    ' ',
  );
const side = fc.integer({ min: 12, max: 64 });

describe('a bold flash', () => {
  it.each(['ring', 'star', 'burst'])('as a %s is exactly symmetric, and fills any box to its clear pixel', (shape) => {
    fc.assert(
      fc.property(side, side, fc.nat(99), (width, height, seed) => {
        const loop = bold(flash({ shape, seed }), width, height);
        for (const frame of framesOf(loop)) {
          expect(frame).toEqual(mirrored(frame, width));
          expect(frame).toEqual(frame.toReversed());
        }
        const reach = reachOf(loop);
        expect(Math.min(reach.x, reach.y)).toBeGreaterThan(0);
        expect(Math.min(reach.width / (width - 2), reach.height / (height - 2))).toBeGreaterThanOrEqual(0.78);
      }),
      { numRuns: 20 },
    );
  });

  it('is what a small flat one is, and a large flat one is not', () => {
    const both = (size) => ['flat', 'bold'].map((style) => framesOf(preset('hit', { size, style })));
    expect(both('16x16')[0]).toEqual(both('16x16')[1]);
    expect(both('48x48')[0]).not.toEqual(both('48x48')[1]);
  });

  it('has a frame for each pose, whose size, hole, heat and gap all show', () => {
    const poses = [{ size: 0.5 }, {}, { hole: 0.5 }, { heat: 1 }, { gap: 0.3 }];
    const colors = '#400000,#800000,#c00000,#ffffff';
    const loop = animate(null, [flash({ shape: 'ring', poses, colors })], { size: [43, 43] });
    const frames = framesOf(loop);
    expect(inked(loop).map((frame) => boundsOf(frame).width)).toEqual([21, 41, 41, 41, 39, 0]);
    expect(frames.map((frame) => frame[21 * 43 + 21])).toEqual([WHITE, WHITE, 0, fromHex('c00000'), 0, 0]);
    expect([frames[1], frames[2], frames[4]].map((frame) => frame[21 * 43 + 1])).toEqual([0xff000080, 0xff000080, 0]);
  });

  it('as half a ring fills a box that is half as high', () => {
    const { width, height } = reachOf(bold(flash({ shape: 'ring', spread: 180 }), 42, 23));
    expect(Math.min(width / 40, height / 21)).toBeGreaterThan(0.9);
  });

  it('has a bright rim round its dark frame', () => {
    const [dark] = framesOf(bold(flash({ shape: 'ring', poses: [{}], impact: true, colors: '#400000,#ffffff' }), 21));
    expect([dark[10 * 21 + 1], dark[10 * 21 + 10]]).toEqual([WHITE, fromHex('400000')]);
  });

  it('refuses a pose that it does not understand', () => {
    expect(() => flash({ poses: [{ hol: 1 }] })).toThrow(/poses.*did you mean "hole"/);
    expect(() => flash({ poses: [] })).toThrow(/poses: the list is empty/);
  });

  it('hollows a cross by its contour', () => {
    const cross = drawing(15, 21, [0, WHITE], (x, y) => Number((x >= 5 && x < 10) || (y >= 5 && y < 10)));
    const [whole, hollow] = inked(animate(null, [flash({ shape: cross, poses: [{}, { hole: 0.9 }] })]));
    expect(areaOf(whole)).toBe(areaOf({ data: cross.frames[0] }));
    expect(boundsOf(hollow)).toEqual(boundsOf(whole));
    const { x, y } = boundsOf(whole);
    for (const [across, down] of [
      [7, 7],
      [2, 7],
      [12, 7],
      [7, 18],
    ])
      expect(hollow.data[(y + down) * hollow.width + x + across]).toBe(0);
  });
});

describe('a bold flash preset', () => {
  const evenSide = fc.integer({ min: 8, max: 18 }).map((half) => half * 2);
  const flashes = presets().filter(({ family, plays }) => plays === 1 && FLASH_FAMILIES.includes(family));

  it.each(MIRRORED)('%s is its own mirror image', (name) => {
    fc.assert(
      fc.property(evenSide, fc.nat(99), (length, seed) => {
        const frames = framesOf(preset(name, { size: [length, length], style: 'bold', seed }));
        // The first cut of a cross falls alone.
        for (const frame of frames.slice(name === 'cross-slash' ? 2 : 0))
          expect(frame).toEqual(mirrored(frame, length));
      }),
      { numRuns: 4 },
    );
  });

  it.each(flashes.map(({ name }) => name))('%s fills a small box, and repeats no frame', (name) => {
    for (const length of [12, 16, 24, 32]) {
      const loop = preset(name, { size: [length, length], style: 'bold' });
      const { width, height } = reachOf(loop);
      expect(Math.max(width, height) / (length - 2)).toBeGreaterThanOrEqual(0.75);
      const drawn = framesOf(loop).filter((frame) => frame.some(Boolean));
      for (const [index, frame] of drawn.slice(1).entries()) expect(frame).not.toEqual(drawn[index]);
    }
  });
});

describe('a preset of 12 pixels', () => {
  const smallest = (name) => inked(preset(name, { size: [12, 12] }));
  const rowWidths = ({ data, width, height }) =>
    sequence(height)
      .map((y) => areaOf({ data: data.subarray(y * width, (y + 1) * width) }))
      .filter(Boolean);

  it('as a muzzle flash is widest near the gun, unlike one from behind', () => {
    const [side, rear] = ['muzzle-flash', 'muzzle-rear'].map((name) => rowWidths(smallest(name)[1]));
    expect(side.indexOf(Math.max(...side))).toBeGreaterThanOrEqual(side.length / 2);
    expect(rear).toEqual(rear.toReversed());
  });

  it('as a thrust has a wide head on a thin shaft', () => {
    const rows = rowWidths(smallest('thrust')[2]);
    expect(Math.max(...rows)).toBeGreaterThanOrEqual(8);
    expect(rows.slice(-3)).toEqual([2, 2, 2]);
  });
});

describe('the peak', () => {
  it('is a frame of any life, whose frames go forward', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 40 }),
        fc.integer({ min: 1, max: 12 }),
        fc.nat(),
        (frames, duration, any) => {
          const shown = sequence(frames).map((frame) => poseTimeOf(frame, frames, duration, any % duration));
          expect(shown).toContain(any % duration);
          expect(shown).toEqual(shown.toSorted((p, q) => p - q));
          expect(shown.at(-1)).toBeLessThan(duration);
          if (frames === duration) expect(shown).toEqual(sequence(duration));
        },
      ),
    );
  });

  it.each(['flat', 'bold'])('of a %s hit shows in any number of frames from 3', (style) => {
    const peak = framesOf(preset('hit', { style }))[1];
    for (let frames = 3; frames <= 14; frames++)
      expect(framesOf(preset('hit', { style, frames }))).toContainEqual(peak);
  });
});

describe("the user's own frames", () => {
  const colors = [0, fromHex('802000'), fromHex('ffc040')];
  const diamond = (x, y, frame) => Math.max(0, Math.min(2, 4 + frame * 2 - Math.abs(x - 7) - Math.abs(y - 7)));
  const frames = drawing(15, 15, colors, diamond, [100, 100, 100]);

  it('are themselves at their own size, whatever is drawn', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 14 }),
        fc.integer({ min: 3, max: 14 }),
        fc.infiniteStream(fc.nat(2)),
        (width, height, slots) => {
          const shape = drawing(width, height, colors, (x, y) => (x + y ? slots.next().value : 1), [100, 100]);
          const drawn = framesOf(animate(null, [flash({ shape })], { size: [width, height] }));
          expect(drawn.slice(0, 2)).toEqual(shape.frames.map((frame) => [...frame].map((slot) => colors[slot])));
        },
      ),
      { numRuns: 30 },
    );
  });

  it('keep a straight edge straight when they are enlarged', () => {
    const { data } = inked(animate(null, [flash({ shape: frames })], { size: [61, 61] }))[1];
    const starts = sequence(14).map((row) => data.indexOf(1, (12 + row) * 61) % 61);
    expect(starts).toEqual(sequence(14).map((row) => starts[0] - row));
  });

  it('gain no fringe of another color when they are made smaller', () => {
    const bar = drawing(30, 30, colors, (x, y) => (x >= 11 && x < 19 ? 1 + Number(y < 15) : 0), [100, 100]);
    for (let length = 10; length < 24; length++) {
      const [frame] = framesOf(animate(null, [flash({ shape: bar })], { size: [length, length] }));
      expect(frame.slice(0, length * 3)).not.toContain(colors[1]);
    }
  });

  it('take other colors and another length', () => {
    const loop = animate(null, [flash({ shape: frames, colors: '#000080,#80ffff' })], { frames: 7 });
    expect(colorsDrawn(loop)).toEqual(['000080', '80ffff']);
    expect(new Set(inked(loop).map(areaOf)).size).toBe(4);
  });
});

describe('an outline', () => {
  const LINE = fromHex('272018');

  it.each([1, 2, 3, 4])('is %i pixels wide, within the box', (outlineWidth) => {
    const [frame] = framesOf(bold(flash({ shape: 'ring', poses: [{}], outline: '#272018', outlineWidth }), 33));
    const row = frame.slice(16 * 33, 16 * 33 + 16);
    expect(row.map((color) => color === LINE)).toEqual(sequence(16).map((x) => x > 0 && x <= outlineWidth));
  });

  it.each([
    ['dragon-breath', {}],
    ['campfire', {}],
    ['torch', { size: '16x16' }],
    ['ground-blast', {}],
  ])('is one closed line round %s', (name, options) => {
    const loop = preset(name, { outline: '#272018', ...options });
    const { width, height } = loop;
    for (const frame of framesOf(loop)) {
      const at = (x, y) => (x >= 0 && y >= 0 && x < width && y < height ? frame[y * width + x] : 0);
      const open = frame.filter((color, i) => {
        const [x, y] = [i % width, Math.floor(i / width)];
        return color && color !== LINE && [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].includes(0);
      });
      expect(open).toEqual([]);
    }
  });

  it("covers nothing that a preset's other layers drew", () => {
    const layers = [flash({ shape: 'ring', at: [0, 0], radius: 14, poses: [{}] }), flash({ at: [0, 0], radius: 5 })];
    const own = { ...presets().find(({ name }) => name === 'pulse'), layers };
    const [frame] = framesOf(preset(own, { outline: '#272018' }));
    expect(frame.slice(24 * 48 + 14, 24 * 48 + 34)).not.toContain(LINE);
    expect(frame).toContain(LINE);
  });
});

it('gives each build of explosion another last drawing, and halves alike to a mushroom', () => {
  const lives = ['ball', 'ground', 'mushroom', 'ring', 'puff'].map((shape) =>
    inked(bold(explosion({ shape }), 32, 32, { frames: 9 })),
  );
  const endings = lives.map((frames) => frames.at(-2));
  for (const ending of endings) expect(areaOf(ending)).toBeGreaterThan(20);
  expect(new Set(endings.map(({ data }) => data.join(''))).size).toBe(5);
  for (const { data } of lives[2]) expect([...data]).toEqual(mirrored([...data], 32));
});

it.each(['ball', 'ground', 'mushroom'])('cools a bold %s to its two darkest colors as it shrinks away', (shape) => {
  const ramp = ['200000', '400000', '800000', 'c00000', 'ff8000', 'ffffff'];
  const colors = ramp.map((hex) => `#${hex}`).join();
  const last = framesOf(bold(explosion({ shape, colors }), 32, 32, { frames: 16 })).at(-2);
  expect(new Set(last)).toEqual(new Set([0, fromHex(ramp[0]), fromHex(ramp[1])]));
});

it('makes a flame fatter, and leaves light and fog as they are', () => {
  const torch = (style) => areaOf(inked(bold(fire({ at: [24, 40], height: 36 }), 48, 48, { style }))[0]);
  expect(torch('bold')).toBeGreaterThan(torch('flat') * 1.2);
  const lit = (style) => capture(animate(example('hall.png'), [light(), fog()], { style, frames: 2 }));
  expect(lit('bold')).toEqual(lit('flat'));
});

it('throws four particles with no variety as an X', () => {
  const loop = animate(null, [particles({ burst: true, variety: 0, count: 4, angle: 45, at: [32, 32] })], {
    size: [65, 65],
    background: 'none',
  });
  const { data } = inked(loop)[5];
  const frame = [...data];
  expect(frame).toEqual(mirrored(frame, 65));
  expect(frame).toEqual(frame.map((_, i) => frame[(i % 65) * 65 + Math.floor(i / 65)]));
  expect([frame.includes(1), frame.slice(32 * 65, 33 * 65).includes(1)]).toEqual([true, false]);
});

it('fills a small box that is long the way a preset is, and no preset is a speck in any', () => {
  for (const { name, size, fits } of presets()) {
    for (const box of fits === 'box' ? ['32x16', '16x32'].map((written) => written.split('x').map(Number)) : []) {
      const { width, height } = reachOf(preset(name, { size: box }));
      const shares = [width / (box[0] - 2), height / (box[1] - 2)];
      const long = Number(box[1] > box[0]);
      if (size[long] > size[1 - long]) expect(shares[long], `${name} in ${box}`).toBeGreaterThan(0.75);
      expect(Math.max(...shares), `${name} in ${box}`).toBeGreaterThan(0.75);
    }
  }
});

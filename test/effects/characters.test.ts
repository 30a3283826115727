import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  animate,
  burn,
  decode,
  effectsOnly,
  explosion,
  fire,
  flash,
  halo,
  picture,
  preset,
  presetLayer,
  sparks,
} from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf } from '../../src/pixels/bitmap.ts';
import { sum } from '../../src/pixels/math.ts';
import { areaOf, inked, reachOf } from '../support/levels.ts';
import { colorsOf, example } from '../support/pictures.ts';

const knight = (options = {}) =>
  decode(readFileSync('examples/art/knight.png'), { grid: [24, 24], tags: 'idle=0-3,attack=4-7', ...options });
const tagOf = (loop, name) => loop.tags.find((tag) => tag.name === name);
const within = (frames, { from, to }) => frames.slice(from, to + 1);
const effectsOf = (loop) => inked(effectsOnly(loop, loop.separate()));
const seen = (frame, palette) => Array.from(frame, (slot) => (palette[slot] >>> 24 ? palette[slot] : 0)).join();
const differing = (one, other) => one.data.reduce((count, pixel, i) => count + Number(pixel !== other.data[i]), 0);

/** A picture cut like the knight, with one opaque pixel in each frame that has a place. */
function markerOf(places) {
  const frames = places.map((place) =>
    new Uint8Array(24 * 24).map((_, i) => Number(i === (place && place[1] * 24 + place[0]))),
  );
  return { width: 24, height: 24, palette: Uint32Array.of(0, 0xffffffff), frames, durations: places.map(() => 100) };
}

describe("a character's tags", () => {
  it('get the frames that a one-shot needs, unless the frames are given', () => {
    const art = knight({ tags: 'idle=0-1,walk=2-7' });
    const loop = animate(art, [burn()]);
    expect(loop.tags.map(({ from, to }) => to - from + 1)).toEqual([30, 30]);
    expect(animate(art, [burn()], { frames: 5 }).frames).toBe(10);
    const short = animate(knight(), [explosion({ start: 0.1, end: 0.2 })]);
    for (const tag of short.tags) expect(within(effectsOf(short), tag).filter(areaOf).length).toBeGreaterThan(12);
  });

  it('each loop, where they overlap, go back and forth, or have one frame', () => {
    const overlapping = animate(knight({ tags: 'all=0-7,idle=0-3,pose=5-5' }), [fire()]);
    expect(overlapping.tags.map(({ name, from, to }) => [name, to - from + 1])).toEqual([
      ['all', 8],
      ['idle', 4],
      ['pose', 8],
    ]);
    const art = knight();
    const swinging = animate({ ...art, tags: [{ ...art.tags[0], direction: 'pingpong' }, art.tags[1]] }, [fire()]);
    expect(swinging.tags.map(({ from, to, direction }) => [to - from + 1, direction])).toEqual([
      [6, 'forward'],
      [4, 'forward'],
    ]);
  });

  it('play once with plays: 1', () => {
    expect(sum(animate(knight({ tag: 'idle' }), [fire()], { plays: 1 }).durations)).toBeCloseTo(400);
  });

  it('can be chosen for an overlay in the library', () => {
    const over = (layer) => capture(animate(example('hall.png'), [layer]));
    expect(over(picture({ picture: knight(), tag: 'attack' }))).toEqual(
      over(picture({ picture: knight({ tag: 'attack' }) })),
    );
  });
});

describe("a sprite's canvas", () => {
  it.each([
    [{ at: [12, 6] }],
    [{ at: [12, 20], angle: 180, height: 30 }],
    [
      {
        at: {
          keys: [
            [0, 12],
            [40, 12],
          ],
        },
        height: 14,
      },
    ],
    [{ turbulence: 2, height: 40 }],
  ])('has room for fire with %j', (options) => {
    const loop = animate(knight(), [fire(options)]);
    const { x, y, width, height } = reachOf(loop);
    expect(Math.min(x, y, loop.width - x - width)).toBeGreaterThanOrEqual(0);
    expect(loop.origin.x * 2 + 24).toBe(loop.width);
    if (!options.at) return;
    // The same fire with all the room it could want, counted from the same corner.
    const free = animate(null, [fire({ height: 16, ...options, at: shifted(options.at, 60), seed: 0 })], {
      size: [160, 160],
      frames: 4,
      fps: 10,
      background: 'none',
    });
    const own = effectsOnly(
      ...((seeded) => [seeded, seeded.separate()])(animate(knight(), [fire({ ...options, seed: 0 })])),
    );
    expect([reachOf(own).width, reachOf(own).height]).toEqual([reachOf(free).width, reachOf(free).height]);
    expect(height).toBeGreaterThan(0);
  });

  it('stays as it is where nothing is cut, or a size is given', () => {
    expect(animate(knight(), [fire({ at: [12, 16], height: 8 })]).width).toBe(24);
    expect(animate(knight(), [fire({ at: [12, 2] })], { size: [24, 24] }).height).toBe(24);
  });
});

function shifted(at, by) {
  return Array.isArray(at) ? at.map((part) => part + by) : { keys: at.keys.map((key) => shifted(key, by)) };
}

describe('an anchor', () => {
  const hand = [
    [4, 10],
    [8, 12],
    [14, 10],
    [20, 12],
  ];
  const centerOf = (frame) => {
    const { x, width } = boundsOf(frame);
    return x + width / 2;
  };

  it('keeps a torch in a walking hand, by a marker or by a slice', () => {
    const places = [...hand, ...hand];
    const keys = places.map(([x, y], frame) => ({
      frame,
      bounds: { x: x - 1, y, width: 3, height: 3 },
      pivot: { x: 1, y: 0 },
    }));
    const art = { ...knight(), slices: [{ name: 'Hand', keys }] };
    const [marked, sliced] = [{ marker: markerOf(places) }, { slice: 'hand' }].map((at) =>
      animate(art, [fire({ at, height: 10 })]),
    );
    expect(capture(marked).frames).toEqual(capture(sliced).frames);
    expect([marked.frames, marked.tags]).toEqual([8, art.tags]);
    for (const [frame, flames] of effectsOf(marked).entries())
      expect(Math.abs(centerOf(flames) - marked.origin.x - places[frame][0] - 0.5)).toBeLessThan(2);
    expect(() => animate(art, [fire({ at: { slice: 'hnad' } })])).toThrow(
      /at.slice: the picture has no slice "hnad"; did you mean "Hand"/,
    );
  });

  it('sets a flash off where the marker first is, and leaves the other tags as they were', () => {
    const marker = markerOf([null, null, null, null, null, [22, 10], null, null]);
    const loop = animate(knight(), [flash({ at: { marker }, radius: 6 })]);
    const [idle, attack] = loop.tags;
    expect([loop.plays, within(loop.durations, idle), sum(within(loop.durations, attack))]).toEqual([
      undefined,
      [100, 100, 100, 100],
      400,
    ]);
    const shown = effectsOf(loop).map((frame) => areaOf(frame) > 0);
    expect(shown.filter(Boolean).length).toBe(6);
    expect(sum(loop.durations.slice(0, shown.indexOf(true)))).toBe(500);
  });

  it('runs a layer only in some tags, and behind the sprite', () => {
    const art = knight();
    const loop = animate(art, [presetLayer('torch', { at: [12, 20], only: 'ATTACK', behind: true })]);
    expect(effectsOf(loop).map((frame) => areaOf(frame) > 0)).toEqual([
      false,
      false,
      false,
      false,
      true,
      true,
      true,
      true,
    ]);
    const [plain, drawn] = [colorsOf(art, 5), colorsOf(loop, 5)];
    const { x, y } = loop.origin;
    for (const [i, color] of plain.entries())
      if (color >>> 24) expect(drawn[(y + Math.floor(i / 24)) * loop.width + x + (i % 24)]).toBe(color);
    expect(() => animate(art, [fire({ only: 'atack' })])).toThrow(
      /only: the picture has no tag "atack"; did you mean "attack"/,
    );
  });
});

describe('phases', () => {
  it.each([
    ['a torch', () => [presetLayer('campfire')], {}],
    [
      'a jet',
      () => [fire({ at: [8, 30], angle: 90, height: 50 }), sparks({ at: [8, 30], height: 20 })],
      { size: [72, 60], frames: 12, background: 'none' },
    ],
    [
      'smooth flames',
      () => [fire({ at: [20, 36], height: 30 })],
      { size: [40, 40], frames: 12, style: 'smooth', background: 'none' },
    ],
  ])('start and stop %s with no jump', (_, layers, settings) => {
    const loop = animate(null, layers(), { ...settings, phases: true });
    expect(loop.tags.map(({ name, repeat }) => [name, repeat])).toEqual([
      ['start', 1],
      ['loop', undefined],
      ['stop', 1],
    ]);
    const frames = inked(loop);
    const [start, middle, stop] = loop.tags.map((tag) => within(frames, tag));
    expect(middle).toEqual(inked(animate(null, layers(), settings)));
    const usual = Math.max(...middle.map((frame, index) => differing(frame, middle.at(index - 1))));
    expect(Math.max(differing(start.at(-1), middle[0]), differing(middle.at(-1), stop[0]))).toBeLessThan(usual * 2);
    expect(differing(start.at(-1), middle.at(-1))).toBeLessThan(usual / 2);
    expect(areaOf(start[0])).toBeLessThan(areaOf(middle[0]) * 0.8);
    expect(areaOf(stop.at(-1))).toBe(0);
    // Any frame stands alone.
    expect(drawFrame(loop, 2).data).toEqual(capture(loop).frames[2]);
  });

  it('fade what does not die down by itself', () => {
    const loop = animate(knight({ tag: 'idle' }), [halo()], { phases: true });
    expect(loop.tags.map(({ name }) => name)).toEqual(['idle_start', 'idle_loop', 'idle_stop']);
    expect(areaOf(effectsOf(loop).at(-1))).toBe(0);
  });

  it.each(['frozen', 'ghost', 'electrified'])('give back a sprite that was %s', (name) => {
    const loop = animate(knight({ tag: 'idle' }), [presetLayer(name)], { phases: true, size: [24, 24] });
    const shown = (animation) => capture(animation).frames.map((frame) => seen(frame, animation.palette));
    const [plain, frames] = [shown(animate(knight({ tag: 'idle' }), [])), shown(loop)];
    expect(plain).toContain(frames.at(-1));
    expect(plain).not.toContain(frames[tagOf(loop, 'idle_loop').from]);
  });

  it('leave a tag that has no effect as it was', () => {
    const loop = animate(knight(), [fire({ only: 'attack' })], { phases: true });
    expect(loop.tags.map(({ name }) => name)).toEqual(['idle', 'attack_start', 'attack_loop', 'attack_stop']);
    expect(loop.tags[0]).toMatchObject({ from: 0, to: 3 });
  });

  it('are refused for what plays once', () => {
    expect(() => preset('explosion', { phases: true })).toThrow(/phases: this is for a loop/);
  });
});

describe('directions and variants', () => {
  it.each([undefined, [64, 64]])('point a preset each way round one pivot, on a canvas of %j', (size) => {
    const loop = preset('fireball', { directions: 8, size });
    expect(loop.tags.map(({ name }) => name)).toEqual(
      [0, 45, 90, 135, 180, 225, 270, 315].map((angle) => `angle${angle}`),
    );
    expect([loop.width, loop.pivot]).toEqual([loop.height, { x: loop.width / 2, y: loop.height / 2 }]);
    const { x, y, width, height } = reachOf(loop);
    expect(Math.min(x, y, loop.width - x - width, loop.height - y - height)).toBeGreaterThan(0);
    // A fireball's tail is behind it.
    const tailOf = (name) => {
      const bounds = boundsOf(inked(loop)[tagOf(loop, name).from]);
      return [bounds.x + bounds.width / 2 - loop.pivot.x, bounds.y + bounds.height / 2 - loop.pivot.y].map(
        (part) => Math.trunc(part / 4) && Math.sign(part) + 0,
      );
    };
    expect(['angle0', 'angle90', 'angle180', 'angle270'].map((name) => tailOf(name).map((sign) => sign + 0))).toEqual([
      [0, 1],
      [-1, 0],
      [0, -1],
      [1, 0],
    ]);
  });

  it('give takes that differ, the first of which is the plain one', () => {
    const loop = preset('explosion', { variants: 3 });
    const takes = loop.tags.map((tag) => within(inked(loop), tag));
    expect(takes[0]).toEqual(inked(preset('explosion')));
    for (const take of takes.slice(1)) expect(differing(take[8], takes[0][8])).toBeGreaterThan(areaOf(take[8]) / 8);
  });

  it('join their names', () => {
    const { tags } = preset('torch', { phases: true, directions: 2, variants: 2 });
    expect([tags.length, tags[1].name, tags[11].name]).toEqual([12, 'loop_angle0_variant0', 'stop_angle180_variant1']);
  });

  it('refuse a product that is past the limits', () => {
    expect(() => preset('torch', { directions: 360, variants: 200 })).toThrow(/directions: .* too many/);
    expect(() => preset('torch', { directions: 300, frames: 48 })).toThrow(/frames are too many/);
    expect(() => preset('torch', { directions: 64, size: [4000, 4000] })).toThrow(/too large/);
  });
});

describe('a sheet for a game', () => {
  it.each([{ phases: true }, { directions: 2 }, { variants: 2 }])('has no background with %j', (settings) => {
    const loop = animate(null, [fire({ at: [16, 20], height: 10 })], { size: [32, 32], frames: 4, ...settings });
    expect(loop.palette[drawFrame(loop, 0).data[0]] >>> 24).toBe(0);
  });

  it("loops as near to a preset's own length as the picture's animation allows", () => {
    const lengthOf = (name) => Math.round(sum(animate(knight({ tag: 'idle' }), [presetLayer(name)]).durations));
    // The knight takes 400 ms, and these 571 and 1,500.
    expect([lengthOf('electrified'), lengthOf('campfire')]).toEqual([400, 1600]);
  });
});

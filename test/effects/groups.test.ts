import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  animate,
  burn,
  createBitmap,
  explosion,
  fire,
  group,
  halo,
  light,
  loadPreset,
  loadScene,
  picture,
  preset,
  presetLayer,
  smoke,
  sparks,
  tint,
} from '../../src/index.ts';
import { capture, drawFrame } from '../../src/pixels/animation.ts';
import { areaOf, colorsDrawn, inked, reachOf } from '../support/levels.ts';
import { colorsOf, example } from '../support/pictures.ts';

const CANVAS = { size: [96, 80], frames: 12, background: 'none' };
const framesOf = (layers, settings = {}) => capture(animate(null, layers, { ...CANVAS, ...settings })).frames;
const shownIn = (loop) => inked(loop).flatMap((frame, index) => (areaOf(frame) ? index : []));
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, step) => from + step);
const files = (texts) => (name) => new TextEncoder().encode(texts[name] ?? expect.fail(`read ${name}`));

describe('a group', () => {
  it('draws its layers as if they stood at its origin plus their own places', () => {
    const offset = fc.tuple(fc.integer({ min: -20, max: 20 }), fc.integer({ min: -20, max: 20 }));
    fc.assert(
      fc.property(offset, offset, ([x, y], [u, v]) => {
        const parts = (left, top) => [
          smoke({ at: [left, top - 4], height: 20 }),
          fire({ at: [left, top], height: 16 }),
        ];
        const nested = group([group(parts(u, v), { at: [x, y] })], { at: [48, 50] });
        expect(framesOf([nested])).toEqual(framesOf(parts(48 + x + u, 50 + y + v)));
      }),
      { numRuns: 8 },
    );
  });

  it('moves, turns and mirrors as one', () => {
    const path = {
      keys: [
        [10, 40],
        [80, 50],
      ],
    };
    expect(framesOf([group([fire({ height: 16 })], { at: path })])).toEqual(framesOf([fire({ at: path, height: 16 })]));
    const arm = [fire({ at: [0, -10], height: 20 })];
    expect(framesOf([group(arm, { at: [40, 40], angle: 90 })])).toEqual(
      framesOf([fire({ at: [50, 40], height: 20, angle: 90 })]),
    );
    expect(framesOf([group(arm, { at: [40, 40], angle: 90, flip: true })])).toEqual(
      framesOf([fire({ at: [30, 40], height: 20, angle: -90 })]),
    );
  });

  it('mirrors a picture in it', () => {
    const art = example('ghost.gif');
    const rows = (flip) => {
      const loop = animate(null, [group([picture({ picture: art, at: [3, 0] })], { at: [48, 0], flip })], {
        size: [97, 40],
      });
      const colors = colorsOf(loop);
      return range(0, 39).map((y) => [...colors.subarray(y * 97, y * 97 + 97)]);
    };
    expect(rows(true)).toEqual(rows(false).map((row) => row.reverse()));
  });

  it.each([
    ['tint', tint],
    ['halo', halo],
    ['burn', burn],
  ])('leaves a %s of the picture on the picture', (_, effect) => {
    const over = (layer) => capture(animate(example('ghost.gif'), [layer], CANVAS));
    expect(over(group([effect()], { at: [9, 5] }))).toEqual(over(effect()));
  });

  it('leaves a round lamp round when it turns', () => {
    const lit = (angle) =>
      colorsOf(animate(example('hall.png'), [group([light({ radius: 30 })], { at: [80, 40], angle })]));
    expect(lit(90)).toEqual(lit(undefined));
  });

  it('gives other flames with a seed, and none when hidden', () => {
    const torch = (options) => framesOf([group([fire({ height: 30 })], { at: [48, 60], ...options })]);
    expect(torch({ seed: 1 })).not.toEqual(torch({ seed: 2 }));
    expect(shownIn(animate(null, [group([fire()], { hidden: true })], CANVAS))).toEqual([]);
  });

  it('follows a program that moves it, with no new plan', () => {
    const comet = group([sparks({ height: 12 }), fire({ height: 16 })], { at: [20, 40] });
    const loop = animate(null, [comet], CANVAS);
    const { plan } = loop;
    comet.at = { x: 70, y: 50 };
    expect(drawFrame(loop, 3).data).toEqual(framesOf([group(comet.group, { at: [70, 50] })])[3]);
    expect(loop.plan).toBe(plan);
    comet.hidden = true;
    expect(new Set(drawFrame(loop, 3).data).size).toBe(1);
  });

  it('names the place of a fault in it', async () => {
    const text =
      'version: 2\nlayers:\n  - { effect: fire, hidden: true }\n  - group:\n      - effect: fire\n        height: tall\n';
    await expect(loadScene(text, files({}))).rejects.toThrow(/^scene:6: layers\[1\]\.group\[0\]\.height/);
  });
});

describe('time in frames and seconds', () => {
  const blast = (options) => explosion({ at: [30, 30], radius: 20, ...options });

  it('runs a one-shot for its own length, frame for frame, however long the scene is', () => {
    const own = framesOf([blast()], { frames: undefined });
    for (const frames of [undefined, 40, 77])
      for (const start of ['10f', '0.4s', ' 10 F'])
        expect(framesOf([blast({ start })], { frames }).slice(10, 10 + own.length)).toEqual(own);
    expect(animate(null, [blast({ start: '10f' })]).frames).toBe(10 + own.length);
  });

  it('notes what starts after the last frame', () => {
    const notesOf = (layer) => Array.from(animate(null, [layer], CANVAS).notes(), ({ message }) => message);
    expect(notesOf(blast({ start: '11f' }))).toEqual([]);
    expect(notesOf(presetLayer('campfire', { start: '2s' }))).toEqual([
      'layers[0]: the preset starts after the last frame; give more frames',
    ]);
  });

  it('never moves one layer when another is edited', () => {
    const first = (other) =>
      framesOf([blast(), explosion({ at: [80, 70], radius: 5, start: other })], { frames: undefined });
    expect(first('60f').slice(0, 20)).toEqual(first('25f').slice(0, 20));
  });

  it("counts a group's layers and keys from the group's start", () => {
    const art = example('hall.png');
    const scene = (start, keys, inner) => [
      group(
        [
          picture({
            picture: art,
            at: { keys: keys.map((time, step) => ({ time, value: [step * 20, 0] })) },
            ...inner,
          }),
        ],
        { start },
      ),
    ];
    const inGroup = scene('4f', ['2f', '6f'], { start: '1f', end: '7f' });
    expect(shownIn(animate(null, inGroup, CANVAS))).toEqual(range(5, 10));
    expect(framesOf(inGroup)).toEqual(framesOf(scene(undefined, ['6f', '10f'], { start: '5f', end: '11f' })));
  });

  it('brings a one-shot that runs past the end of a loop round again', () => {
    const frames = (start) => framesOf([blast({ start })], { frames: 24, plays: 'forever' });
    expect(frames('20f')).toEqual([...frames('0f').slice(4), ...frames('0f').slice(0, 4)]);
  });

  it('refuses what is no time', () => {
    expect(() => fire({ start: 10 })).toThrow(/start: expected a share from 0 to 1, frames such as 10f/);
    expect(() => fire({ start: '9f', end: '3f' })).toThrow(/must start before it ends/);
    expect(() => animate(null, [fire({ start: '1s', end: '3f' })])).toThrow(/must start before it ends/);
  });
});

describe('a preset as a layer', () => {
  const NOVA = 'size: 32x32\nlayers:\n  - { effect: explosion, at: [0, 0], radius: 14 }\n';

  it('has its pivot at its place, and its box at any size', () => {
    const alone = preset('torch', { size: [32, 48], seed: 3 });
    const placed = animate(null, [presetLayer('torch', { at: [60, 60], size: [32, 48] })], {
      ...CANVAS,
      frames: 16,
      seed: 3,
    });
    const [one, other] = [reachOf(alone), reachOf(placed)];
    expect(other.y + other.height - 60).toBe(one.y + one.height - alone.pivot.y);
    expect(Math.abs(other.height - one.height)).toBeLessThan(5);
  });

  it.each([
    ['flare-up', 1],
    ['flare-up', 'forever'],
    ['ring-blast', 1],
  ])('draws nothing of %s outside its own frames, where the scene plays %s', (name, plays) => {
    const layer = presetLayer(name, { start: '5f', size: [32, 48] });
    const shown = shownIn(animate(null, [layer], { frames: 30, plays }));
    expect([shown[0], shown.at(-1)]).toEqual([5, 5 + layer.preset.frames - 2]);
  });

  it('plays a one-shot from its start for its own frames', () => {
    const loop = animate(null, [presetLayer('explosion', { at: [48, 40], start: '10f' })], { ...CANVAS, frames: 48 });
    expect(shownIn(loop)).toEqual(shownIn(preset('explosion')).map((frame) => frame + 10));
    expect(shownIn(preset('explosion', { frames: 8 })).at(-1)).toBeLessThan(7);
  });

  it("reads the user's own, with the presets that it names from its own folder", async () => {
    const read = files({
      'spells/twins.yaml':
        'size: 64x32\nlayers:\n  - { preset: nova.yaml, at: [-16, 0] }\n  - { preset: ./nova.yaml, at: [16, 0], start: 3f }\n',
      'spells/nova.yaml': NOVA,
    });
    const loop = await loadScene(
      'version: 2\nlayers: [{ preset: spells/twins.yaml, size: 128x64, colors: "#0000ff,#00ffff" }]',
      read,
    );
    expect([loop.width, loop.height, loop.plays]).toEqual([128, 64, 1]);
    expect(reachOf(loop).width).toBeGreaterThan(100);
    expect(colorsDrawn(loop)).toEqual(['0000ff', '00ffff']);
    expect(preset(await loadPreset('spells/nova.yaml', read)).width).toBe(32);
  });

  describe('that needs the picture', () => {
    const over = (layer) => {
      const own = files({ 'own.yaml': `size: 12x12\nfits: sprite\nlayers: [${layer}]` });
      const read = (name) => (name.endsWith('.gif') ? readFileSync(`examples/art/${name}`) : own(name));
      return loadScene('version: 2\npicture: ghost.gif\nsize: 60x60\nlayers: [{ preset: own.yaml }]', read);
    };

    it('may follow an anchor, at any scale', async () => {
      const [bare, lit] = await Promise.all(['', '{ effect: fire, at: { marker: ghost.gif }, height: 3 }'].map(over));
      expect(colorsOf(lit)).not.toEqual(colorsOf(bare));
      expect(reachOf(lit)).toEqual(reachOf(bare));
    });

    it('may have a preset for a sprite in a group', async () => {
      expect(colorsOf(await over('{ group: [{ preset: glow }] }'))).toEqual(colorsOf(await over('{ preset: glow }')));
    });
  });

  it('keeps a layer with no place to its box', async () => {
    const wall = await loadPreset(
      'wall.yaml',
      files({ 'wall.yaml': 'size: 20x16\ntouches: [left, right, bottom]\nlayers: [{ effect: fire }]' }),
    );
    const { x, y, width, height } = reachOf(animate(null, [presetLayer(wall, { at: [50, 40] })], CANVAS));
    expect([x, width, y + height]).toEqual([40, 20, 48]);
  });

  it('draws a layer only at the sizes that it is for', async () => {
    const text =
      'size: 32x32\nlayers: [{ effect: fire, colors: "#ff0000", maxSize: 23 }, { effect: fire, colors: "#0000ff", minSize: 24 }]';
    const own = await loadPreset('a.yaml', files({ 'a.yaml': text }));
    expect([16, 48].map((side) => colorsDrawn(preset(own, { size: [side, side] })))).toEqual([['ff0000'], ['0000ff']]);
  });

  it('refuses one that includes itself, or expands past the limits', async () => {
    const including = (name, times = 1) => `size: 8x8\nlayers: [${Array(times).fill(`{ preset: ${name} }`)}]`;
    const open = (texts) => loadScene('version: 2\nlayers: [{ preset: a.yaml }]', files(texts));
    await expect(open({ 'a.yaml': including('b.yaml'), 'b.yaml': including('a.yaml') })).rejects.toThrow(
      /a.yaml includes itself/,
    );
    const bomb = {
      'a.yaml': including('b.yaml', 200),
      'b.yaml': including('c.yaml', 200),
      'c.yaml': including('torch', 200),
    };
    await expect(open(bomb)).rejects.toThrow(/too many layers/);
    await expect(
      loadScene('version: 2\nlayers: [{ preset: a.yaml }]', () => new TextEncoder().encode(including('x/../a.yaml'))),
    ).rejects.toThrow(/a.yaml includes itself/);
    await expect(open({ 'a.yaml': including('"https://example.com/b.yaml"') })).rejects.toThrow(/not a local file/);
  });
});

describe('a loop that is changed', () => {
  const scene = (options, settings = {}) => ({
    art: null,
    layers: [group([fire({ height: 20, ...options })], { at: [40, 60] })],
    settings: { ...CANVAS, ...settings },
  });
  const fresh = ({ art, layers, settings }) => animate(art, layers, settings);

  it('plans again only where it must, and then equals a fresh one', () => {
    const loop = fresh(scene({ at: [0, 0] }));
    const steps = [
      [scene({ at: [9, 0], wind: 0.5 }), false],
      [scene({ at: [9, 0], colors: 'blue' }), true],
      [scene({ at: [9, 0], colors: 'blue' }), false],
      [scene({ at: [9, 0], colors: 'blue', height: undefined }), true],
      [scene({}, { size: [50, 70], frames: 6 }), true],
    ];
    for (const [next, plans] of steps) {
      expect(loop.update(next)).toBe(plans);
      expect(capture(loop)).toEqual(capture(fresh(next)));
    }
  });

  it('puts an explosion back in the middle when its place is taken away', () => {
    const blast = explosion({ at: [20, 20] });
    const loop = animate(null, [blast], CANVAS);
    blast.at = undefined;
    expect(shownIn(loop)).toEqual(shownIn(animate(null, [explosion()], CANVAS)));
  });

  it('gives a new opacity what a scene gives it, once it has stopped changing', () => {
    const art = example('hall.png');
    const flames = fire({ height: 30 });
    const loop = animate(art, [flames]);
    const expected = (opacity, frame) => colorsOf(animate(art, [fire({ height: 30, opacity })]), frame);
    for (const opacity of [0.3, 0.55]) {
      flames.opacity = opacity;
      drawFrame(loop, 0);
      expect(colorsOf(loop, 2)).toEqual(expected(opacity, 2));
    }
    const screen = createBitmap(loop);
    const plans = new Set();
    for (let step = 0; step < 30; step++) {
      flames.opacity = 1 - step / 40;
      loop.step(screen);
      plans.add(loop.plan);
    }
    expect(plans.size).toBeLessThan(4);
    for (let step = 0; step < 15; step++) loop.step(screen);
    expect(loop.palette).toEqual(animate(art, [fire({ height: 30, opacity: flames.opacity })]).palette);
  });
});

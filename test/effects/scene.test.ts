import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { stillPng } from '../../src/formats/png/encode.ts';
import { animate, burn, createBitmap, decode, encodeAseprite, fire, glass, light, loadScene } from '../../src/index.ts';
import { capture, drawFrame, play } from '../../src/pixels/animation.ts';
import { crop } from '../../src/pixels/bitmap.ts';
import { sequence, sum } from '../../src/pixels/math.ts';
import { playedFrames } from '../../src/pixels/picture.ts';
import { fromHex } from '../../src/pixels/rgba.ts';
import { normalize } from '../../src/scene/normalize.ts';
import { areaOf, inked } from '../support/levels.ts';
import { colorsOf, drawing, example, sha256 } from '../support/pictures.ts';

const scene = (document, files = {}) =>
  loadScene(JSON.stringify({ version: 2, ...document }), (name) => files[name] ?? readFileSync(`examples/art/${name}`));
const tag = (name, from, to, direction = 'forward') => ({ name, from, to, direction });
/** Six poses, each a bar of its own slot. */
const hero = {
  ...drawing(
    12,
    12,
    [0, ...'ff0000 00ff00 0000ff 00ffff ff00ff 808080'.split(' ').map(fromHex)],
    (x, y, pose) => (x > 2 && x < 9 && y > 1 ? pose + 1 : 0),
    [100, 150, 100, 80, 80, 200],
  ),
  tags: [tag('idle', 0, 1), tag('walk', 2, 5)],
};
const posesIn = (loop) =>
  capture(loop).frames.map((frame) => frame[(loop.origin.y + 4) * loop.width + loop.origin.x + 6] - 1);

describe('migration', () => {
  it('writes ordinary keys of version 2, and seeds as version 1 counted them', () => {
    const layers = [{ effect: 'fire' }, { effect: 'Fire', hidden: true }, { effect: 'haze' }, { effect: 'fire' }];
    const { document } = normalize({ version: 1, picture: 'a.png', layers });
    expect(document).toMatchObject({ version: 3, style: 'smooth', tags: 'whole', plays: 'forever' });
    expect(document.layers.map(({ seed }) => seed)).toEqual([0, 2, 0, 1]);
    expect(normalize(document).document).toEqual(document);
  });

  it('reads a file that is named as a strip as one picture', async () => {
    const files = { 'k_strip4.png': readFileSync('examples/art/knight.png') };
    const sizes = await Promise.all(
      [1, 2].map(async (version) => (await scene({ version, picture: 'k_strip4.png' }, files)).width),
    );
    expect(sizes).toEqual([96, 24]);
  });
});

describe("a layer's flames", () => {
  const torch = (x, more = {}) => ({ effect: 'fire', at: [x, 30], height: 20, ...more });
  const rightHalf = async (layers, style) => {
    const loop = await scene({ size: [80, 40], frames: 4, style, layers });
    return sha256(colorsOf(loop, 2).filter((_, i) => i % 80 >= 40));
  };

  it.each(['flat', 'smooth'])('do not depend on the other layers, in %s', async (style) => {
    const scenes = [
      [torch(15), torch(60)],
      [torch(60), torch(15)],
      [torch(15, { hidden: true }), torch(60)],
      [torch(60)],
    ];
    expect(new Set(await Promise.all(scenes.map((layers) => rightHalf(layers, style)))).size).toBe(1);
    expect(await rightHalf([torch(60, { seed: 5 })], style)).not.toBe(await rightHalf([torch(60)], style));
  });

  it('are out of step with those of a like layer elsewhere', async () => {
    const frame = drawFrame(await scene({ size: [80, 40], layers: [torch(20), torch(60)] }), 0);
    expect(crop(frame, { x: 0, y: 0, width: 40, height: 40 }).data).not.toEqual(
      crop(frame, { x: 40, y: 0, width: 40, height: 40 }).data,
    );
  });
});

describe('a character', () => {
  it('keeps its frames, times and tags, and its slices move with the canvas', () => {
    const slices = [{ name: 'feet', keys: [{ frame: 0, bounds: { x: 3, y: 10, width: 6, height: 2 } }] }];
    const loop = animate({ ...hero, slices }, [fire()], { scale: 2 });
    expect([loop.durations, loop.tags]).toEqual([hero.durations, hero.tags]);
    expect(loop.slices[0].keys[0].bounds).toEqual({
      x: loop.origin.x + 6,
      y: loop.origin.y + 20,
      width: 12,
      height: 4,
    });
  });

  it.each(['flat', 'smooth'])('has each tag loop as it would alone, in %s', (style) => {
    const walk = {
      ...hero,
      frames: hero.frames.slice(2),
      durations: hero.durations.slice(2),
      tags: [tag('walk', 0, 3)],
    };
    const [both, alone] = [hero, walk].map((art) => inked(animate(art, [fire()], { style })));
    expect(both.slice(2)).toEqual(alone);
  });

  it('burns once in each tag', () => {
    const areas = inked(animate(hero, [burn()])).map(areaOf);
    expect([areas[0], areas[29], areas[30], areas[59]]).toEqual([60, 0, 60, 0]);
  });

  it.each([
    [[tag('a', 0, 2, 'pingpong'), { ...tag('b', 3, 5, 'pingpong_reverse'), repeat: 4 }]],
    [[tag('all', 0, 5), tag('hit', 2, 4), tag('back', 2, 4, 'reverse')]],
  ])('burns from whole to nothing as each tag plays, whatever the tags (%#)', (tags) => {
    const loop = animate({ ...hero, tags }, [burn()]);
    const areas = inked(loop).map(areaOf);
    expect(loop.tags.map(({ name }) => name)).toEqual(tags.map(({ name }) => name));
    for (const own of loop.tags) {
      const played = playedFrames(own).map((frame) => areas[frame]);
      expect([played[0], played.at(-1), played.length]).toEqual([60, 0, 30]);
    }
  });

  it('gets so many frames for each tag, in the order in which it plays', () => {
    const loop = animate({ ...hero, tags: [tag('idle', 0, 1), tag('back', 2, 5, 'reverse')] }, [fire()], { frames: 6 });
    expect(loop.tags).toEqual([tag('idle', 0, 5), tag('back', 6, 11)]);
    expect([...new Set(posesIn(loop))]).toEqual([0, 1, 5, 4, 3, 2]);
  });

  it('leaves frames that are in no tag as they are', () => {
    expect(animate({ ...hero, tags: [tag('idle', 0, 1)] }, [burn()], { frames: 16 }).durations.slice(16)).toEqual([
      100, 80, 80, 200,
    ]);
  });

  it('is timed as one animation when it is whole', () => {
    expect(animate({ ...hero, whole: true }, [fire()]).frames).toBeGreaterThan(40);
  });
});

describe('masks and maps', () => {
  const aseprite = (art) => encodeAseprite(play(art));
  /** Open for the poses 2 and 4 only. */
  const mask = drawing(12, 12, '000000 ffffff', (_x, _y, pose) => Number(pose === 2 || pose === 4), Array(6).fill(70));
  const layers = (file) => [{ effect: 'tint', color: 'white', amount: 1, mask: file }];
  const tinted = (loop) => sequence(loop.frames).map((frame) => Number(colorsOf(loop, frame)[54] === 0xffffffff));

  it("follow the first picture's tag, with or without tags of their own", async () => {
    for (const own of [mask, { ...mask, durations: hero.durations, tags: hero.tags }]) {
      const loop = await scene(
        { picture: 'hero.ase', tag: 'walk', layers: layers('mask.ase') },
        { 'hero.ase': aseprite(hero), 'mask.ase': aseprite(own) },
      );
      expect(tinted(loop)).toEqual([1, 0, 1, 0]);
    }
  });

  it("follow the first picture's grid", async () => {
    const sheet = (art) =>
      stillPng(
        { width: 12, height: 72, data: Uint8Array.from(art.frames.flatMap((frame) => [...frame])) },
        art.palette,
      );
    const loop = await scene(
      { picture: { file: 'a.png', grid: '12x12' }, layers: layers('b.png') },
      { 'a.png': sheet(hero), 'b.png': sheet(mask) },
    );
    expect(tinted(loop)).toEqual([0, 0, 1, 0, 1, 0]);
  });

  it('take a tag of their own, and a fault in it is named there', async () => {
    const files = { 'mask.ase': aseprite({ ...mask, tags: hero.tags }), 'hero.ase': aseprite(hero) };
    const document = (name) => ({ picture: 'hero.ase', tag: 'walk', layers: layers({ file: 'mask.ase', tag: name }) });
    expect(new Set(tinted(await scene(document('idle'), files)))).toEqual(new Set([0]));
    await expect(scene(document('run'), files)).rejects.toThrow(/layers\[0\]\.mask\.tag: no tag "run"/);
  });
});

describe('every pose', () => {
  it.each([[[1000, 20, 20, 1000]], [Array(6).fill(20)], [[10, 10, 500]]])(
    'of %j shows under a moving effect',
    (durations) => {
      const art = { ...hero, frames: hero.frames.slice(0, durations.length), durations, tags: undefined };
      for (const frames of [undefined, 24]) {
        const loop = animate(art, [fire({ at: [-99, 0] })], { frames });
        expect(new Set(posesIn(loop)).size).toBe(durations.length);
        expect(sum(loop.durations) % sum(durations)).toBeCloseTo(0);
        expect(loop.frames).toBe(frames ?? loop.frames);
      }
    },
  );
});

describe('a layer that a program changes', () => {
  const hall = example('hall.png');
  const changes = [
    [fire, {}, { cast: 50 }],
    [fire, {}, { at: [60, 60] }],
    [fire, { at: [60, 60] }, { angle: 90 }],
    [fire, { at: [60, 60] }, { at: undefined }],
    [fire, {}, { colors: 'Blue' }],
    [fire, {}, { wind: 0.8 }],
    [fire, { angle: 0 }, { angle: 180 }],
    [fire, { at: [60, 60], angle: 0 }, { angle: 90 }],
    [light, { at: [50, 50] }, { radius: 12 }],
  ];

  it.each(changes)('draws as a new one would (%#)', (effect, before, after) => {
    const layer = effect(before);
    const loop = animate(hall, [layer], { frames: 4 });
    loop.step(createBitmap(loop));
    Object.assign(layer, after);
    loop.draw(0, createBitmap(loop));
    expect(colorsOf(loop)).toEqual(colorsOf(animate(hall, [effect({ ...before, ...after })], { frames: 4 })));
  });

  it('turns a smooth fire that was upright', () => {
    const layer = fire({ at: [60, 60], angle: 0 });
    const loop = animate(hall, [layer], { style: 'smooth' });
    layer.angle = 90;
    expect(drawFrame(loop, 0).data).toEqual(
      drawFrame(animate(hall, [fire({ at: [60, 60], angle: 90 })], { style: 'smooth' }), 0).data,
    );
    layer.height = '40';
    expect(() => drawFrame(loop, 0)).toThrow(/expected a number, a position or a motion, not "40"/);
  });

  it('can take any opacity', () => {
    const layer = glass({ picture: drawing(1, 1, 'ffffff'), opacity: 0.5 });
    const loop = animate(drawing(1, 1, '000000'), [layer]);
    const shown = [1, 0, 0.25].map((opacity) => {
      layer.opacity = opacity;
      const [slot] = drawFrame(loop, 0).data;
      return loop.palette[slot] & 255;
    });
    expect(shown).toEqual([255, 0, 64]);
  });

  it('is refused by name if the new value is bad, and recovers', () => {
    const layer = fire();
    const loop = animate(hall, [layer]);
    layer.colors = 'mauve-ish';
    expect(() => drawFrame(loop, 0)).toThrow(/layers\[0\]\.colors/);
    layer.colors = 'fire';
    expect(drawFrame(loop, 0).data).toEqual(drawFrame(animate(hall, [fire()]), 0).data);
  });
});

it('notes a layer that is wholly off the canvas, and frames that a still scene cannot use', () => {
  const notesOn = (layers, settings = {}) =>
    animate(example('hall.png'), layers, settings)
      .notes()
      .map(({ message }) => message);
  expect(notesOn([fire(), fire({ at: [400, 20] })])).toEqual(['layers[1]: the fire is wholly off the 160x96 canvas']);
  expect(
    notesOn([
      glass({
        picture: hero,
        at: {
          keys: [
            [-50, 0],
            [20, 0],
          ],
        },
      }),
    ]),
  ).toEqual([]);
  expect(notesOn([light({ at: [9, 9] })], { frames: 24, style: 'smooth' })).toEqual([
    'frames: nothing in the scene moves, so it has one frame',
  ]);
});

it('gives each layer apart, and the last is the render', () => {
  const loop = animate(example('hall.png'), [
    light(),
    fire({ name: 'Blaze' }),
    fire({ at: [9, 20] }),
    fire({ at: [99, 20] }),
  ]);
  const { names, draw } = loop.separate();
  const targets = draw(3);
  expect(names).toEqual(['picture', 'lighting', 'Blaze', 'fire', 'fire 2']);
  expect([targets[0].data, targets[4].data]).toEqual([
    decode(readFileSync('examples/art/hall.png')).frames[0],
    drawFrame(loop, 3).data,
  ]);
});

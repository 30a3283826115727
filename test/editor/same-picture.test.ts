// Edits that only rearrange layers must leave every frame as it was.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadScene } from '../../src/index.ts';
import { drawFrame } from '../../src/pixels/animation.ts';
import { boundsOf, crop } from '../../src/pixels/bitmap.ts';
import { PRESET_NAMES } from '../../src/scene/document.ts';
import { sandbox } from '../support/command.ts';
import { openBrowser, openEditor } from '../support/editor-model.ts';
import { sha256 } from '../support/pictures.ts';

/** What the library draws from the editor's scene. With `trimmed`, each frame is what is drawn and where, from the pivot. */
async function drawn(editor, trimmed = false) {
  const { scene, files } = editor.project.value;
  const loop = await loadScene(
    JSON.stringify(scene),
    async (name) => new Uint8Array(await files.get(name).blob.arrayBuffer()),
  );
  const frames = loop.durations.map((_, index) => {
    const frame = drawFrame(loop, index);
    const shown = { ...frame, data: frame.data.map((slot) => loop.palette[slot] >>> 24) };
    const box = trimmed ? boundsOf(shown) : { x: 0, y: 0, width: loop.width, height: loop.height };
    const place = trimmed && box.width ? [box.x - loop.pivot.x, box.y - loop.pivot.y] : box.width;
    return `${place} ${sha256(new Uint32Array(crop(frame, box).data).map((slot) => loop.palette[slot])).slice(0, 8)}`;
  });
  return { frames, durations: loop.durations.map(Math.round), tags: loop.tags, plays: loop.plays };
}

async function editorWith(scene: object) {
  const editor = await openEditor();
  await editor.open(scene);
  expect(editor.problems()).toEqual([]);
  return editor;
}

/** Makes each edit, and checks the frames after it. */
async function expectKept(editor, ...edits) {
  const before = await drawn(editor);
  for (const edit of edits) {
    await edit();
    await editor.settled();
    expect(await drawn(editor), `${edit}: ${JSON.stringify(editor.scene())}`).toEqual(before);
  }
}

const PATH = {
  keys: [
    { time: '0f', value: [20, 40] },
    { time: '6f', value: [60, 30] },
  ],
};
const CAMP = { picture: 'camp.png', frames: 10, fps: 20 };
const kindsIn = (layers) => layers.map(({ effect, preset, group }) => effect ?? preset ?? kindsIn(group));

describe('editing the layers of a preset', () => {
  it.each([
    ['a flamethrower in eight directions', { directions: 8, layers: [{ preset: 'flamethrower' }] }],
    ['a slash that starts at frame 3', { layers: [{ preset: 'slash', start: '3f' }] }],
    ['a fireball with no picture', { layers: [{ preset: 'fireball' }] }],
    ['a skull, which brings a picture', { ...CAMP, layers: [{ preset: 'skull', at: [60, 50], size: [30, 30] }] }],
    ['a ghost', { picture: 'slime.gif', layers: [{ preset: 'ghost' }] }],
  ])('keeps %s, and so does ungrouping it', async (_, scene) => {
    const editor = await editorWith(scene);
    await expectKept(editor, () => editor.unpackPreset(0));
    expect(editor.scene().layers[0].group.length).toBeGreaterThan(0);
    await expectKept(editor, () => editor.ungroup(0));
  });

  it('lets directions be added afterward', async () => {
    const [editor, whole] = [await editorWith({ layers: [{ preset: 'flamethrower' }] }), await openEditor()];
    await editor.unpackPreset(0);
    editor.optionOf(undefined, 'directions').set(8);
    await whole.open({ directions: 8, layers: [{ preset: 'flamethrower' }] });
    expect(await drawn(editor)).toEqual(await drawn(whole));
  });

  it('gives each layer the colors that the preset was given, and leaves out those for other sizes', async () => {
    const editor = await editorWith({ layers: [{ preset: 'campfire', colors: 'blue' }] });
    await expectKept(editor, () => editor.unpackPreset(0));
    const [{ group, colors }] = editor.scene().layers;
    expect([colors, kindsIn(group), group.at(-1).colors]).toEqual([undefined, ['smoke', 'sparks', 'fire'], 'blue']);
  });
});

describe('a group', () => {
  it.each([
    ['a path', CAMP, PATH],
    ['an orbit', CAMP, { orbit: [40, 40], radius: 12 }],
    ['the sprite', { picture: 'slime.gif' }, { marker: 'slime.gif' }],
  ])('round a layer that follows %s gives that layer back', async (_, scene, at) => {
    const layers = [{ effect: 'fire', at, height: 12, seed: 3 }];
    const editor = await editorWith({ ...scene, layers });
    await expectKept(
      editor,
      () => editor.groupLayer(0),
      () => editor.ungroup(1),
      () => editor.groupLayer(0),
      () => editor.moveToGroup(0, undefined),
    );
    expect(editor.scene().layers[1]).toEqual(layers[0]);
  });

  it('that moves takes an explosion in where it is, and offers to take it along', async () => {
    const comet = { at: PATH, group: [{ effect: 'fire', at: [0, 0], height: 12, seed: 1 }] };
    const blast = { preset: 'explosion', at: [90, 60], size: [32, 32], start: '2f', seed: 2 };
    const editor = await editorWith({ ...CAMP, frames: 18, layers: [comet, blast] });
    await expectKept(editor, () => editor.dropLayer(2, 0, true));
    expect(kindsIn(editor.scene().layers)).toEqual([['fire', 'explosion']]);
    await expectKept(editor, () => editor.moveToGroup(2, undefined));
    expect(editor.scene().layers).toEqual([comet, blast]);
    await editor.moveToGroup(2, 0);
    editor.offer.value.take();
    expect(editor.scene().layers[0].group[1].at).toEqual([70, 20]);
  });

  it('that its layer needs stays, until the user does without it', async () => {
    const editor = await editorWith({ ...CAMP, layers: [{ preset: 'fire-wall', at: [60, 50] }] });
    await editor.unpackPreset(0);
    await expectKept(editor, () => editor.ungroup(0));
    expect(kindsIn(editor.scene().layers)).toEqual([['fire']]);
    await editor.offer.value.take();
    expect(kindsIn(editor.scene().layers)).toEqual(['fire']);
  });

  it('that is hidden leaves layers that are, and that look as they did once they are shown', async () => {
    const group = [{ effect: 'fire', at: [0, 0], height: 12, start: '2f', seed: 1 }];
    const editor = await editorWith({ ...CAMP, layers: [{ at: [40, 50], start: '3f', seed: 2, group }] });
    await expectKept(editor, async () => {
      editor.toggleLayer(0);
      await editor.ungroup(0);
      expect(editor.scene().layers).toMatchObject([{ effect: 'fire', hidden: true }]);
      editor.toggleLayer(1);
    });
  });

  it('that is a duplicate keeps flames of its own when it is ungrouped', async () => {
    const editor = await editorWith({ ...CAMP, layers: [{ preset: 'campfire', at: [30, 70], seed: 1 }] });
    await editor.unpackPreset(0);
    editor.duplicateLayer(0);
    const copy = editor.selected.value;
    editor.optionOf(copy, 'at').set([90, 70]);
    await expectKept(editor, () => editor.ungroup(copy));
    expect(kindsIn(editor.scene().layers).slice(1)).toEqual(['smoke', 'sparks', 'fire']);
  });
});

describe('a spell that is saved as a preset', () => {
  it('keeps its phases, directions, flip and erased part, in a second project and for the command', async () => {
    let editor = await openBrowser().newTab();
    const group = [
      { effect: 'fire', at: [0, 0], angle: 20, height: 22, seed: 1 },
      { effect: 'sparks', at: [3, -4], height: 16, seed: 2 },
    ];
    const layers = [{ at: [36, 36], flip: true, seed: 5, group }];
    await editor.open({ size: [72, 72], frames: 6, background: 'none', layers });
    editor.select(1);
    await editor.stroke('erase', [28, 24], [40, 24]);
    for (const [key, value] of Object.entries({ phases: true, directions: 4 }))
      editor.optionOf(undefined, key).set(value);
    await editor.settled();
    const [before, file] = [await drawn(editor, true), await editor.saveAsPreset(0, 'Spell')];
    expect([editor.scene().layers[0].group[0].mask, editor.problems()]).toEqual([
      expect.any(String),
      [expect.stringContaining('under Mine')],
    ]);

    editor = await editor.reload();
    await editor.startTiles.value.find(({ title }) => title === 'Spell').choose();
    expect(await drawn(editor, true)).toEqual(before);
    editor.start(editor.exampleProject(editor.BLANK_SCENE));
    await editor.add('Spell');
    expect(await drawn(editor, true)).toEqual(before);

    await editor.open({ picture: 'camp.png' });
    await editor.add('Spell');
    expect([editor.scene().directions, editor.offer.value.words]).toEqual([
      undefined,
      expect.stringContaining('phases and directions'),
    ]);

    const box = sandbox();
    box.write('spell.yaml', await file.text());
    box.ok('preset spell.yaml -o spell.tres');
    expect(String(box.read('spell.tres'))).toContain('stop_angle270');
  });
});

describe('a spell in eight directions', () => {
  const touchesEdge = async (editor) => {
    await editor.plannedAfresh();
    const { width, height, tags } = editor.outline.value;
    for (const { from } of tags) {
      const pixels = await editor.frameAt(from);
      const isOnEdge = (i) => i < width || i >= width * (height - 1) || (i + 1) % width < 2;
      if (pixels.some((color, i) => color >>> 24 && isOnEdge(i))) return true;
    }
    return false;
  };

  it('gets a canvas that holds them, once a second layer has fixed its size', async () => {
    const editor = await editorWith({ layers: [{ preset: 'fireball' }] });
    await editor.add('Sparks');
    expect([editor.scene().background, editor.clipLength()]).toEqual(['none', 12]);
    editor.gameOptions()[1].set(8);
    await expect.poll(() => editor.problems()).toEqual([expect.stringContaining('now fits')]);
    expect(await touchesEdge(editor)).toBe(false);
    const [width] = editor.scene().size;
    editor.optionOf(editor.selected.value, 'height').set(width);
    await expect.poll(() => editor.scene().size[0]).toBeGreaterThan(width);
    expect(await touchesEdge(editor)).toBe(false);
  });

  it('is made from nothing, named after its first layer, and saved with lengths that were left to the canvas', async () => {
    const editor = await openEditor();
    editor.start(editor.exampleProject(editor.BLANK_SCENE));
    await editor.settled();
    const fire = await editor.add('Fire');
    for (const [key, value] of Object.entries({ height: 40, spread: 25, angle: 90 }))
      editor.optionOf(fire, key).set(value);
    editor.lengthOption().set(6);
    await Promise.all([editor.groupLayer(fire), editor.add('Sparks')]);
    expect([kindsIn(editor.scene().layers), editor.nameOf(editor.project.value)]).toEqual([
      [['fire', 'sparks']],
      'fire',
    ]);
    editor.gameOptions()[1].set(4);
    await editor.plannedAfresh();
    await editor.saveAsPreset(editor.project.value.layerIds[0], 'Jet');
    expect(editor.problems().filter((words) => !/under Mine|now fits/.test(words))).toEqual([]);
  });

  it('keeps its shape when only its width is typed', async () => {
    const editor = await editorWith({ layers: [{ preset: 'flamethrower' }] });
    editor.typeIntoPair(editor.inProportion(editor.optionOf(0, 'size')), [80, 40], 0, '120', {});
    expect(editor.scene().layers[0].size).toEqual([120, 60]);
  });

  it('takes what is added into its open group, and is erased where the brush is in any direction', async () => {
    const editor = await editorWith({ directions: 4, layers: [{ preset: 'flamethrower' }] });
    await editor.unpackPreset(0);
    editor.toggleLayer(await editor.add('Sparks'));
    expect(kindsIn(editor.scene().layers)).toEqual([['fire', 'sparks']]);
    editor.select(editor.project.value.layerIds[1]);
    await editor.settled();
    const { width, stage, pivot, tags } = editor.outline.value;
    const [x, y] = [stage.x + pivot.x, stage.y + pivot.y + 20];
    expect((await editor.frameAt(tags[2].from))[y * width + x] >>> 24).toBe(255);
    await editor.stroke('erase', [x, y]);
    expect([editor.problems(), editor.outline.value.width]).toEqual([[], width]);
    expect((await editor.frameAt(tags[2].from))[y * width + x] >>> 24).toBe(0);
    await editor.saveAsPreset(0, 'Jet');
    expect(editor.problems()).toEqual([expect.stringContaining('under Mine')]);
  });
});

describe('any preset or layer', () => {
  const optional = (value) => fc.option(value, { nil: undefined, freq: 2 });
  const place = fc.constantFrom(
    [40, 50],
    [33, 41],
    PATH,
    { orbit: [44, 44], radius: 9 },
    { flicker: [40, 40], amount: 3 },
  );
  const posed = {
    angle: optional(fc.constantFrom(90, 35, { keys: [0, 60] })),
    flip: optional(fc.constant(true)),
    start: optional(fc.constant('2f')),
    seed: optional(fc.nat(5)),
  };
  const names = PRESET_NAMES.filter((name) => !/^(lava|fire-wall)/.test(name));
  const preset = fc.record({
    preset: fc.constantFrom(...names),
    at: optional(place),
    size: optional(fc.constant([24, 24])),
    ...posed,
  });
  const effect = fc.record({
    effect: fc.constantFrom('fire', 'sparks', 'smoke'),
    at: place,
    height: fc.constant(14),
    ...posed,
    flip: fc.constant(undefined),
  });
  const layer = fc.oneof(preset, effect);
  const ground = fc.constantFrom({}, { size: [64, 64] }, { picture: 'camp.png', frames: 10 }, { picture: 'slime.gif' });
  const forGame = fc.constantFrom({}, { directions: 3 }, { phases: true });

  it('is drawn the same after it is taken apart, grouped, moved in and out, and ungrouped', async () => {
    const editor = await openEditor();
    const run = async (first, second, scene, game) => {
      await editor.open({ ...scene, ...game, layers: [first, second] });
      // A one-shot has no phases, and some presets need a sprite.
      fc.pre(editor.problems().length === 0);
      const group = 2;
      await expectKept(
        editor,
        () => editor.groupLayer(0),
        () => editor.dropLayer(1, group, true),
        () => first.preset && editor.unpackPreset(0),
        () => editor.moveToGroup(1, undefined),
        () => editor.ungroup(group),
        () => first.preset && editor.ungroup(0),
      );
      expect(editor.planned.value.fault).toBeUndefined();
    };
    await fc.assert(fc.asyncProperty(layer, layer, ground, forGame, run), {
      numRuns: Number(process.env.RUNS ?? 6),
      endOnFailure: true,
    });
  });

  it('is drawn the same by the preset that it is saved as', async () => {
    const editor = await openEditor();
    const run = async (only, scene, game) => {
      // Its turns count from the scene's start, which a preset does not know.
      fc.pre(!(only.angle?.keys && only.start));
      await editor.open({ ...scene, ...game, layers: [only] });
      fc.pre(editor.problems().length === 0);
      await (only.preset ? editor.unpackPreset(0) : editor.groupLayer(0));
      await editor.settled();
      await editor.saveAsPreset(only.preset ? 0 : 1, 'Mine');
      expect(editor.problems(), JSON.stringify(editor.scene())).toEqual([expect.stringContaining('under Mine')]);
    };
    await fc.assert(fc.asyncProperty(layer, ground, forGame, run), {
      numRuns: Number(process.env.RUNS ?? 6),
      endOnFailure: true,
    });
  });
});

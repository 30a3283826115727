import { describe, expect, it } from 'vitest';
import { EFFECTS } from '../../src/effects/registry.ts';
import { openEditor } from '../support/editor-model.ts';

const PATH = {
  keys: [
    { time: '0f', value: [10, 20] },
    { time: '6f', value: [70, 50] },
  ],
};

async function editorWith(scene: object) {
  const editor = await openEditor();
  await editor.open(scene);
  return editor;
}

describe('retyping a value in the editor', () => {
  it('changes only that value of a path or of keys, through an empty box', async () => {
    const opacity = { keys: [0.2, 0.9] };
    const editor = await editorWith({
      picture: 'hall.png',
      frames: 12,
      layers: [{ effect: 'glass', picture: 'ghost.gif', at: PATH, opacity }],
    });
    const shown = (key) => editor.atPlayhead(editor.optionOf(0, key));
    for (const text of ['1', '', '3', '33']) editor.typeIntoPair(shown('at'), shown('at').value, 0, text, {});
    for (const text of ['0.', '', '0', '0.5']) editor.typeInto(shown('opacity'), text, {});
    expect(editor.scene().layers[0]).toMatchObject({
      at: { keys: [{ value: [33, 20] }, PATH.keys[1]] },
      opacity: { keys: [{ value: 0.5 }, { time: 0.5, value: 0.9 }] },
    });
  });

  it("leaves a wave's From alone while its To goes below it and back", async () => {
    const editor = await editorWith({
      picture: 'hall.png',
      layers: [{ effect: 'light', radius: { orbit: 50, radius: 10 } }],
    });
    const ends = () => editor.motionSettings(editor.optionOf(0, 'radius')).slice(0, 2);
    for (const text of ['6', '', '9', '95']) {
      editor.typeInto(ends()[1], text, {});
      expect(ends()[0].value).toBe(40);
    }
    expect(editor.scene().layers[0].radius).toEqual({ orbit: 67.5, radius: 27.5 });
  });
});

describe("the editor's timeline", () => {
  it('starts an explosion at the frame that it is dragged to, and grows only to hold it', async () => {
    const editor = await editorWith({ picture: 'camp.png', layers: [{ effect: 'fire', at: [20, 60], start: 0.5 }] });
    const id = await editor.add('Explosion');
    const length = editor.barOf(id)[1];
    const [{ start }, gesture] = [editor.barMovers(id), {}];
    for (const frame of [3, 7, 10, 45, 10]) {
      start(frame, gesture);
      await editor.settled();
      expect([editor.barOf(id), editor.barOf(0)[0], editor.clipLength()]).toEqual([
        [frame, frame + length],
        24,
        Math.max(48, frame + length + 1),
      ]);
    }
    expect([editor.scene().layers[1].start, editor.playsOnce.value]).toEqual(['10f', true]);
  });

  it("counts a character's own frames, and keeps a new one-shot to the animation on show", async () => {
    const editor = await editorWith({ picture: { file: 'knight.png', grid: [24, 24], tags: 'rows=idle,attack' } });
    editor.watchTag('attack');
    const id = await editor.add('Slash');
    for (const frame of [2, 1, 3]) {
      editor.timeOptions(id)[0].set(frame);
      await editor.settled();
      expect([editor.timeOptions(id)[0].value, editor.watchedTag.value.name]).toEqual([frame, 'attack']);
    }
    expect([editor.scene().layers[0], editor.playsOnce.value]).toMatchObject([
      { only: ['attack'], start: '3f' },
      false,
    ]);
  });

  it('starts a new one-shot at the playhead, makes room for it, and says what a shorter scene leaves out', async () => {
    const editor = await editorWith({ picture: 'camp.png', frames: 24, layers: [{ effect: 'fire' }] });
    await editor.frameAt(20);
    const id = await editor.add('Explosion');
    expect([editor.barOf(id)[0], editor.clipLength(), editor.playhead.value]).toEqual([
      20,
      editor.barOf(id)[1] + 1,
      20,
    ]);
    expect(editor.problems()).toEqual([expect.stringContaining('now plays once')]);
    editor.lengthOption().set(15);
    await editor.settled();
    expect(editor.layersPastEnd()).toEqual(['Explosion']);
    editor.undo();
    await editor.settled();
    expect(editor.playhead.value).toBe(20);
    editor.undo();
    expect([editor.scene().layers.length, editor.scene().frames, editor.problems()]).toEqual([1, 24, []]);
  });

  it('ends a fireball where its path does, and puts what is added there at that place and time', async () => {
    const editor = await editorWith({
      picture: 'camp.png',
      frames: 24,
      layers: [{ preset: 'fireball', at: [10, 40] }],
    });
    editor.setMotionKind(editor.optionOf(0, 'at'), 'keys', [10, 40]);
    await editor.frameAt(12);
    await editor.add('Explosion');
    await editor.add('Campfire');
    const landed = { at: [53, 40], start: '12f' };
    expect(editor.scene().layers).toMatchObject([{ end: '12f' }, landed, landed]);
  });

  it.each([
    ['at', [4, 4]],
    ['opacity', 1],
  ])('spreads the first keys of %s over a scene that gets longer for them', async (key, usual) => {
    const editor = await editorWith({ picture: 'slime.gif', layers: [{ effect: 'picture', picture: 'slime.gif' }] });
    const option = () => editor.optionOf(0, key);
    editor.setMotionKind(option(), 'keys', usual);
    await expect.poll(() => editor.isBehind.value).toBe(false);
    expect(editor.keysIn(option()).map(({ frame }) => frame)).toEqual([0, Math.ceil(editor.clipLength() / 2)]);
  });

  it("takes a bar's end along with its last key, and selects the layer of a key that is clicked", async () => {
    const layers = [{ preset: 'fireball', at: PATH, end: '6f' }, { effect: 'haze' }];
    const editor = await editorWith({ picture: 'camp.png', frames: 20, layers });
    editor.goToKey(editor.optionOf(0, 'at'), 1);
    expect([editor.selected.value, editor.playhead.value]).toEqual([0, 6]);
    const move = editor.keyMover(editor.optionOf(0, 'at'), 1);
    for (const frame of [15, 4, 11]) {
      move(frame);
      expect(editor.barOf(0)).toEqual([0, frame]);
    }
  });

  it('moves a whole bar with its keys, and takes times in frames', async () => {
    const editor = await editorWith({
      picture: 'camp.png',
      frames: 20,
      layers: [{ preset: 'fireball', at: PATH, end: '6f' }],
    });
    editor.barMovers(0).whole(5);
    editor.timeOptions(0)[1].set(14);
    expect(editor.scene().layers[0]).toMatchObject({
      start: '5f',
      end: '14f',
      at: { keys: [{ time: '5f' }, { time: '11f' }] },
    });
  });
});

describe('adding in the editor', () => {
  it('gives every effect a layer that can be planned, and an option for each field', async () => {
    const editor = await editorWith({ picture: 'camp.png', frames: 4 });
    for (const { name, fields } of EFFECTS.values()) {
      const id = await editor.add(editor.spelledOut(name));
      expect([editor.planned.value.fault, editor.scene().layers[0]?.effect], name).toEqual([undefined, name]);
      expect(editor.EFFECT_SCENES[name], `the tile of ${name}`).toBeDefined();
      expect(editor.optionsOf(id).map(({ key }) => key)).toEqual(Object.keys(fields));
      editor.undo();
    }
  });

  it('finds presets by any word, and has one for every file', async () => {
    const { matching, addTiles, BUILT_IN_PRESETS } = await openEditor();
    expect(addTiles.value.filter(({ family }) => family !== 'Effects')).toHaveLength(
      Object.keys(BUILT_IN_PRESETS).length,
    );
    expect(matching(addTiles.value, 'FLAMES camp').map(({ title }) => title)).toEqual(['Campfire']);
  });

  it('finds the night, and starts a project from a preset of my own', async () => {
    const { matching, addTiles, startTiles, keepPreset, scene } = await openEditor();
    expect(matching(addTiles.value, 'night').map(({ title }) => title)).toContain('Light');
    expect(matching(startTiles.value, 'night').map(({ title }) => title)).toContain('Dungeon');
    await keepPreset('Spark', 'size: 16x16\nlayers: [{ effect: sparks, at: [0, 4] }]');
    await startTiles.value.find(({ family }) => family === 'Mine').choose();
    expect(scene().layers).toEqual([{ preset: 'Spark.yaml' }]);
  });

  it.each(['Ghost', 'Frozen', 'Glow', 'Shield', 'Hit flash', 'Electrified'])(
    'puts the preset %s on the selected sprite, and leaves the background',
    async (title) => {
      const layers = [{ effect: 'picture', picture: 'slime.gif', at: [100, 40] }];
      const editor = await editorWith({ picture: 'hall.png', frames: 8, layers });
      const before = await editor.frameAt(0);
      await editor.add(title);
      const after = await editor.frameAt(0);
      const changed = [...before.keys()].filter((i) => before[i] !== after[i]);
      expect([editor.problems(), changed.length > 20]).toEqual([[], true]);
      expect(changed.filter((i) => Math.hypot((i % 160) - 110, i / 160 - 50) > 32)).toEqual([]);
    },
  );

  it('keeps the fade of a sprite that is made ghostly', async () => {
    const opacity = { keys: [1, 0.5, 0] };
    const editor = await editorWith({
      picture: 'hall.png',
      layers: [{ effect: 'picture', picture: 'ghost.gif', opacity }],
    });
    await editor.add('Ghostly');
    expect(editor.scene().layers).toMatchObject([{ effect: 'tint', opacity: { keys: [0.6, 0.3, 0] } }]);
  });

  it('leaves a preset that stands alone as it is, in all its directions, when another layer comes', async () => {
    const editor = await editorWith({ directions: 4, layers: [{ preset: 'fireball', seed: 1 }] });
    const before = await editor.frameAt(3);
    editor.toggleLayer(await editor.add('Candle'));
    expect(await editor.frameAt(3)).toEqual(before);
  });

  it('makes the selected sprite ghostly, and leaves the background', async () => {
    const editor = await editorWith({
      picture: 'hall.png',
      layers: [{ effect: 'picture', picture: 'ghost.gif', at: [100, 40] }],
    });
    const before = await editor.frameAt(0);
    await editor.add('Ghostly');
    const after = await editor.frameAt(0);
    const changed = [...before.keys()].filter((i) => before[i] !== after[i]).map((i) => [i % 160, Math.floor(i / 160)]);
    expect(changed.length).toBeGreaterThan(300);
    expect(changed.filter(([x, y]) => x < 100 || x >= 126 || y < 40 || y >= 72)).toEqual([]);
  });

  it('adds the colors of a cycle one by one, in place of its guess', async () => {
    const editor = await editorWith({ picture: 'falls.png' });
    const [id, picker] = [await editor.add('Cycle'), new editor.RangePicker()];
    expect(editor.scene().layers[0].range).toEqual(['16-23']);
    for (const slot of [25, 30, 3, 4, 3]) picker.pick(editor.optionOf(id, 'range'), [slot]);
    expect(editor.scene().layers[0].range).toEqual(['25,30,4']);
  });
});

describe('the canvas of the editor', () => {
  it('drags the sprite that is under the pointer, and nothing from the background', async () => {
    const layers = [
      { effect: 'picture', picture: 'ghost.gif', at: [100, 40] },
      { effect: 'haze' },
      { effect: 'fire', at: [20, 80] },
    ];
    const editor = await editorWith({ picture: 'hall.png', layers });
    expect(await editor.grabLayerAt([60, 10])).toBeUndefined();
    (await editor.grabLayerAt([112, 56])).move([-5, 2]);
    expect([editor.selected.value, editor.scene().layers]).toEqual([0, layers.with(0, { ...layers[0], at: [95, 42] })]);
  });

  it('sets an anchor by a click in each frame, which stays on its cell when the sheet is cut anew', async () => {
    const picture = { file: 'knight.png', grid: [24, 24], tags: 'rows=idle,attack' };
    const editor = await editorWith({ picture, size: [24, 24], layers: [{ effect: 'fire', at: [3, 3], height: 6 }] });
    editor.watchTag('attack');
    await editor.startFollowing(0);
    expect([editor.scene().layers[0].trail, editor.outline.value.warnings]).toEqual([0, []]);
    for (const point of [[19, 8], undefined, [30, 12]]) editor.placeAnchor(point);
    await editor.placeAnchor([4, 5]);
    const places = () => editor.outline.value.layers.get(0).places.map((place) => place && [place.x, place.y]);
    expect(places()).toEqual([...Array(4), [19, 8], undefined, [23, 12], [4, 5]]);
    editor.setImageOptions(editor.fileAt(editor.project.value, ['picture']), { tag: 'attack' });
    await editor.settled();
    expect(places()).toEqual([[19, 8], undefined, [23, 12], [4, 5]]);
  });

  it('deletes only the point on show while points are being placed', async () => {
    const editor = await editorWith({ picture: 'ghost.gif', layers: [{ effect: 'sparks', at: [3, 3] }] });
    for (const pose of [0, 1]) await editor.setAnchor(0, pose, [7, 9]);
    editor.takeAnchorTool();
    await editor.deleteSelected(0);
    expect(editor.outline.value.layers.get(0).places.map(Boolean)).toEqual([false, true, false, false]);
  });

  it('paints no walls where there is no light', async () => {
    const editor = await editorWith({ picture: 'hall.png', layers: [{ preset: 'campfire', at: [40, 60] }] });
    await editor.stroke('paint', [9, 9]);
    expect(editor.scene().walls).toBeUndefined();
    editor.optionOf(0, 'cast').set(40);
    await editor.settled();
    expect(editor.paintTarget.value.key).toBe('walls');
  });

  it('keeps an anchor for each frame of an animated file', async () => {
    const editor = await editorWith({ picture: 'ghost.gif', layers: [{ effect: 'sparks', at: [3, 3] }] });
    await editor.setAnchor(0, 2, [7, 9]);
    await editor.setAnchor(0, 3, [7, 9]);
    expect(editor.outline.value.layers.get(0).places).toEqual([undefined, undefined, { x: 7, y: 9 }, { x: 7, y: 9 }]);
  });
});

describe("the editor's messages", () => {
  it('use labels for keys and flags, and leave the names of files', async () => {
    const { plainWords } = await openEditor();
    expect(plainWords('give --glow-map, or heightMap, for myHero.png')).toBe(
      'Give Glowing areas, or Height map, for myHero.png.',
    );
  });
});

import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { art, png, sheet } from '../support/editor-files.ts';
import { openBrowser, openEditor } from '../support/editor-model.ts';
import { describeWith } from '../support/needs.ts';

/** A floor tile and a wall tile. */
const tiles = (red: number) => png(32, 16, (x) => (x < 16 ? [red, 160, 90, 255] : [90, 90, 120, 255]));
const TILESET =
  '<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2"><image source="tiles.png"/></tileset>';

/** Four by two tiles, with a wall in one column and perhaps an empty cell. */
function map(wall: number, hole = -1): string {
  const layer = (name, tile) =>
    `<layer name="${name}" width="4" height="2"><data encoding="csv">${[0, 1, 2, 3, 4, 5, 6, 7].map(tile)}</data></layer>`;
  return `<map orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16"><tileset firstgid="1" source="../sets/t.tsx"/>
    ${layer('Ground', (cell) => Number(cell !== hole))}${layer('Walls', (cell) => (cell === wall ? 2 : 0))}</map>`;
}

async function litMap(wall: number, red = 200) {
  const editor = await openEditor();
  await editor.send({ 'town.tmx': map(wall), 't.tsx': TILESET, 'tiles.png': tiles(red) });
  expect(editor.problems()).toEqual([]);
  editor.edit((now) => editor.withLayer(now, { index: 0 }, { effect: 'light', at: [4, 8], radius: 70 }));
  editor.toggleFileLayer(editor.optionOf(undefined, 'walls'), 'Walls');
  return editor;
}

const exported = (editor) =>
  editor.exportEngine.run((api) => api.exportProject(editor.project.value, editor.exportOptions.value));

describeWith(['../shared'], 'tags that overlap', () => {
  it('keep the one that was picked, through an edit and into the export', async () => {
    const editor = await openEditor();
    await editor.send({ 'a.aseprite': readFileSync('../shared/corpus/aseprite/layers_and_tags.aseprite') });
    for (const { name } of editor.outline.value.tags) {
      editor.watchTag(name);
      expect(editor.watchedTag.value.name).toBe(name);
      await editor.add('Fire');
      editor.choosePartOnShow();
      expect([editor.pictureTagOnShow(), editor.exportOptions.value.outputTag]).toEqual([name, name]);
      editor.undo();
      await editor.settled();
    }
  });
});

describe('a map in the editor', () => {
  it('offers its layers as walls', async () => {
    const editor = await litMap(1);
    await editor.settled();
    expect(editor.outline.value.picture.layers).toEqual(['Ground', 'Walls']);
    expect(editor.pickedLayers(editor.optionOf(undefined, 'walls'))).toEqual(['Walls']);
    editor.toggleFileLayer(editor.optionOf(undefined, 'walls'), 'Walls');
    expect(editor.scene().walls).toBeUndefined();
  });

  it.each([
    ['a new version', { 'town.tmx': map(2) }, 200],
    ['another map', { 'cave.tmx': map(2) }, 200],
    ['another map and new tiles', { 'cave.tmx': map(2), 't.tsx': TILESET, 'tiles.png': tiles(90) }, 90],
  ])('casts from the walls of %s that replaces it', async (_, files, red) => {
    const [editor, fresh] = [await litMap(1), await litMap(2, red)];
    await editor.send(files, 'Replace the picture');
    expect([editor.problems(), await editor.frameAt(0)]).toEqual([[], await fresh.frameAt(0)]);
  });

  it('is updated by its repainted tileset', async () => {
    const [editor, fresh] = [await litMap(1), await litMap(1, 90)];
    expect(await editor.send({ 'tiles.png': tiles(90) })).toEqual([]);
    expect([editor.scene(), await editor.frameAt(0)]).toEqual([fresh.scene(), await fresh.frameAt(0)]);
  });

  it.each([
    ['a map', { 'town.tmx': map(1, 7), 't.tsx': TILESET, 'tiles.png': tiles(200) }],
    ['a picture', { 'town.png': png(64, 48, (x, y) => [x * 2, 90, 90, x > 47 && y > 31 ? 0 : 255]) }],
  ])('is no sprite for one empty cell, as %s', async (_, files) => {
    const editor = await openEditor();
    await editor.send(files);
    const { width, height } = editor.outline.value;
    editor.optionOf(await editor.add('Fire'), 'at').set([2, 6]);
    await editor.frameAt(1);
    expect(editor.history.value.past.at(-1).scene.layers[0].at).toBeDefined();
    await expect.poll(() => editor.isBehind.value).toBe(false);
    expect(editor.outline.value).toMatchObject({ width, height, picture: { isSprite: false } });
  });
});

describe('a new version of a file in use', () => {
  it('updates the atlas whose sheet it is', async () => {
    const editor = await openEditor();
    const frames = [0, 16].map((x) => ({ filename: `run${x}`, frame: { x, y: 0, w: 16, h: 16 } }));
    await editor.send({ 'hero.json': JSON.stringify({ frames, meta: { image: 'hero.png' } }), 'hero.png': sheet(200) });
    expect(await editor.send({ 'hero.png': sheet(10) })).toEqual([]);
    expect([editor.scene().picture, (await editor.frameAt(0))[8 * 16 + 8] & 255]).toEqual(['hero.json', 10]);
  });

  it('can update the mask of its name', async () => {
    const editor = await openEditor();
    const half = (side) => png(16, 16, (x) => [0, 0, 0, x >> 3 === side ? 255 : 0]);
    await editor.open({ size: [16, 16], layers: [{ effect: 'fire', mask: 'm.png' }] }, { 'm.png': half(0) });
    const before = await editor.frameAt(0);
    await editor.send({ 'm.png': half(1) }, 'Update the file of that name');
    expect([...editor.project.value.files.keys()]).toEqual(['m.png']);
    expect(await editor.frameAt(0)).not.toEqual(before);
  });
});

describe('a sheet in the editor', () => {
  const NAMED = { tags: 'rows=idle,attack,die', once: 'die' };

  async function hero() {
    const editor = await openEditor();
    const layers = [{ effect: 'sparks', at: [3, 3], only: ['attack'] }];
    await editor.open({ picture: { file: 'a.png', grid: [16, 16], ...NAMED }, layers }, { 'a.png': sheet(200) });
    await editor.setAnchor(0, 5, [7, 9]);
    return editor;
  }

  it.each([
    ['a.png', 32, { x: 15, y: 19 }],
    ['b.png', 24, { x: 11, y: 14 }],
  ])('keeps its names and points when %s has cells of %i, and shows those', async (file, side, point) => {
    const editor = await hero();
    await editor.send({ [file]: sheet(10, 3, side) }, 'Replace the picture');
    expect(editor.scene()).toMatchObject({
      picture: { file, grid: [side, side], ...NAMED },
      layers: [{ only: ['attack'] }],
    });
    expect([editor.dialog.value?.kind, editor.problems()]).toEqual(['sheet', []]);
    expect(editor.outline.value.layers.get(0).places[5]).toEqual(point);
  });

  it('keeps the clicked points when it gains a row', async () => {
    const editor = await hero();
    await editor.send({ 'a.png': sheet(200, 4) }, 'Replace the picture');
    const { places } = editor.outline.value.layers.get(0);
    expect([places.length, places[5], places.filter(Boolean).length]).toEqual([16, { x: 7, y: 9 }, 1]);
    expect([editor.dialog.value, editor.problems()]).toEqual([undefined, []]);
  });

  it('keeps typed names however its animations are cut', async () => {
    const editor = await openEditor();
    await editor.open({ picture: { file: 'a.png', grid: [16, 16], ...NAMED } }, { 'a.png': sheet(200) });
    const cut = async (naming) => {
      const file = editor.fileAt(editor.project.value, ['picture']);
      const whole = await editor.fileEngine.run((api) => api.wholePicture(file, editor.project.value.files));
      editor.setNaming(file, naming, whole);
      await editor.settled();
      return String(editor.outline.value.tags?.map(({ name, repeat }) => name + (repeat ? '!' : '')) ?? '');
    };
    expect(await cut('columns')).toBe('idle,attack,die!,column3');
    expect(await cut('ranges')).toBe('idle,attack,die!,column3');
    expect(await cut('none')).toBe('');
    expect([await cut('rows'), editor.problems()]).toEqual(['idle,attack,die!', []]);
  });

  it('says that a dying animation will loop, until it plays once', async () => {
    const editor = await openEditor();
    const picture = { file: 'a.png', grid: [16, 16], tags: 'rows=soldier,Die_left,walk' };
    await editor.open({ picture }, { 'a.png': sheet(200) });
    expect(editor.loopsThatShouldEnd()).toEqual(['Die_left']);
    editor.setTagOnce('Die_left', true);
    await editor.settled();
    expect(editor.loopsThatShouldEnd()).toEqual([]);
  });

  it("is exported as a strip by that name, and never under its source's", async () => {
    const editor = await openEditor();
    await editor.open({ picture: { file: 'knight.png', grid: [24, 24] } });
    const outputOf = (name, format) => {
      editor.chooseForExport({ name, format });
      return editor.exportOptions.value.output;
    };
    expect(outputOf('knight', '.png')).toBe('knight-fx.png');
    expect(outputOf('Knight', '.json')).toBe('Knight-fx.json');
    expect(outputOf('knight_strip8', '.png')).toBe('knight_strip8.png');
    const strip = decode(new Uint8Array(await (await exported(editor)).file.arrayBuffer()));
    expect([strip.width, strip.height, strip.frames.length]).toEqual([8 * 24, 24, 1]);
  });
});

describe('two tabs of the editor', () => {
  async function twoTabs() {
    const browser = openBrowser();
    const first = await browser.newTab();
    await first.open({ picture: 'hall.png', frames: 4 });
    return [first, await browser.newTab(), browser];
  }
  const namesIn = async (tab) => (await tab.storedProjects()).filter(tab.isUsersOwn).map(({ project }) => project.name);

  it('make no copy for a choice of format, and the one that is behind gets the newest', async () => {
    const [first, second] = await twoTabs();
    await first.add('Light');
    second.chooseForExport({ format: '.tres' });
    await second.settled();
    expect([second.scene(), second.choices.value]).toEqual([first.scene(), { format: '.tres' }]);
    await first.add('Smoke');
    expect([await namesIn(first), first.problems()]).toEqual([['scene'], []]);
  });

  it('give each copy a name of its own', async () => {
    const [first, second, browser] = await twoTabs();
    const third = await browser.newTab();
    for (const tab of [first, second, third]) await tab.add('Light');
    expect((await namesIn(first)).sort()).toEqual(['scene', 'scene copy', 'scene copy 2']);
  });
});

describe('the editor says', () => {
  it.each([true, false])('whether the browser may clear its work: %s', async (mayClear) => {
    const tab = await openBrowser({ keepsForGood: !mayClear }).newTab();
    await tab.send({ 'hall.png': art('hall.png') });
    expect(tab.mayBeCleared.value).toBe(mayClear);
  });

  it.each([
    ['package.json', '{ "name": "a", "version": "1.0.0", "scripts": {} }', /is not a scene/],
    ['compose.yml', 'version: 3\nservices: {}', /is not a scene/],
    ['list.json', '[1, 2]', /is not a scene/],
    ['empty.zip', zipSync({}), /nothing in it/],
    ['slip.yaml', 'version: 2\npicture: a.png\nlayerz: []', /did you mean/],
  ])('in a line what is wrong with %s', async (name, content, words) => {
    const editor = await openEditor();
    await editor.send({ [name]: content });
    expect(editor.problems()).toEqual([expect.stringMatching(words)]);
    expect(editor.problems()[0].length).toBeLessThan(100);
  });
});

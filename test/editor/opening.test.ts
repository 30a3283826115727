import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { sandbox } from '../support/command.ts';
import { art, png, sheet } from '../support/editor-files.ts';
import { openBrowser, openEditor } from '../support/editor-model.ts';
import { describeWith } from '../support/needs.ts';

const CUT = { grid: [16, 16], tags: 'columns=down,up', tag: 'up', key: '#ff00ff' };

describe('replacing a picture in the editor', () => {
  it.each([
    ['a new version', '1.png', 3],
    ['a longer version', '1.png', 4],
    ['another character', 'other.png', 3],
  ])('with %s changes only the art', async (_, name, rows) => {
    const editor = await openEditor();
    await editor.open(
      { picture: { file: '1.png', ...CUT }, size: [30, 40], layers: [{ effect: 'fire' }] },
      { '1.png': sheet(200) },
    );
    editor.nameOption().set(undefined);
    await editor.stroke('paint', [2, 2], [27, 2]);
    const [before, shown] = [editor.scene(), await editor.frameAt(0)];
    await editor.send({ [name]: sheet(10, rows) }, 'Replace the picture');
    expect(editor.scene()).toEqual({ ...before, picture: { file: name, ...CUT } });
    expect([editor.nameOf(editor.project.value), editor.dialog.value, editor.problems()]).toEqual(['1', undefined, []]);
    expect(await editor.frameAt(0)).not.toEqual(shown);
    editor.undo();
    expect(await editor.frameAt(0)).toEqual(shown);
  });

  it("keeps a layer's grid too, and asks how to cut a sheet that goes into Glass", async () => {
    const editor = await openEditor();
    await editor.open({ picture: 'hall.png', layers: [{ effect: 'glass', picture: 'ghost.gif' }] });
    await editor.openFilesFor(editor.optionOf(0, 'picture'), [new File([sheet(200)], 'hero.png')]);
    expect(editor.dialog.value).toEqual({ kind: 'sheet', path: ['layers', 0, 'picture'] });
    editor.setGrid(editor.fileAt(editor.project.value, editor.dialog.value.path), { width: 16, height: 16 });
    await editor.openFilesFor(editor.optionOf(0, 'picture'), [new File([sheet(10)], 'hero.png')]);
    expect(editor.scene().layers[0].picture).toEqual({ file: 'hero.png', grid: [16, 16] });
  });

  it('with one of another kind drops the grid, and says which maps it set aside', async () => {
    const editor = await openEditor();
    await editor.open({
      picture: 'dungeon.png',
      grid: [96, 54],
      heightMap: 'dungeon-height.png',
      layers: [{ effect: 'light' }],
    });
    await editor.send({ 'hall.png': art('hall.png') }, 'Replace the picture');
    expect(editor.scene()).toEqual({ version: 3, picture: 'hall.png', layers: [{ effect: 'light' }] });
    expect(editor.problems()).toEqual([expect.stringMatching(/^Height map.*left out/)]);
  });
});

describe('what the editor asks of a file', () => {
  const numbered = { '1.png': art('hall.png'), '2.png': art('desert.png'), '3.png': art('falls.png') };

  it('is whether numbered files are one animation', async () => {
    const [one, apart] = [await openEditor(), await openEditor()];
    await one.send(numbered, 'One animation');
    await apart.send(numbered, 'Separate pictures', 'Lay it on top', 'Keep it for later');
    expect(one.scene().picture).toBe('%d.png');
    expect(apart.scene()).toMatchObject({ picture: '1.png', layers: [{ picture: '2.png' }] });
  });

  it('is whether 768 bytes are a palette, unless their name says so', async () => {
    const { send, scene } = await openEditor();
    const bytes = Uint8Array.from({ length: 768 }, (_, index) => index * 7);
    expect(await send({ 'save.dat': bytes, 'notes.txt': 'word '.repeat(154).slice(0, 768) })).toHaveLength(2);
    expect(scene().palette).toBeUndefined();
    expect(await send({ 'game.pal': bytes })).toEqual([]);
    expect(scene().palette).toBe('game.pal');
  });

  it('leaves the project open when the question about a large photo is closed', async () => {
    const editor = await openBrowser().newTab();
    await editor.open({ picture: 'hall.png' });
    const before = editor.project.value;
    editor.dialog.value = { kind: 'start' };
    expect(await editor.send({ 'photo.png': png(2100, 2000, () => [9, 9, 9, 255]) })).toHaveLength(1);
    expect(editor.project.value).toBe(before);
  });
});

describe("a sheet's animations in the editor", () => {
  it('are named and shortened where they are, and layers follow a new name', async () => {
    const editor = await openEditor();
    const layers = [{ effect: 'fire', only: ['column1'] }];
    await editor.open({ picture: { file: 'a.png', grid: [16, 16], tags: 'columns' }, layers }, { 'a.png': sheet(200) });
    const rows = async () => {
      const file = editor.fileAt(editor.project.value, ['picture']);
      return editor.animationRows(
        file,
        await editor.fileEngine.run((api) => api.wholePicture(file, editor.project.value.files)),
      );
    };
    (await rows())[1].name.set('up');
    (await rows())[1].length.set(2);
    for (const bad of [undefined, 'a,b', 'column0']) expect((await rows())[1].name.set(bad)).toBeTypeOf('string');
    expect(editor.scene()).toMatchObject({
      picture: { tags: 'columns=column0,up:2,column2,column3' },
      layers: [{ only: ['up'] }],
    });
    await editor.settled();
    expect(editor.outline.value.tags[1]).toMatchObject({ name: 'up', from: 3, to: 4 });

    const [file, shown] = [editor.fileAt(editor.project.value, ['picture']), await editor.frameAt(4)];
    editor.setNaming(
      file,
      'ranges',
      await editor.fileEngine.run((api) => api.wholePicture(file, editor.project.value.files)),
    );
    expect(editor.scene().picture.tags).toBe('column0=0+4+8,up=1+5,column2=2+6+10,column3=3+7+11');
    expect(await editor.frameAt(4)).toEqual(shown);
    expect((await rows())[3].cells.set('3, 12')).toBeTypeOf('string');
    (await rows())[3].cells.set('11, 0-2');
    (await rows())[3].once.set(true);
    await editor.settled();
    expect(editor.outline.value.tags[3]).toMatchObject({ name: 'column3', from: 8, to: 11, repeat: 1 });
  });
});

describeWith(['unzip', 'zip'], 'a saved project', () => {
  it('keeps names in any script through unzip, and through zip', async () => {
    const [editor, box] = [await openEditor(), sandbox()];
    await editor.send({ '勇者.png': art('hall.png') });
    box.write('saved.zip', new Uint8Array(await (await editor.save('projectFile')).arrayBuffer()));
    const inBox = { cwd: box.folder, env: { ...process.env, LC_ALL: 'C.UTF-8' } };
    execFileSync('unzip', ['saved.zip'], inBox);
    expect(readdirSync(box.folder)).toEqual(expect.arrayContaining(['勇者.png', '勇者.yaml']));
    execFileSync('zip', ['again.zip', '勇者.png', '勇者.yaml'], { ...inBox, env: { ...process.env, LC_ALL: 'C' } });
    await editor.send({ 'again.zip': box.read('again.zip') });
    expect([editor.nameOf(editor.project.value), ...editor.project.value.files.keys()]).toEqual(['勇者', '勇者.png']);
  });
});

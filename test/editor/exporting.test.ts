import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { EFFECTS } from '../../src/effects/registry.ts';
import { animate, decode, loadPreset } from '../../src/index.ts';
import { drawFrame } from '../../src/pixels/animation.ts';
import { partsToPlay } from '../../src/play/request.ts';
import { sandbox } from '../support/command.ts';
import { art } from '../support/editor-files.ts';
import { openEditor } from '../support/editor-model.ts';

async function exportOf(editor, format: string) {
  editor.chooseForExport({ format });
  editor.choosePartOnShow();
  const { file } = await editor.exportEngine.run((api) =>
    api.exportProject(editor.project.value, editor.exportOptions.value),
  );
  return {
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
    command: editor.commandFor(editor.project.value, editor.exportOptions.value),
  };
}

describe("the editor's exports", () => {
  it('have the animation that is watched in a GIF, and all of them in a sheet', async () => {
    const editor = await openEditor();
    await editor.open({ picture: { file: 'knight.png', grid: [24, 24], tags: 'rows=idle,attack:3' } });
    editor.nameOption().set('hero');
    editor.watchTag('attack');
    const { name, bytes, command } = await exportOf(editor, '.gif');
    expect([name, decode(bytes).frames.length, command]).toEqual([
      'hero-attack.gif',
      3,
      'emberglass render hero.yaml --output-tag attack -o hero-attack.gif',
    ]);
    expect(decode((await exportOf(editor, '.aseprite')).bytes).tags.map((tag) => tag.name)).toEqual(['idle', 'attack']);
  });

  it('give Godot only the animations that were named, and loop all but the one that plays once', async () => {
    const editor = await openEditor();
    await editor.open({
      picture: { file: 'knight.png', grid: [24, 24], tags: 'idle=0-1,attack=4-6' },
      layers: [{ effect: 'fire' }],
    });
    editor.watchTag('attack');
    editor.setPlaysOnce(true);
    await editor.settled();
    expect([editor.endsOnShow.value, editor.problems()]).toEqual([true, []]);
    const written = Buffer.from(unzipSync((await exportOf(editor, '.tres')).bytes)['scene.tres']).toString();
    const animations = [...written.matchAll(/"loop": (\w+),\s*"name": &"(.*)"/g)].map(([, loops, name]) => [
      name,
      loops,
    ]);
    expect(animations).toEqual([
      ['idle', 'true'],
      ['attack', 'false'],
    ]);
  });

  it('are what the command writes with --once and --output-tag', () => {
    const box = sandbox();
    const knight = ['fire', 'knight.png', '--grid', '24x24', '--tags', 'idle=0-1,attack=4-6', '--once', 'attack'];
    box.ok([...knight, '--output-tag', 'attack,idle', '-o', 'a.aseprite']);
    expect(decode(box.read('a.aseprite')).tags).toMatchObject([
      { name: 'attack', from: 0, to: 2, repeat: 1 },
      { name: 'idle', from: 3, to: 4 },
    ]);
    expect(() => box.ok([...knight, '--output-tag', 'atack', '-o', 'a.gif'])).toThrow(/no tag/);
  });

  it('show and write each phase, direction and variant', async () => {
    const editor = await openEditor();
    await editor.open({ phases: true, directions: 2, variants: 2, layers: [{ preset: 'candle' }] });
    editor.watchTag('stop_angle180_variant1');
    const { from, to } = editor.watchedTag.value;
    const written = decode((await exportOf(editor, '.aseprite')).bytes);
    expect([written.tags.length, written.tags.at(-1)]).toMatchObject([12, { from, to }]);
    const alone = decode((await exportOf(editor, '.gif')).bytes);
    expect([alone.width, alone.height]).toEqual([written.width, written.height]);
  });

  it("hold the scene's tables for live light, as the command writes them, with the add-on", async () => {
    const [editor, box] = [await openEditor(), sandbox()];
    await editor.open({
      picture: 'hall.png',
      ambient: 0.2,
      lock: true,
      layers: [{ effect: 'light', color: '#ffc070' }],
    });
    const files = unzipSync(new Uint8Array(await (await editor.save('lightTables')).arrayBuffer()));
    box.ok(['lighting', 'hall.png', '--ambient', '0.2', '--lock', '--colors', '#ffc070', '-o', 'a.tres']);
    expect(Buffer.from(files['scene-light.tres']).toString()).toBe(box.read('a.tres').toString());
    expect(Object.keys(files)).toContain('addons/emberglass/tables.gd');
  });

  it.each([
    [
      { version: 3, directions: 2, layers: [{ preset: 'candle', colors: 'blue' }] },
      '{ preset: "candle", colors: "blue", directions: 2 }',
    ],
    [{ frames: 4, layers: [{ preset: 'candle', seed: 3 }] }, '{ scene: "scene.yaml" }'],
  ])('have an entry for emberglass.yaml that builds the same: %#', async (scene, keys) => {
    const [editor, box] = [await openEditor(), sandbox()];
    await editor.open(scene);
    const { bytes } = await exportOf(editor, '.aseprite');
    const { text } = editor.buildEntry(editor.project.value, editor.exportOptions.value);
    expect(text).toBe(`"fx/scene.aseprite": ${keys}`);
    box.write('scene.yaml', await (await editor.save('sceneFile')).text());
    box.write('emberglass.yaml', `outputs:\n  ${text}\n`);
    box.ok('build');
    expect(decode(box.read('fx/scene.aseprite'))).toEqual(decode(bytes));
  });

  it('keep the name of a project while a classic is viewed', async () => {
    const editor = await openEditor();
    await editor.send({ 'hall.png': art('hall.png') });
    editor.startTiles.value.find(({ title }) => title === 'Classic fire').choose();
    expect([editor.nameOf(editor.project.value), editor.exportOptions.value.output]).toEqual(['hall', 'fire.gif']);
  });

  it("take the artist's night from a picture of the same size", async () => {
    const editor = await openEditor();
    await editor.send({ 'day.png': art('desert.png') });
    const day = await editor.frameAt(0);
    await editor.send({ 'night.png': art('hall.png') }, 'Use it as the night version');
    expect([editor.scene().night, editor.problems()]).toEqual(['night.png', []]);
    expect(await editor.frameAt(0)).not.toEqual(day);
  });
});

describe('the lines that play an effect in a game', () => {
  /** Runs them, and gives the loop that the game would draw. */
  async function played(editor, files = {}) {
    const { text } = editor.playLines('Phaser');
    const calls = [];
    const names = {
      createEffects: () => ({ play: (...call) => calls.push(call) }),
      loadPreset,
      fetch: async (name) => files[name],
      target: decode(art('slime.gif')),
    };
    await new Function(...Object.keys(names), `return (async () => {${text.replace(/^import .*/gm, '')}})()`)(
      ...Object.values(names),
    );
    const [[subject, { at: _at, on = null, ...options }]] = calls;
    const { layers, settings } = partsToPlay(subject, options, {}, on);
    return animate(on, layers, settings);
  }
  const colorsIn = (loop, frame) => Uint32Array.from(drawFrame(loop, frame).data, (slot) => loop.palette[slot]);

  it.each([
    { size: [30, 30], style: 'bold', layers: [{ preset: 'hit', colors: 'ice' }] },
    { layers: [{ effect: 'flash', shape: 'ring', poses: [{ size: 0.5 }, { hole: 0.4 }, { gap: 0.5 }] }] },
    { picture: 'slime.gif', layers: [{ preset: 'frozen' }] },
  ])('draw what the editor shows: %j', async (scene) => {
    const editor = await openEditor();
    await editor.open(scene);
    expect(colorsIn(await played(editor), 1)).toEqual(await editor.frameAt(1));
  });

  it('load a group from the preset that it is saved as', async () => {
    const editor = await openEditor();
    await editor.open({ layers: [{ preset: 'slash', colors: 'green' }] });
    await editor.unpackPreset(0);
    await editor.settled();
    const file = await editor.saveAsPreset(0, 'Slash');
    expect(colorsIn(await played(editor, { [file.name]: file }), 2)).toEqual(await editor.frameAt(2));
  });

  it('run for every effect that they are offered for', async () => {
    const editor = await openEditor();
    await editor.open({ picture: 'slime.gif', frames: 2 });
    const offered = [];
    for (const name of EFFECTS.keys()) {
      await editor.add(editor.spelledOut(name));
      if (editor.playLines('PixiJS').text && (await played(editor))) offered.push(name);
      editor.undo();
    }
    expect(offered).toEqual(expect.arrayContaining(['fire', 'burn', 'flash', 'halo']));
  });
});

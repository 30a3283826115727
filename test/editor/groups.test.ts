import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { loadScene } from '../../src/index.ts';
import { drawFrame } from '../../src/pixels/animation.ts';
import { migrated } from '../../src/playground/model/stored-record.ts';
import { openBrowser, openEditor } from '../support/editor-model.ts';
import { sha256 } from '../support/pictures.ts';

const FRAMES = [0, 5, 11];

async function framesOf(editor, frames = FRAMES): Promise<string[]> {
  const hashes = [];
  for (const frame of frames) hashes.push(sha256(await editor.frameAt(frame)));
  return hashes;
}

/** What the library draws from a scene and its files, with no editor. */
async function drawnFrom(text: string, read, frames = FRAMES): Promise<string[]> {
  const loop = await loadScene(text, read);
  return frames.map((frame) => sha256(Uint32Array.from(drawFrame(loop, frame).data, (slot) => loop.palette[slot])));
}

async function unpacked(editor) {
  const files = unzipSync(new Uint8Array(await (await editor.save('projectFile')).arrayBuffer()));
  return { files, text: Buffer.from(files[`${editor.nameOf(editor.project.value)}.yaml`]).toString() };
}

const LAYERS = [
  {
    effect: 'sparks',
    at: {
      keys: [
        { time: '4f', value: [30, 60] },
        { time: '9f', value: [50, 40] },
      ],
    },
    start: '4f',
    seed: 1,
  },
  { name: 'Comet', at: [64, 70], start: '2f', group: [{ effect: 'fire', at: [0, 0], height: 20, seed: 2 }] },
];

describe('a group in the editor', () => {
  it('takes a layer in and lets it out, where it was and when it was', async () => {
    const editor = await openEditor();
    await editor.open({ picture: 'camp.png', frames: 12, layers: LAYERS.toReversed() });
    const before = await framesOf(editor);
    await editor.moveToGroup(2, 0);
    expect(editor.scene().layers).toMatchObject([
      { group: [{}, { start: '2f', at: { keys: [{ time: '2f', value: [-34, -10] }, {}] } }] },
    ]);
    expect(await framesOf(editor)).toEqual(before);
    await editor.ungroup(0);
    expect(editor.scene().layers).toMatchObject([{ at: [64, 70], start: '2f' }, LAYERS[0]]);
    await editor.groupLayer(2);
    expect(await framesOf(editor)).toEqual(before);
  });

  it('moves, hides and duplicates as one, and keeps the ids of its layers', async () => {
    const editor = await openEditor();
    await editor.open({ picture: 'camp.png', frames: 12, layers: [LAYERS[1]] });
    await editor.frameAt(8);
    (await editor.grabLayerAt([64, 68])).move([10, 0]);
    editor.duplicateLayer(0);
    editor.toggleLayer(0);
    expect(editor.scene().layers).toEqual([
      { ...LAYERS[1], at: [74, 70], hidden: true },
      { ...LAYERS[1], at: [74, 70], name: 'Comet 2', seed: 1 },
    ]);
    expect([editor.project.value.layerIds, editor.selected.value, editor.positionHandle(3).at]).toEqual([
      [0, 1, 2, 3],
      2,
      [74, 70],
    ]);
  });

  it.each(['campfire', 'fireball', 'explosion', 'skull'])(
    'made from the preset %s draws what that did',
    async (preset) => {
      const editor = await openEditor();
      await editor.open({
        picture: 'camp.png',
        frames: 20,
        fps: 20,
        layers: [{ preset, at: [60, 50], colors: 'blue', start: '3f', angle: 45, seed: 4 }],
      });
      const before = await framesOf(editor);
      await editor.unpackPreset(0);
      expect(editor.scene().layers[0].group.length).toBeGreaterThan(0);
      expect(await framesOf(editor)).toEqual(before);
    },
  );

  it('becomes a preset that other projects can add, and that a saved project carries', async () => {
    let editor = await openBrowser().newTab();
    const group = [...LAYERS[1].group, { effect: 'picture', picture: 'slime.gif', at: [-6, -2] }];
    await editor.open({ picture: 'camp.png', frames: 12, layers: [{ ...LAYERS[1], group }] });
    expect((await editor.saveAsPreset(0, 'Comet')).name).toBe('Comet.yaml');
    editor = await editor.reload();
    await editor.open({ picture: 'hall.png' });
    const [bare] = await framesOf(editor, [0]);
    await editor.add('Comet');
    const shown = await framesOf(editor);
    expect([editor.problems(), shown.includes(bare)]).toEqual([[], false]);
    const { files, text } = await unpacked(editor);
    expect(await drawnFrom(text, (name) => files[name])).toEqual(shown);
    const elsewhere = await openEditor();
    await elsewhere.send({ 'saved.zip': await editor.save('projectFile') });
    expect(await framesOf(elsewhere)).toEqual(shown);
  });
});

describe('a Tiled map in the editor', () => {
  it('asks for what it lacks, and is saved with its files where it looks for them', async () => {
    const editor = await openEditor();
    const tiles =
      '<tileset name="t" tilewidth="32" tileheight="32" tilecount="15" columns="5"><image source="png/hall.png"/></tileset>';
    const map = `<map orientation="orthogonal" width="2" height="1" tilewidth="32" tileheight="32"><tileset firstgid="1" source="../sets/t.tsx"/>
      <layer name="Ground" width="2" height="1"><data encoding="csv">2,9</data></layer></map>`;
    await editor.send({ 'town.tmx': map });
    expect(editor.problems()).toEqual([expect.stringContaining('t.tsx')]);
    await editor.send({ 'hall.png': readFileSync('examples/art/hall.png'), 't.tsx': tiles });
    expect([editor.problems(), editor.outline.value.width]).toEqual([[], 64]);
    const { files, text } = await unpacked(editor);
    const read = (name) => files[new URL(name, 'file:///').pathname.slice(1)];
    expect(await drawnFrom(text, read, [0])).toEqual(await framesOf(editor, [0]));
  });
});

it('keeps a preset in the zip of a project that is named after it', async () => {
  const editor = await openEditor();
  const preset = 'size: 16x16\nframes: 4\nlayers: [{ effect: fire, at: [0, 4], height: 8 }]\n';
  await editor.openFiles([new File(['{ "version": 2, "layers": [] }'], 'spark.json')]);
  await editor.openFiles([new File([preset], 'spark.yaml')]);
  expect(editor.nameOf(editor.project.value)).toBe('spark');
  const files = unzipSync(new Uint8Array(await (await editor.save('projectFile')).arrayBuffer()));
  expect(Buffer.from(files['spark.yaml']).toString()).toBe(preset);
  const loop = await loadScene(Buffer.from(files['spark (2).yaml']).toString(), (name) => files[name]);
  expect([loop.width, loop.height, loop.frames]).toEqual([16, 16, 4]);
});

describe('what the editor of 0.2.0 stored', () => {
  it('opens from a zip with real groups, which draw as their layers did', async () => {
    const zip = readFileSync('test/released/0.2.0/camp-project.zip');
    const [editor, files] = [await openEditor(), unzipSync(zip)];
    await editor.send({ 'camp-project.zip': zip });
    const groups = editor.scene().layers.filter(({ group }) => group);
    expect(groups.map(({ name, group }) => [name, group.map((layer) => layer.name).join()])).toEqual([
      ['Campfire', 'smoke,sparks,fire'],
      ['Campfire 2', 'smoke,sparks,fire'],
    ]);
    expect(await framesOf(editor)).toEqual(
      await drawnFrom(Buffer.from(files['camp.yaml']).toString(), (name) => files[name]),
    );
  });

  it('stays in daylight where a deleted lamp left its ambient behind', () => {
    const opened = (layers) => {
      const project = { scene: { version: 2, ambient: 0.2, layers }, files: new Map() };
      return migrated('id', { project, past: [], time: 1 }).project.scene;
    };
    expect(opened([{ effect: 'fire' }])).toEqual({ version: 3, layers: [{ effect: 'fire' }] });
    expect(opened([{ effect: 'fire', cast: 30 }]).ambient).toBe(0.2);
    expect(opened([{ effect: 'light', hidden: true }]).ambient).toBe(0.2);
  });

  it('opens from the database with every project, file and step to undo', async () => {
    const { database, databaseVersion, store, records, blobs } = JSON.parse(
      readFileSync('test/released/0.2.0/editor-store.json', 'utf8'),
    );
    const bytesOf = (index) => Buffer.from(blobs[index].base64, 'base64');
    const revived = (project) => ({
      ...project,
      files: new Map(project.files.map(([name, { own, blob }]) => [name, { own, blob: new Blob([bytesOf(blob)]) }])),
    });
    const browser = openBrowser();
    const opening = browser.indexedDB.open(database, databaseVersion);
    opening.onupgradeneeded = () => {
      const objects = opening.result.createObjectStore(store);
      for (const { key, value } of records)
        objects.put({ ...value, project: revived(value.project), past: value.past.map(revived) }, key);
    };
    const editor = await browser.newTab();
    const stored = await editor.storedProjects();
    for (const { key, value } of records) {
      await editor.openStored(stored.find(({ id }) => id === key));
      expect(editor.project.value.classic).toEqual(value.project.classic);
      for (const { scene, files, classic } of [value.project, ...value.past.toReversed()]) {
        const read = (name) => bytesOf(new Map(files).get(name).blob);
        const unscaled = JSON.stringify({ ...scene, scale: 1 });
        if (!classic) expect(await framesOf(editor, [0]), key).toEqual(await drawnFrom(unscaled, read, [0]));
        expect([...editor.project.value.files.keys()]).toEqual(files.map(([name]) => name));
        editor.undo();
      }
    }
  });
});

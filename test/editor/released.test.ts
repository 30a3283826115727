import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { migrate } from '../../src/scene/migrate.ts';
import { openBrowser, openEditor } from '../support/editor-model.ts';

const { records, blobs, presets } = JSON.parse(readFileSync('test/released/0.3.0/editor-store.json', 'utf8'));

const blobOf = (index: number) => new Blob([Buffer.from(blobs[index].base64, 'base64')]);
const revived = (project) => ({
  ...project,
  files: new Map(project.files.map(([name, { own, blob }]) => [name, { own, blob: blobOf(blob) }])),
});

function storedBrowser() {
  const browser = openBrowser();
  const fill = (name, entries) => {
    const opening = browser.indexedDB.open(`emberglass-${name}`, 1);
    opening.onupgradeneeded = () => {
      const objects = opening.result.createObjectStore(name);
      for (const { key, value } of entries) objects.put(value, key);
    };
  };
  const withFiles = ({ project, past, future, ...rest }) => ({
    ...rest,
    ...{ project: revived(project), past: past.map(revived), future: future.map(revived) },
  });
  fill(
    'projects',
    records.map(({ key, value }) => ({ key, value: withFiles(value) })),
  );
  fill('presets', presets);
  return browser;
}

describe('what the editor of 0.3.0 stored', () => {
  it.each(records.map((record) => [record.key, record]))(
    'opens whole, with each step: %s',
    async (key, { value, facts }) => {
      const editor = await storedBrowser().newTab();
      await editor.openStored({ id: key });
      await editor.settled();
      expect({ ...editor.outline.value, plays: facts.plays }).toMatchObject(facts);
      expect([editor.choices.value, editor.playsOnce.value]).toEqual([value.exporting, facts.plays === 1]);
      for (const _ of value.future) editor.redo();
      for (const { scene, files } of [...value.future.toReversed(), value.project, ...value.past.toReversed()]) {
        await editor.settled();
        expect([editor.scene(), editor.problems()]).toEqual([migrate(scene), []]);
        expect([...editor.project.value.files.keys()]).toEqual(files.map(([name]) => name));
        editor.undo();
      }
    },
  );

  it('has its presets in the gallery', async () => {
    const editor = await storedBrowser().newTab();
    await editor.startTiles.value.find(({ title }) => title === 'My fire').choose();
    await editor.settled();
    expect([editor.outline.value, editor.problems()]).toMatchObject([{ width: 41, height: 56 }, []]);
    expect(editor.outline.value.durations).toEqual(Array(16).fill(40));
  });

  it('opens from a saved project', async () => {
    const [editor, zip] = [await openEditor(), readFileSync('test/released/0.3.0/camp-project.zip')];
    await editor.send({ 'camp-project.zip': zip });
    const { 'scene.yaml': scene, ...files } = unzipSync(zip);
    expect([editor.scene(), editor.problems()]).toEqual([migrate(parse(Buffer.from(scene).toString())), []]);
    expect([...editor.project.value.files.keys()].sort()).toEqual(Object.keys(files).sort());
  });
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { normalize } from '../../../src/scene/normalize.ts';
import { until, useEditor } from '../../support/editor.ts';
import { describeWith } from '../../support/needs.ts';

const RELEASED = JSON.parse(readFileSync('test/released/playground-store.json', 'utf8'));

/** Runs in the page. With a value, it stores that as 0.1.0 did. It returns what is stored, in the dump's form. */
async function useOldStore({ database, databaseVersion, store, key, value }) {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const opening = indexedDB.open(database, databaseVersion);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store);
  const opened = await done(opening);
  const objects = () => opened.transaction(store, 'readwrite').objectStore(store);
  const blobOf = (base64) => new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  const revive = (project) => ({
    ...project,
    files: new Map(project.files.map(([name, { own, base64 }]) => [name, { own, blob: blobOf(base64) }])),
  });
  if (value) await done(objects().put({ project: revive(value.project), past: value.past.map(revive) }, key));
  const { project, past } = await done(objects().get(key));
  return [project, ...past].map(({ scene, files }) => [scene, [...files].map(([name, { blob }]) => [name, blob.size])]);
}

describeWith(['Chromium'], "the editor's storage", () => {
  const visit = useEditor();

  it('opens the project and the history that 0.1.0 stored, and leaves that record as it was', async () => {
    const { page, layers, press, button, stored, messages, settled, expectSameBytes } = await visit();
    const seeded = await page.evaluate(useOldStore, RELEASED);
    await page.reload();
    await until(layers).toBe('Fire,Glass');
    await expectSameBytes();
    for (const { scene, files } of RELEASED.value.past.toReversed()) {
      await press('Undo');
      await until(stored).toMatchObject({ ...normalize(scene).document, files: files.map(([name]) => name) });
      await settled();
      expect(await messages()).toBe('');
    }
    expect(await button('Undo').isDisabled()).toBe(true);
    expect(await page.evaluate(useOldStore, { ...RELEASED, value: undefined })).toEqual(seeded);
  });

  it("keeps each tab's project and history", async () => {
    const first = await visit();
    await first.open({ picture: 'hall.png', layers: [{ effect: 'haze' }] });
    const second = await first.newTab();
    await until(second.layers).toBe('Haze');
    await first.add('Light');
    await second.add('Text');
    await until(second.stored).toMatchObject({ layers: [{}, { effect: 'text' }] });
    for (const [tab, layers] of [
      [first, 'Haze,Light'],
      [second, 'Haze,Text'],
    ]) {
      await tab.page.reload();
      await until(tab.layers).toBe(layers);
      await tab.press('Undo');
      await until(tab.layers).toBe('Haze');
    }
  });
});

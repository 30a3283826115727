import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { art } from '../support/editor-files.ts';
import { openBrowser } from '../support/editor-model.ts';

const HALL = { picture: 'hall.png', frames: 4, layers: [{ effect: 'haze' }] };
const effectsIn = ({ scene }) => scene.layers.map(({ effect }) => effect).join();
const listed = async (tab) => (await tab.storedProjects()).filter(tab.isUsersOwn);

async function twoTabs() {
  const browser = openBrowser();
  const first = await browser.newTab();
  await first.open(HALL);
  return [first, await browser.newTab()];
}

describe("the editor's storage", () => {
  it("keeps both versions of a project that two tabs edit, also when one goes on to open the other's", async () => {
    const [first, second] = await twoTabs();
    await first.add('Light');
    await second.add('Text');
    expect(second.problems()).toEqual([expect.stringContaining('kept as scene copy')]);
    second.startTiles.value.find(({ title }) => title === 'Candle').choose();
    await second.openStored((await listed(second)).find(({ id }) => id === first.openId.value));
    await second.settled();
    await second.add('Smoke');
    await first.add('Sparks');
    expect((await listed(first)).map(({ project }) => effectsIn(project)).sort()).toEqual([
      'haze,light,smoke',
      'haze,light,sparks',
      'haze,text',
    ]);
    expect(effectsIn((await first.reload()).project.value)).toBe('haze,light,sparks');
  });

  it('makes one copy, however many edits are on their way to the database', async () => {
    const [first, second] = await twoTabs();
    await first.add('Light');
    for (const seed of [2, 3, 4]) second.optionOf(undefined, 'seed').set(seed);
    await second.settled();
    expect((await listed(second)).map(({ project }) => project.name).sort()).toEqual(['scene', 'scene copy']);
    expect((await second.reload()).scene().seed).toBe(4);
  });

  it('deletes no project that another tab has open', async () => {
    const [first, second] = await twoTabs();
    const id = first.openId.value;
    await second.open({ layers: [] });
    expect(await second.forgetProject(id)).toBe(false);
    await first.close();
    expect(await second.forgetProject(id)).toBe(true);
    expect(await listed(second)).toHaveLength(1);
  });

  it('never undoes into another project, and keeps what there is to redo', async () => {
    let tab = await openBrowser().newTab();
    await tab.open(HALL);
    tab.startTiles.value.find(({ title }) => title === 'Flashlight').choose();
    await tab.settled();
    await tab.add('Text');
    for (const _ of [1, 2, 3]) tab.undo();
    expect(effectsIn(tab.project.value)).toBe('light');
    tab = await tab.reload();
    tab.redo();
    expect(effectsIn(tab.project.value)).toBe('light,text');
  });

  it('asks the browser to keep the database once there is work in it', async () => {
    const tab = await openBrowser().newTab();
    expect(tab.session.has('persist')).toBe(false);
    await tab.send({ 'hall.png': art('hall.png') });
    expect(tab.session.has('persist')).toBe(true);
  });

  it('keeps the export choices with their project, in the browser and in a saved one', async () => {
    let tab = await openBrowser().newTab();
    await tab.open(HALL);
    tab.chooseForExport({ format: '.tres', name: 'burning', columns: 2 });
    tab = await tab.reload();
    const chosen = { output: 'burning.tres', columns: 2 };
    expect(tab.exportOptions.value).toEqual(chosen);
    const saved = await tab.save('projectFile');
    await tab.open({ picture: 'camp.png' });
    expect(tab.exportOptions.value).toEqual({ output: 'scene.gif' });
    await tab.send({ [saved.name]: saved });
    expect(tab.exportOptions.value).toEqual(chosen);
  });
});

/** The places of all painted pixels, from the middle of the canvas. */
function paintedIn({ scene }): string[] {
  const from = scene.layers[0]?.from;
  if (!from) return [];
  const { width, height, frames } = decode(Buffer.from(from.split(',')[1], 'base64'));
  return [...frames[0].keys()]
    .filter((i) => frames[0][i])
    .map((i) => `${(i % width) - (width >> 1)},${Math.floor(i / width) - (height >> 1)}`);
}

const SIDE = 24;
const PAINTED = { size: [SIDE, SIDE], frames: 2, layers: [{ effect: 'fire', at: [4, 4], height: 4 }] };

/** Each is something that a user does in a tab. One that leaves the tab's project gives nothing to check. */
const ACTIONS = {
  edit: (tab, value) => void tab.optionOf(undefined, 'seed').set(value),
  hide: (tab) => tab.toggleLayer(tab.project.value.layerIds[0]),
  // With no picture, a lock is a fault.
  break: (tab) => void tab.optionOf(undefined, 'lock').set(tab.scene().lock ? undefined : true),
  undo: (tab) => tab.undo(),
  redo: (tab) => tab.redo(),
  async paint(tab, value) {
    const [x, y] = [value % SIDE, Math.floor(value / SIDE) % SIDE];
    const before = paintedIn(tab.project.value);
    tab.brushSize.value = 1;
    await tab.stroke('paint', [x, y]);
    // A project that opens with a fault has no canvas to paint on.
    const added = tab.outline.value ? [`${x - SIDE / 2},${y - SIDE / 2}`] : [];
    expect(new Set(paintedIn(tab.project.value))).toEqual(new Set([...before, ...added]));
  },
  async shrinkAndGrow(tab, value) {
    const before = paintedIn(tab.project.value);
    for (const side of [2 + (value % 12), SIDE]) {
      tab.resizeCanvas([side, side]);
      await tab.settled();
    }
    expect(paintedIn(tab.project.value)).toEqual(before);
  },
};

describe('any run of edits, undo, reload and a second tab', () => {
  const step = fc.record({
    side: fc.nat(1),
    action: fc.constantFrom(...Object.keys(ACTIONS), 'paint', 'reload', 'new', 'open'),
    value: fc.nat(9999),
  });

  it('loses no stored project and no painting', async () => {
    const run = async (steps) => {
      const browser = openBrowser();
      const tabs = [await browser.newTab()];
      await tabs[0].open(PAINTED);
      tabs.push(await browser.newTab());
      // Fitting a painting to its canvas is no edit, so a painting counts as what it was made from.
      const textOf = ({ scene, uncut = {} }) => JSON.stringify(scene, (_, value) => uncut[value] ?? value);
      const storedNow = async () => new Map((await listed(tabs[0])).map(({ id, project }) => [id, textOf(project)]));
      for (const { side, action, value } of steps) {
        const tab = tabs[side];
        const [before, shown] = [await storedNow(), textOf(tab.project.value)];
        // Undo can stop halfway through `shrinkAndGrow`.
        const isWhole = tab.scene().size[0] === SIDE;
        if (action === 'reload') tabs[side] = await tab.reload();
        else if (action === 'new') await tab.open({ ...PAINTED, seed: value });
        else if (action === 'open') await tab.openStored((await listed(tab))[value % before.size]);
        else if (isWhole || action.endsWith('do')) await ACTIONS[action](tab, value);
        await tabs[side].settled();
        const after = await storedNow();
        // Only the version that this tab had before it may have been replaced, and then by the one that it has now.
        for (const [id, text] of before)
          if (after.get(id) !== text)
            expect([action in ACTIONS, text, after.get(id)]).toEqual([true, shown, textOf(tab.project.value)]);
        if (textOf(tabs[side].project.value) !== shown)
          expect([...after.values()]).toContain(textOf(tabs[side].project.value));
      }
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 25, maxLength: 40 }), run), {
      numRuns: Number(process.env.RUNS ?? 8),
      endOnFailure: true,
    });
  });
});

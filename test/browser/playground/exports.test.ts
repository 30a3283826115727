import { expect, it } from 'vitest';
import { EXPORTERS } from '../../../src/scene/exporters.ts';
import { canvasColors } from '../../support/browser.ts';
import { until, useEditor } from '../../support/editor.ts';
import { art } from '../../support/editor-files.ts';
import { describeWith } from '../../support/needs.ts';
import { sha256 } from '../../support/pictures.ts';

describeWith(['Chromium'], "the editor's gallery and exports", () => {
  const visit = useEditor();

  it('draws the tiles that are in view, and opens one with no fault', async () => {
    const { page, field, press, settled, messages, layers } = await visit({ thumbnails: true });
    await field('Search the gallery').fill('torch');
    await page.locator('dialog .tile img').first().waitFor();
    await press('Torch');
    await settled();
    expect([await layers(), await messages()]).toEqual(['Torch', '']);
  });

  it('starts from a few files', async () => {
    const { context, newTab } = await visit();
    const names = new Set();
    context.on('request', (request) => names.add(request.url()));
    await (await newTab()).settled();
    expect(names.size).toBeLessThan(40);
  });

  it('leaves the scene alone at Ctrl-Z in the Export dialog, which Ctrl-E opens', async () => {
    const { page, open, add, field, layers } = await visit();
    await open({ picture: 'hall.png', frames: 2 });
    await add('Haze');
    await until(layers).toBe('Haze');
    await page.keyboard.press('Control+e');
    await field('File name').pressSequentially('x');
    await page.keyboard.press('Control+z');
    expect([await field('File name').inputValue(), await layers()]).toEqual(['', 'Haze']);
  });

  it('plays until it is paused', async () => {
    const { page, press, button } = await visit({ reducedMotion: 'no-preference' });
    await press('Burning text');
    await until(() => page.locator('.facts').textContent()).not.toContain('192 × 108');
    const shown = async () => sha256(await canvasColors(page, '#preview canvas'));
    const first = await shown();
    await until(shown).not.toBe(first);
    await page.locator('.viewport').press('Space');
    await button('Play').waitFor();
  });

  it('writes every format with the bytes of the command, named after the picture', async () => {
    const { page, open, press, field, download, expectSameBytes } = await visit();
    const layers = [
      { effect: 'fire', at: [40, 70] },
      { effect: 'glass', picture: 'ghost.gif' },
    ];
    await open(
      { picture: "it's mine.png", frames: 4, layers },
      { "it's mine.png": art('hall.png'), 'mine.png': art('hall.png') },
    );
    await field('Project name').fill('');
    await press('Export');
    await until(() => page.locator('#export-size').textContent()).toMatch(/^160 × 96 · 4 frames · \d+ kB$/);
    expect((await download('#download')).name).toBe("it's mine.gif");
    const formats = await field('Format')
      .locator('option')
      .evaluateAll((all) => all.map(({ value }) => value));
    expect(Object.keys(EXPORTERS).filter((ending) => !formats.includes(ending))).toEqual(['.apng', '.ase']);
    await expectSameBytes(...formats);

    await press('Export');
    await field('Format').selectOption('.json');
    for (const [label, value] of Object.entries({ Scale: '2', Columns: '4', Padding: '2', Extrude: '1' }))
      await field(label).fill(value);
    await field('Effects only').check();
    await until(() => page.locator('#export-size').textContent()).toMatch(
      /^320 × 192 · 4 frames · a sheet of 12\d\d × 19\d · 2 files/,
    );
    await expectSameBytes('.json');
  });

  it('exports a still of a classic', async () => {
    const { page, press, field, expectSameBytes } = await visit();
    await press('Classic transparency');
    await field('Position x').fill('96');
    await field('Position y').fill('36');
    await press('Export');
    expect(await page.locator('#command').textContent()).toContain('classic transparency --at 96,36');
    await expectSameBytes('.png');
  });

  it('shows the progress of an export, and cancels it', async () => {
    const { page, open, press } = await visit();
    await open({ frames: 9000, scale: 4, layers: [{ effect: 'fire' }] });
    await press('Export');
    await until(() => page.locator('dialog .busy').textContent()).toContain('Drawing the frames');
    const workers = page.workers().length;
    await press('Cancel');
    await until(() => page.workers().length).toBe(workers - 1);
  });
});

import { expect, it } from 'vitest';
import { decode } from '../../../src/index.ts';
import { until, useEditor } from '../../support/editor.ts';
import { art, png } from '../../support/editor-files.ts';
import { describeWith } from '../../support/needs.ts';

const LAMPS = {
  picture: 'hall.png',
  layers: ['A', 'B', 'C'].map((name, index) => ({ effect: 'light', name, at: [30 + index * 50, 40], radius: 20 })),
};

describeWith(['Chromium'], "the editor's layers and options", () => {
  const visit = useEditor();

  it("offers a sprite's colors, and not its transparency, for an option's color", async () => {
    const { page, open } = await visit();
    await open({ picture: 'ghost.gif', layers: [{ effect: 'halo' }] });
    await page
      .getByRole('button', { name: /^Pick .* from the palette/ })
      .first()
      .click();
    const swatches = page.getByRole('toolbar', { name: /: the palette$/ });
    await until(() => swatches.getByRole('button', { name: /#/ }).count()).toBeGreaterThan(1);
    expect(await swatches.getByRole('button', { name: /transparent/ }).count()).toBe(0);
  });

  it('keeps the spaces in the name of an animation that is chosen', async () => {
    const { page, send } = await visit();
    const frames = [0, 8].map((x) => ({ frame: { x, y: 0, w: 8, h: 8 }, duration: 100 }));
    const frameTags = ['idle', 'walk  fast'].map((name, from) => ({ name, from, to: from }));
    await send({
      'hero.json': Buffer.from(JSON.stringify({ frames, meta: { image: 'hero.png', frameTags } })),
      'hero.png': png(16, 8, (x) => [x * 15, 90, 40, 255]),
    });
    const option = page.locator('option', { hasText: 'walk' }).first();
    expect(await option.evaluate((element) => element.value)).toBe('walk  fast');
  });

  it('finds a preset, makes a group of it, folds that, and saves it to the gallery', async () => {
    const { page, open, add, layers, stored, button, press, field, download } = await visit();
    await open({ picture: 'camp.png' });
    await field('Search the gallery').fill('campfire');
    await add('Campfire');
    await press('Edit its layers');
    await until(layers).toMatch(/Fire/);
    await button('Fold Campfire').first().click();
    expect(await layers()).toBe('Campfire');
    await button('Campfire: position').press('Shift+ArrowLeft');
    await until(stored).toMatchObject({ layers: [{ at: [56, 69], group: expect.any(Array) }] });
    page.once('dialog', (asking) => asking.accept('Campfire'));
    expect((await download('text=Save as my preset')).name).toBe('Campfire.yaml');
    await page.getByRole('toolbar', { name: 'Mine' }).waitFor();
    await add('Campfire');
    await page
      .getByRole('button', { name: /^Reorder Campfire 2/ })
      .dragTo(page.getByRole('button', { name: /^Reorder Campfire:/ }));
    await until(async () => (await stored()).layers.map(({ group }) => group.at(-1).preset)).toEqual(['Campfire.yaml']);
  });

  it('names, duplicates, reorders and hides layers, and the selection follows its layer', async () => {
    const { page, open, select, selected, layers, press, field, stored } = await visit();
    await open(LAMPS);
    await select('B');
    await press('Remove A');
    expect([await layers(), await selected()]).toEqual(['B,C', 'B']);
    await press('Undo');
    await page.getByRole('button', { name: /^Reorder B/ }).dragTo(page.getByRole('button', { name: /^Reorder C/ }));
    expect([await layers(), await selected()]).toEqual(['A,C,B', 'B']);
    await press('Undo');
    expect([await layers(), await selected()]).toEqual(['A,B,C', 'B']);
    await page.getByRole('button', { name: /^Reorder B/ }).press('ArrowDown');
    await field('Layer name').fill('Lamp');
    await press('Duplicate Lamp');
    await press('Hide C');
    expect([await layers(), await selected()]).toEqual(['Lamp,Lamp 2,A,C', 'Lamp 2']);
    await until(stored).toMatchObject({ layers: [{}, { seed: 1, radius: 20 }, {}, { hidden: true }] });
  });

  it('plays at Space whatever is in focus, and removes one layer for Delete or a double click', async () => {
    const { page, open, press, button, layers, select } = await visit();
    await open(LAMPS);
    await press('Hide C');
    await page.keyboard.press('Space');
    await button('Pause').waitFor();
    await button('Show C').waitFor();
    await select('B');
    await page.keyboard.press('Delete');
    expect(await layers()).toBe('A,C');
    await button('Remove C').dblclick();
    expect(await layers()).toBe('A');
  });

  it('gives the canvas the focus for a new project, lets Space press Export, and keeps the brush bar off the picture', async () => {
    const { page, open, press, button } = await visit();
    await open({ picture: 'hall.png', layers: [{ effect: 'haze' }] });
    await until(() => page.evaluate('document.activeElement.className')).toContain('viewport');
    await press('Paint');
    const [bar, canvas] = await Promise.all(
      ['.tool-options', '.viewport'].map((each) => page.locator(each).boundingBox()),
    );
    expect(bar.y + bar.height).toBeLessThanOrEqual(canvas.y);
    await page.keyboard.press('Tab');
    await button('Export').focus();
    await page.keyboard.press('Space');
    await page.locator('dialog.export').waitFor();
  });

  it('keeps a path while its X is rubbed out and typed again, and switches cast light off', async () => {
    const { page, open, field, layer, button } = await visit();
    const keys = [
      { time: '0f', value: [30, 80] },
      { time: '9f', value: [90, 70] },
    ];
    await open({ picture: 'hall.png', frames: 12, layers: [{ effect: 'fire', at: { keys }, cast: 40 }] });
    await field('Position x').press('End');
    for (const key of ['Backspace', 'Backspace', '4', '5']) await page.keyboard.press(key);
    await until(layer).toMatchObject({ at: { keys: [{ value: [45, 80] }, keys[1]] } });
    await field('Casts light').uncheck();
    await until(layer).not.toHaveProperty('cast');
    await button('Fire: path point 2').press('Delete');
    await until(layer).toMatchObject({ at: { keys: [{ value: [45, 80] }] } });
  });

  it('gives a typed value to its own layer, and counts the click that leaves the box', async () => {
    const { open, select, selected, field, press, stored } = await visit();
    await open(LAMPS);
    await field('Radius').fill('33');
    await press('A: position');
    await field('Radius').fill('44');
    await select('B');
    expect(await selected()).toBe('B');
    await until(stored).toMatchObject({ layers: [{ radius: 44 }, { radius: 20 }, { radius: 33 }] });
  });

  it('keeps a bad entry with plain words beside it, and undoes in a box and the scene together', async () => {
    const { page, open, field, layer, add, select } = await visit();
    await open({ picture: 'hall.png', layers: [{ effect: 'haze', strength: 3 }] });
    const problem = () => page.locator('.panel .problem').textContent();
    await field('Strength').selectText();
    await page.keyboard.type('99');
    await page.keyboard.press('Tab');
    expect([await field('Strength').inputValue(), await problem()]).toEqual([
      '99',
      'Use a number from 0 to 64, not 99.',
    ]);
    await until(layer).toMatchObject({ strength: 3 });
    await field('Strength').fill('7');
    await until(layer).toMatchObject({ strength: 7 });
    await page.keyboard.press('Control+z');
    await until(layer).toMatchObject({ strength: 3 });
    expect(await field('Strength').inputValue()).toBe('3');

    await add('Cycle');
    await select('Cycle');
    const range = page.locator('.range input').first();
    await range.fill('3-99');
    await until(problem).toBe('There is no slot 99: the palette has slots 0 to 15.');
    expect(await range.inputValue()).toBe('3-99');
    expect(await page.locator('body').textContent()).not.toMatch(/layers\[|JSON/);
  });

  it('starts a cycle on the waterfall, and takes colors from clicks on the picture', async () => {
    const { page, open, add, layer, pointAt, settled } = await visit();
    await open({ picture: 'falls.png' });
    await add('Cycle');
    await until(layer).toMatchObject({ range: ['16-23'] });
    await settled();
    await page.getByRole('button', { name: /^Slot 25,/ }).hover();
    await page.locator('.painting canvas').waitFor();
    for (const slot of [25, 29]) {
      const place = decode(art('falls.png')).frames[0].indexOf(slot);
      await page.mouse.click(...(await pointAt([place % 160, Math.floor(place / 160)])));
    }
    await until(layer).toMatchObject({ range: ['25,29'] });
  });

  it('cycles the colors that were picked, after a light and under a scene palette', async () => {
    const { page, open, add, layers, layer, field, pixels } = await visit();
    const stripes = png(60, 9, (x, y) => [(x % 6) * 50, 255 - (x % 6) * 50, y ? 60 : 255, 255]);
    await open(
      {
        picture: 'stripes.png',
        palette: 'db32',
        dither: 'none',
        layers: [{ effect: 'light', at: [30, 4], radius: 200 }],
      },
      { 'stripes.png': stripes },
    );
    await add('Cycle');
    await until(layers).toBe('Cycle,Light');
    await page.getByRole('button', { name: /^Slot \d+, #32cd3c/ }).click();
    for (const key of ['ArrowRight', 'Enter', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
    await until(layer).toMatchObject({ range: ['7-9'] });
    const before = await pixels();
    await field('Frame').fill('20');
    const after = await pixels();
    const moved = [0, 1, 2, 3, 4, 5].filter((x) => before[4 * 60 + 30 + x] !== after[4 * 60 + 30 + x]);
    expect(moved).toEqual([1, 2, 3]);
  });
});

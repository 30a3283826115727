import { expect, it } from 'vitest';
import { EFFECTS } from '../../../src/effects/registry.ts';
import { decode } from '../../../src/index.ts';
import { spelledOut } from '../../../src/playground/model/words.ts';
import { presetScene } from '../../../src/scene/presets.ts';
import { art, png, until, useEditor } from '../../support/editor.ts';
import { describeWith } from '../../support/needs.ts';

const LAMPS = {
  picture: 'hall.png',
  layers: ['A', 'B', 'C'].map((name, index) => ({ effect: 'light', name, at: [30 + index * 50, 40], radius: 20 })),
};

describeWith(['Chromium'], "the editor's layers and options", () => {
  const visit = useEditor();

  it('adds every effect, selected, with a seed of its own and a control for each option', async () => {
    const { page, open, add, selected, settled, messages, layer, press } = await visit();
    await open({ picture: 'falls.png' });
    for (const { name } of EFFECTS.values()) {
      await add(spelledOut(name));
      await until(selected).toBe(spelledOut(name));
      await settled();
      expect([await messages(), await layer()]).toMatchObject(['', { effect: name, seed: 1 }]);
      await page.getByText('More options').click();
      await page.getByLabel('Variation', { exact: true }).waitFor();
      await press('Undo');
    }
  });

  it('puts a preset on a picture and drags it as one, and refits one that stands alone', async () => {
    const { open, add, layers, stored, button, press, field, page, settled, messages } = await visit();
    await press('Torch');
    await press('Scene');
    await field('Canvas size width').fill('32');
    await field('Canvas size height').fill('48');
    await until(stored).toMatchObject(presetScene('torch', { size: [32, 48] }));

    await open({ picture: 'camp.png' });
    await add('Campfire');
    await until(layers).toBe('Campfire: smoke,Campfire: sparks,Campfire: fire');
    const across = async () => (await stored()).layers.map(({ at }) => at[0]);
    await until(across).toEqual([64, 64, 64]);
    await button('Campfire: fire: position').press('Shift+ArrowLeft');
    await until(across).toEqual([56, 56, 56]);

    await open({ layers: [] });
    for (const name of ['Explosion', 'Text', 'Fire']) {
      await add(name);
      await settled();
    }
    expect([await messages(), await page.locator('.handle.position').count()]).toEqual([
      expect.not.stringContaining('off the'),
      3,
    ]);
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

  it('removes one layer for a click and a Space, or for a double click', async () => {
    const { page, open, press, button, layers } = await visit();
    await open(LAMPS);
    await press('Remove C');
    await page.keyboard.press('Space');
    expect(await layers()).toBe('A,B');
    await press('Undo');
    await button('Remove C').dblclick();
    expect(await layers()).toBe('A,B');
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
      'Use a number from 0 to 16, not 99.',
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

  it('starts a cycle on the waterfall, and takes a range from a click on the picture', async () => {
    const { page, open, add, layer, pointAt, settled } = await visit();
    await open({ picture: 'falls.png' });
    await add('Cycle');
    await until(layer).toMatchObject({ range: ['16-23'] });
    await settled();
    await page.getByRole('button', { name: /^Slot 25,/ }).hover();
    await page.locator('.painting canvas').waitFor();
    const place = decode(art('falls.png')).frames[0].indexOf(25);
    await page.mouse.click(...(await pointAt([place % 160, Math.floor(place / 160)])));
    await until(layer).toMatchObject({ range: ['24-27'] });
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
    expect(await layers()).toBe('Cycle,Light');
    await page.getByRole('button', { name: /^Slot \d+, #32cd3c/ }).click();
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await until(layer).toMatchObject({ range: ['7-9'] });
    const before = await pixels();
    await field('Frame').fill('20');
    const after = await pixels();
    const moved = [0, 1, 2, 3, 4, 5].filter((x) => before[4 * 60 + 30 + x] !== after[4 * 60 + 30 + x]);
    expect(moved).toEqual([1, 2, 3]);
  });
});

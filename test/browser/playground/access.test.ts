import { AxeBuilder } from '@axe-core/playwright';
import { expect, it } from 'vitest';
import { until, useEditor } from '../../support/editor.ts';
import { describeWith } from '../../support/needs.ts';
import { sha256 } from '../../support/pictures.ts';

const PHONE = { viewport: { width: 320, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
const SCENE = {
  picture: 'falls.png',
  layers: [
    { effect: 'cycle', range: ['16-23'] },
    {
      effect: 'light',
      at: {
        keys: [
          [30, 40],
          [120, 50],
        ],
      },
      radius: 40,
    },
  ],
};

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`)).toEqual([]);
}

describeWith(['Chromium'], 'the editor for everyone', () => {
  const visit = useEditor();

  it('passes axe in its panels and dialogs', async () => {
    const { page, open, press, select } = await visit();
    await expectAccessible(page);
    await open(SCENE);
    for (const title of ['More options', 'More lighting']) await page.getByText(title).click();
    await expectAccessible(page);
    await select('Cycle');
    await press('Paint');
    await expectAccessible(page);
    await press('Scene');
    await page.getByRole('button', { name: /^Sprite sheet/ }).click();
    await page.locator('.sheet-picture').waitFor();
    await expectAccessible(page);
    await press('Done');
    await press('Export');
    await expectAccessible(page);
  });

  it('goes from the gallery to a download by keyboard alone', async () => {
    const { page, layer, button, field } = await visit();
    const tabTo = async (target) => {
      await target.waitFor();
      for (let stops = 0; !(await target.evaluate((element) => element === document.activeElement)); stops++) {
        expect(stops).toBeLessThan(80);
        await page.keyboard.press('Tab');
      }
    };
    const use = async (target, key = 'Enter') => {
      await tabTo(target);
      await page.keyboard.press(key);
    };
    await use(button('Empty canvas'));
    await tabTo(field('Search the gallery'));
    await page.keyboard.type('flames: a wall');
    await use(page.locator('#add').getByRole('button', { name: 'Fire', exact: true }));
    await use(button('Fire: position'), 'ArrowLeft');
    await use(field('Fire: end'), 'ArrowLeft');
    await use(button('Blue'));
    await until(layer).toMatchObject({ at: [159, 144], end: '47f', colors: 'blue' });
    await use(button('Export'));
    await page.locator('#download:enabled').waitFor();
    const [file] = await Promise.all([page.waitForEvent('download'), use(button('Download'))]);
    expect(file.suggestedFilename()).toBe('fire.gif');
  });

  it('keeps the preview in view on a phone, while the last control is changed by touch', async () => {
    const { page, open, button, field, pixels, layer, pointAt, touch } = await visit(PHONE);
    await open(SCENE);
    const before = sha256(await pixels());
    await page.getByText('More lighting').tap();
    await page.getByRole('button', { name: /^Slot 20,/ }).tap();
    await field('Relief depth slider').scrollIntoViewIfNeeded();
    await until(async () => sha256(await pixels())).not.toBe(before);
    const { x, y, width, height } = await page.locator('#preview').boundingBox();
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
    expect(width).toBeGreaterThanOrEqual(160);
    expect(y + height).toBeLessThan((await page.locator('.panel').boundingBox()).y);
    await touch([await pointAt([30, 40]), await pointAt([50, 70])]);
    await until(async () => (await layer(1)).at.keys[0].value).toEqual([50, 70]);
    for (const name of ['Add', 'Timeline', 'Scene', 'Palette', 'Layers']) {
      await button(name).tap();
      expect(
        await page.locator('html, .panel').evaluateAll((all) => all.map(({ scrollWidth }) => scrollWidth)),
      ).toEqual([320, 320]);
    }
    await button('Hide Cycle').tap();
    await until(layer).toMatchObject({ hidden: true });
    await expectAccessible(page);
    for (const name of ['New', 'Export']) {
      await button(name).tap();
      expect(await page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
      await button('Close').tap();
    }
  });

  it('paints with one finger, and zooms with two and paints nothing', async () => {
    const { page, open, button, layer, pointAt, touch, settled } = await visit(PHONE);
    await open({ picture: 'hall.png', frames: 2, layers: [{ effect: 'fire', at: [20, 80] }] });
    await button('Paint').tap();
    await touch([await pointAt([60, 70]), await pointAt([90, 70])]);
    await until(layer).toHaveProperty('from');
    await settled();
    const painted = await layer();
    const [x, y] = await pointAt([80, 30]);
    await touch(
      [
        [x - 20, y],
        [x - 80, y],
      ],
      [
        [x + 20, y],
        [x + 80, y],
      ],
    );
    await until(() => page.locator('.zoom').textContent()).toBe('400%');
    await settled();
    await until(layer).toEqual(painted);
  });
});

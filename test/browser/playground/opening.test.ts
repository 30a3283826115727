import { expect, it } from 'vitest';
import { canvasColors } from '../../support/browser.ts';
import { sandbox } from '../../support/command.ts';
import { until, useEditor } from '../../support/editor.ts';
import { art, png } from '../../support/editor-files.ts';
import { describeWith } from '../../support/needs.ts';

const PALETTE = '000000\n802020\nff8000\nffffff\n';
const SPRITE = png(16, 16, (x, y) => (Math.hypot(x - 8, y - 8) < 6 ? [40 + y * 9, 120, 200, 255] : [0, 0, 0, 0]));

describeWith(['Chromium'], 'opening files in the editor', () => {
  const visit = useEditor();

  it('adds no effect to a picture, and discards no work for one', async () => {
    const { page, send, stored, add, press, layers } = await visit();
    await send({ 'hall.png': art('hall.png') });
    await until(stored).toMatchObject({ picture: 'hall.png', layers: [] });
    await add('Haze');
    await press('New');
    await press('Classic fire');
    await send({ 'desert.png': art('desert.png') });
    await page.getByRole('button', { name: /^Replace the picture/ }).click();
    await until(stored).toMatchObject({ picture: 'desert.png', layers: [{ effect: 'haze' }] });

    await press('New');
    await press('Flashlight');
    await add('Text');
    await send({ 'keep.png': art('keep.png') });
    await page.getByRole('button', { name: /^Start a new project/ }).click();
    await until(stored).toMatchObject({ picture: 'keep.png', layers: [] });
    await press('New');
    await page.locator('#projects .tile', { hasText: 'dungeon' }).click();
    await until(layers).toBe('Light,Text');
    expect((await stored()).picture).toBe('art/dungeon.png');
  });

  it('keeps a palette and Lock for the first picture, and lists the palette after another is tried', async () => {
    const { send, stored, press, field } = await visit();
    await press('Empty canvas');
    await send({ 'my.hex': PALETTE });
    await press('Palette');
    await until(() => field('Palette').last().inputValue()).toBe('my.hex');
    await field('Lock the palette').check();
    await send({ 'hall.png': art('hall.png') });
    await until(stored).toMatchObject({ picture: 'hall.png', palette: 'my.hex', lock: true });
    await press('Palette');
    await field('Palette').last().selectOption('db32');
    await field('Palette').last().selectOption('my.hex');

    await press('New');
    await press('Flashlight');
    await send({ 'both.hex': PALETTE, 'camp.png': art('camp.png') });
    await until(stored).toMatchObject({ picture: 'camp.png', palette: 'both.hex', layers: [] });
  });

  it('keeps and saves two pictures of one name', async () => {
    const { page, send, stored, download, press, layers, expectSameBytes } = await visit();
    await send({ 'image.png': art('hall.png') }, 'paste');
    await send({ 'image.png': SPRITE }, 'paste');
    await page.getByRole('button', { name: /^Lay it on top/ }).click();
    await until(stored).toMatchObject({ picture: 'image.png', layers: [{ picture: 'image (2).png' }] });
    await press('Export');
    const [gif, scene, project] = [
      await download('#download'),
      await download('#save-scene'),
      await download('#save-project'),
    ];
    const box = sandbox();
    box.write(scene.name, scene.bytes);
    box.ok(['render', scene.name, '-o', 'out.gif']);
    expect(box.read('out.gif')).toEqual(gif.bytes);
    await press('Close');

    const elsewhere = await visit();
    await elsewhere.send({ [project.name]: project.bytes });
    await until(elsewhere.layers).toBe(await layers());
    await elsewhere.press('Export');
    expect(await elsewhere.download('#download')).toEqual(gif);
    await expectSameBytes();
  });

  it('asks what a strip of colors or a huge photo is for, and can cancel the work', async () => {
    const { page, open, send, stored, press, messages, settled } = await visit();
    await open({ picture: 'hall.png', layers: [{ effect: 'light' }] });
    await send({ 'strip.png': png(8, 1, (x) => [x * 30, x * 20, 90, 255]) });
    await page.getByRole('button', { name: /^Use it as the palette/ }).click();
    await until(stored).toMatchObject({ picture: 'hall.png', palette: 'strip.png' });
    await press('Undo');

    await send({ 'photo.png': png(3000, 2000, (x, y) => [x & 255, y & 255, (x >> 8) * 20, 255]) });
    await until(() => page.locator('dialog').textContent()).toContain('very large');
    await page.getByRole('button', { name: /^Replace the picture/ }).click();
    await page.locator('.busy:has(progress) button').dispatchEvent('click');
    await settled();
    expect([(await stored()).picture, await messages()]).toEqual(['hall.png', '']);
    await send({ 'small.png': png(64, 64, (x, y) => [x * 4, y * 4, 0, 255]) });
    await page.getByRole('button', { name: /^Replace the picture/ }).click();
    await until(messages).toContain('small.png has over 256 colors, so it was quantized');
  });

  it('lists all that a scene lacks, and waits for it through a reload', async () => {
    const { page, send, messages, expectSameBytes } = await visit();
    await send({ 'a.yaml': 'version: 2\npicture: art/hall.png\nlayers: [{ effect: glass, picture: ../Ghost.gif }]' });
    await until(messages).toMatch(/art\/hall.png.*Ghost.gif/);
    await send({ 'ghost.gif': art('ghost.gif') });
    await until(messages).toMatch(/this file.*art\/hall.pngOpen/);
    await page.reload();
    await until(messages).toContain('art/hall.png');
    await send({ 'hall.png': art('hall.png') });
    await until(messages).toBe('');
    await expectSameBytes();
  });

  it('refuses a log, a cut picture and a bad scene, and changes nothing', async () => {
    const { open, send, messages, stored } = await visit();
    await open({ picture: 'hall.png', layers: [{ effect: 'haze' }] });
    const before = await stored();
    for (const [files, message] of [
      [{ 'server.txt': '20240101 started\n20240102 stopped\n' }, /^server.txt: /],
      [{ '<b>cut.png': art('hall.png').subarray(0, 99) }, /^<b>cut.png: the file is truncated/],
      [{ 'a.yaml': 'version: 2\nlayrs: []' }, /^a.yaml:2: .*"layers"/],
      [{ 'a.zip': 'not a zip' }, /^a.zip: /],
    ]) {
      await send(files);
      await until(messages).toMatch(message);
    }
    expect(await stored()).toEqual(before);
  });

  it("leaves none of the last picture's pixels at a pixel ratio of 1.25", async () => {
    const { page, open } = await visit({ deviceScaleFactor: 1.25 });
    for (const [width, red] of [
      [132, 200],
      [131, 0],
    ]) {
      const files = { [`${width}.png`]: png(width, width, (x, y) => [red, 90 + ((x + y) & 1), 0, 255]) };
      await open({ picture: `${width}.png` }, files);
    }
    const colors = await canvasColors(page, '#preview canvas');
    expect([colors.length, colors.filter((color) => color & 255).length]).toEqual([135 * 135, 0]);
  });

  it('reads a sheet by a grid that is set by eye, an atlas, numbered files and the layers of a file', async () => {
    const { page, send, press, field, stored, add, expectSameBytes, download, open } = await visit();
    const figure = (x, y) =>
      Math.hypot((x % 16) - 8, (y % 16) - 9) < 4 + (x >> 4) / 2 ? [200, 60 + (y >> 4) * 90, 40, 255] : [0, 0, 0, 0];
    await send({ 'hero.png': png(64, 32, figure) });
    await field('Columns slider').fill('4');
    await field('Rows').fill('2');
    await press('One in each row');
    await field('Name of animation 2').fill('walk');
    await field('Animation to use').selectOption('walk');
    await press('Done');
    await until(stored).toMatchObject({
      picture: { file: 'hero.png', grid: [16, 16], tags: 'rows=row0,walk', tag: 'walk' },
    });
    await add('Fire');
    await add('Glass');
    await expectSameBytes('.json');
    const frames = await field('Frame').getAttribute('max');

    await press('Export');
    const sheet = await download('#download');
    await field('Format').selectOption('-%03d.png');
    const numbered = await download('#download');
    await field('Format').selectOption('.aseprite');
    const aseprite = await download('#download');
    for (const [file, picture] of [
      [sheet, 'hero-fx.json'],
      [numbered, 'hero-%03d.png'],
      [aseprite, 'hero.aseprite'],
    ]) {
      await open({ layers: [] });
      await send({ [file.name]: file.bytes });
      if (file === numbered) await page.getByRole('button', { name: /^One animation/ }).click();
      await until(stored).toMatchObject({ picture });
      await until(() => field('Frame').getAttribute('max')).toBe(frames);
    }
    await press('Scene');
    await page.getByRole('button', { name: /^Sprite sheet/ }).click();
    await page.locator('dialog').getByRole('button', { name: 'fire' }).click();
    await until(stored).toMatchObject({ picture: { layer: ['fire'] } });
  });
});

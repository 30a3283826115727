import { expect, it } from 'vitest';
import { decode, encodeAseprite } from '../../src/index.ts';
import { play } from '../../src/pixels/animation.ts';
import { LIMITS } from '../../src/pixels/limits.ts';
import { canvasColors, serve, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { png } from '../support/editor-files.ts';
import { SPY } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, noiseBytes } from '../support/pictures.ts';

describeWith(['Chromium'], 'an exported page', () => {
  const open = useBrowser();

  it.each(['light hall.png --at 80,40 --table fog.wad', 'glass hall.png camp.png --at 9,9 --effects-only --opacity 1'])(
    'shows the pixels of %s',
    async (line) => {
      const { ok, read, folder } = sandbox();
      ok('table colormap hall.png --fog white -o fog.wad');
      for (const name of ['a.png', 'a.html']) ok(`${line} -o ${name}`);
      const page = await open();
      await page.goto(`${await serve(folder)}/a.html`);
      await expect.poll(() => canvasColors(page)).toEqual(colorsOf(decode(read('a.png'))));
      expect(page.errors).toEqual([]);
    },
  );

  it.each([
    'render secret-scene.yaml',
    'preset torch --phases --directions 2 --variants 2',
    'fire knight.png --grid 24x24 --tags rows=secret,walk --at marker:knight-hand.png --only walk --height 12',
    'render secret-slices.yaml',
  ])('plays every frame of %s, and tells nothing of its files', async (line) => {
    const { ok, read, write, folder } = sandbox();
    for (const name of ['knight.png', 'knight-hand.png', 'ghost.gif']) write(`secret-${name}`, read(name));
    write(
      'secret-preset.yaml',
      `{ $schema: secret.json, about: secret, family: secret, size: 24x24, frames: 8, layers: [
        { effect: fire, at: [0, 0], height: 10, name: secret, only: walk },
        { effect: picture, picture: secret-ghost.gif, behind: true },
        { effect: text, text: secret, hidden: true } ] }`,
    );
    write(
      'secret-scene.yaml',
      `{ version: 2, picture: secret-knight.png, grid: 24x24, tags: "rows=secret,walk", layers: [
        { name: secret, at: { marker: secret-knight-hand.png }, group: [{ preset: secret-preset.yaml }, { effect: sparks, at: [0, 0] }] },
        { hidden: true, group: [{ effect: text, text: secret }, { effect: picture, picture: secret-gone.png }] } ] }`,
    );
    const keys = (x) => [0, 2].map((frame) => ({ frame, bounds: { x: x + frame * 3, y: 9, width: 2, height: 2 } }));
    const slices = ['Hand', 'secret'].map((name, index) => ({ name, keys: keys(4 + index) }));
    write('secret.aseprite', encodeAseprite({ ...play(decode(read('ghost.gif'))), slices }));
    write(
      'secret-slices.yaml',
      '{ version: 2, picture: secret.aseprite, layers: [{ preset: candle, at: { slice: hand } }] }',
    );
    for (const name of ['a.png', 'a.html']) ok(`${line} -o ${name}`);
    expect(read('a.html').toString()).not.toMatch(/secret|knight-hand/i);
    const page = await open({ reducedMotion: 'reduce' });
    await page.addInitScript(SPY);
    await page.goto(`${await serve(folder)}/a.html`);
    await page.waitForFunction('loads + faults.length');
    expect(page.errors).toEqual([]);
    const frames = decode(read('a.png'));
    for (const frame of frames.frames.keys()) {
      await page.evaluate(`e.frame = ${frame}`);
      expect((await canvasColors(page)).join(), `frame ${frame}`).toBe(colorsOf(frames, frame).join());
    }
  });

  it('plays a one-shot again at a click or a key', async () => {
    const { ok, folder } = sandbox();
    ok('preset explosion --fps 60 -o a.html');
    const page = await open();
    await page.addInitScript(SPY);
    await page.goto(`${await serve(folder)}/a.html`);
    await page.getByRole('button', { name: 'Play again' }).waitFor();
    await page.mouse.click(5, 5);
    await page.waitForFunction('endings === 2');
    await page.keyboard.press('Enter');
    await page.waitForFunction('endings === 3');
  });

  it('plays a photo of more than a scene file may hold', async () => {
    const { ok, read, write, folder } = sandbox();
    const noise = noiseBytes(1200 * 1000 * 3, 1);
    write(
      'photo.png',
      png(1200, 1000, (x, y) => [...noise.subarray((y * 1200 + x) * 3).subarray(0, 3), 255]),
    );
    ok('tint photo.png -o a.html');
    expect(read('a.html').length).toBeGreaterThan(LIMITS.textBytes);
    const page = await open();
    await page.goto(`${await serve(folder)}/a.html`);
    const isDrawn = (canvas) => canvas.getContext('2d').getImageData(600, 500, 1, 1).data[3] === 255;
    await expect.poll(() => page.locator('canvas').evaluate(isDrawn), { timeout: 30_000 }).toBe(true);
    expect(page.errors).toEqual([]);
  });
});

import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { LIMITS } from '../../src/pixels/limits.ts';
import { canvasColors, serve, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { png } from '../support/editor-files.ts';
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

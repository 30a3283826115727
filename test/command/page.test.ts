import { expect, it } from 'vitest';
import { decode } from '../../src/index.ts';
import { canvasColors, serve, useBrowser } from '../support/browser.ts';
import { sandbox } from '../support/command.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf } from '../support/pictures.ts';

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
});

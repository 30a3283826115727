import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { canvasColors, useBrowser } from '../support/browser.ts';
import { ffmpeg } from '../support/command.ts';
import { until, useEditor } from '../support/editor.ts';
import { show } from '../support/element.ts';
import { describeWith } from '../support/needs.ts';
import { colorsOf, example, sha256 } from '../support/pictures.ts';

const hall = () => ffmpeg(['-i', 'examples/art/hall.png', '-lossless', '1', '-pix_fmt', 'bgra', '-f', 'webp', '-']);

describeWith(['Chromium', 'ffmpeg'], 'a WebP', () => {
  const [open, visit] = [useBrowser(), useEditor()];

  it('shows in the component, which loads its decoder only then', async () => {
    const before = ({ write }) => write('hall.webp', hall());
    const { page, requests } = await show(open, '<ember-glass effect="tint" picture="hall.png"></ember-glass>', {
      before,
    });
    const parts = readdirSync('dist/element').filter((name) => readFileSync(`dist/element/${name}`).includes('ANMF'));
    const decoders = () => requests.filter((name) => parts.includes(name.slice(1)));
    const fromPng = sha256(await canvasColors(page));
    expect(decoders()).toEqual([]);
    await page.evaluate("e.setAttribute('picture', 'hall.webp')");
    await page.waitForFunction('loads + faults.length > 1');
    expect([await page.evaluate('faults'), decoders().length]).toEqual([[], 1]);
    expect(sha256(await canvasColors(page))).toBe(fromPng);
  });

  it('opens in the editor', async () => {
    const { page, send, stored } = await visit();
    await send({ 'hall.webp': hall() });
    await until(stored).toMatchObject({ picture: 'hall.webp' });
    await until(async () => sha256(await canvasColors(page, '#preview canvas'))).toBe(
      sha256(colorsOf(example('hall.png'))),
    );
  });
});

import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildDemo } from '../../scripts/build-demo.ts';
import { blue, green, red } from '../../src/pixels/rgba.ts';
import { screenshot, serve, useBrowser } from '../support/browser.ts';
import { describeWith } from '../support/needs.ts';

const isSlime = (color: number) => blue(color) > green(color) + 40 && red(color) > green(color) + 20;
const isIce = (color: number) => blue(color) > 200 && blue(color) > red(color) + 40;
const isFlame = (color: number) => red(color) > 240 && blue(color) < 120;

/** The game's clock goes only as the test says, so a slow machine plays the same game. */
function takeTheClock() {
  let now = 0;
  const waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (call) => waiting.push(call);
  window.play = async (frames: number) => {
    for (let frame = 0; frame < frames; frame++) {
      now += 100;
      for (const call of waiting.splice(0)) call(now);
      await new Promise((done) => setTimeout(done));
    }
  };
}

describeWith(['Chromium'], 'the demo', () => {
  const open = useBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  beforeAll(() => buildDemo(folder));
  afterAll(() => rmSync(folder, { recursive: true }));

  const started = (page: Page) =>
    page.waitForFunction('window.play(1), document.body.dataset.playing', undefined, { polling: 50 });

  it('is built with its art', () => {
    expect(readdirSync('examples/game/art').filter((name) => !existsSync(join(folder, name)))).toEqual([]);
  });

  it.each(['Phaser', 'PixiJS'])(
    'in %s opens from the first page, burns a slime away, turns its flame to a finger, and has a shore',
    async (name) => {
      const page = await open({ viewport: { width: 200, height: 200 }, hasTouch: true });
      await page.addInitScript(takeTheClock);
      await page.goto(`${await serve(folder)}/index.html`);
      await page.getByRole('link', { name }).dispatchEvent('click');
      await started(page);
      await page.addStyleTag({ content: 'nav, p { opacity: 0 }' });
      /** Counts in a strip to the right of the hero, who is at 100,116. */
      const after = async (frames: number, test: (color: number) => boolean, [left, right] = [125, 188]) => {
        await page.evaluate(`play(${frames})`);
        const { colors } = await screenshot(page);
        return colors.filter(
          (color, i) => i > 200 * 100 && i < 200 * 116 && i % 200 > left && i % 200 < right && test(color),
        ).length;
      };
      expect(await after(1, isSlime)).toBeGreaterThan(60);

      await page.keyboard.press('Enter');
      expect(await after(9, isIce)).toBeLessThan(10);
      await page.focus('#cast');
      await page.keyboard.press('Enter');
      expect(await after(12, isIce)).toBeGreaterThan(60);
      await page.dispatchEvent('#cast', 'pointerdown');
      expect(await after(24, (color) => isIce(color) || isSlime(color))).toBeLessThan(10);

      await page.keyboard.down('KeyF');
      expect(await after(5, isFlame, [115, 150])).toBeGreaterThan(40);
      const fingers = await page.context().newCDPSession(page);
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 100, y: 5 }] });
      await page.evaluate('play(1)');
      await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      expect(await after(3, isFlame, [120, 150])).toBeLessThan(10);
      await page.keyboard.up('KeyF');

      const loaded = page.waitForEvent('load');
      await page.keyboard.press('KeyL');
      await loaded;
      await started(page);
      await page.setViewportSize({ width: 320, height: 180 });
      const canvas = () => page.evaluate('play(3)').then(() => page.locator('canvas').boundingBox());
      await expect.poll(canvas).toEqual({ x: 0, y: 0, width: 320, height: 180 });
      const sky = (await screenshot(page)).colors.slice(0, 320 * 20);
      expect(sky.filter(isIce).length).toBeGreaterThan(320 * 10);
      expect(page.errors).toEqual([]);
    },
  );
});

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { buildDemo } from '../../scripts/build-demo.ts';
import { blue, red } from '../../src/pixels/rgba.ts';
import { screenshot, serve, useBrowser } from '../support/browser.ts';
import { describeWith } from '../support/needs.ts';

/** Only the spell is this blue. */
const isMagic = (color: number) => blue(color) > 200 && blue(color) > red(color) + 70;
/** A lit window keeps this color of the art, whatever the hour. */
const PANE = 0xff88e4ff;

describeWith(['Chromium'], 'the demo', () => {
  const open = useBrowser();
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  beforeAll(() => buildDemo(folder));
  afterAll(() => rmSync(folder, { recursive: true }));

  it.each(['phaser', 'pixi'])('in %s fills a phone, and is played by touch', async (engine) => {
    const page = await open({ viewport: { width: 240, height: 400 }, hasTouch: true, isMobile: true });
    await page.goto(`${await serve(folder)}/${engine}.html`);
    await page.waitForSelector('[data-playing]');
    const canvas = () => page.locator('canvas').boundingBox();
    expect(await canvas()).toEqual({ x: 0, y: 0, width: 240, height: 400 });
    const panes = async () => (await screenshot(page)).colors.indexOf(PANE) % 240;
    await expect.poll(panes).toBeGreaterThanOrEqual(0);

    const before = await panes();
    const fingers = await page.context().newCDPSession(page);
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 20, y: 208 }] });
    await expect.poll(panes).toBeGreaterThan(before + 8);
    await fingers.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    const magic = async () => (await screenshot(page)).colors.slice(240 * 150, 240 * 250).filter(isMagic).length;
    expect(await magic()).toBe(0);
    await expect.poll(() => page.tap('button').then(magic)).toBeGreaterThan(20);

    await page.setViewportSize({ width: 420, height: 200 });
    await expect.poll(canvas).toEqual({ x: 0, y: 0, width: 420, height: 200 });
    expect(page.errors).toEqual([]);
  });
});

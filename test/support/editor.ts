import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { unzipSync } from 'fflate';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { wordsOf } from '../../scripts/words-of.ts';
import { canvasColors } from './browser.ts';
import { launchHeadlessShell } from './chromium.ts';
import { COMMAND, sandbox } from './command.ts';
import { art } from './editor-files.ts';
import { sha256 } from './pictures.ts';

export const until = (probe) => expect.poll(probe, { interval: 50, timeout: 20_000 });

/** What a user does in one tab. */
export function userOf(page: Page) {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const press = (name: string) => button(name).click();
  const field = (name: string) => page.getByLabel(name, { exact: true });

  async function send(files: Record<string, Uint8Array | string>, type = 'drop') {
    await page.evaluate(
      ([type, files]) => {
        const data = new DataTransfer();
        for (const [name, text] of files)
          data.items.add(new File([Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))], name));
        const event =
          type === 'drop'
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data });
        dispatchEvent(event);
      },
      [type, Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString('base64')])],
    );
  }

  /** The project as the browser has stored it. */
  const stored = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const database = await done(indexedDB.open('emberglass-projects'));
      const key = sessionStorage.getItem('emberglass-project') ?? '';
      const record = await done(database.transaction('projects').objectStore('projects').get(key));
      return record && { ...record.project.scene, files: [...record.project.files.keys()] };
    });

  const settled = () => page.locator('#preview[aria-busy=false]').waitFor({ state: 'attached' });

  async function download(selector: string) {
    const [file] = await Promise.all([page.waitForEvent('download'), page.click(selector)]);
    return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
  }

  /** Where a pixel of art is on the page. */
  async function pointAt([x, y]: number[]): Promise<[number, number]> {
    const box = await page.locator('#preview').boundingBox();
    const zoom = box.width / Number(/(\d+) ×/.exec(await page.locator('.facts').textContent())[1]);
    return [box.x + (x + 0.5) * zoom, box.y + (y + 0.5) * zoom];
  }

  return {
    page,
    button,
    press,
    field,
    send,
    stored,
    settled,
    download,
    pointAt,
    /** Bottom first, as in the scene. */
    layers: async () => (await page.locator('#layers .name span').allTextContents()).reverse().join(),
    selected: () => page.locator('#layers .selected .name span').textContent(),
    select: (name: string) => page.locator('#layers').getByText(name, { exact: true }).click(),
    layer: async (index = 0) => (await stored())?.layers[index],
    messages: async () => (await page.locator('.message:not(.busy)').allTextContents()).join('\n'),
    async add(name: string) {
      await settled();
      await page.locator('#add .tiles').getByRole('button', { name, exact: true }).first().click();
    },

    /** Opens a scene, with the sample art that it names, and waits for its first frame. */
    async open(scene: object, files = {}) {
      const text = JSON.stringify({ version: 2, ...scene });
      const named = (text.match(/[\w-]+\.(png|gif)/g) ?? [])
        .filter((name) => !files[name])
        .map((name) => [name, art(name)]);
      await send({ 'scene.json': text, ...Object.fromEntries(named), ...files });
      await page.locator('dialog').waitFor({ state: 'detached' });
      await until(stored).toMatchObject(scene);
      await settled();
    },

    async drag(from: number[], to: number[], beforeRelease?: () => Promise<unknown>) {
      await settled();
      await page.mouse.move(...(await pointAt(from)));
      await page.mouse.down();
      await page.mouse.move(...(await pointAt(to)), { steps: 3 });
      await beforeRelease?.();
      await page.mouse.up();
    },

    /** Real touches. Each finger goes from one point of the page to another. */
    async touch(...fingers: number[][][]) {
      const screen = await page.context().newCDPSession(page);
      const send = (type: string, points: number[][]) =>
        screen.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      const [starts, ends] = [0, 1].map((step) => fingers.map((finger) => finger[step]));
      for (const count of fingers.keys()) await send('touchStart', starts.slice(0, count + 1));
      await send('touchMove', ends);
      await send('touchEnd', []);
    },

    async pixels() {
      await settled();
      return canvasColors(page, '#preview canvas');
    },

    /** Exports in each format, and checks that the command on show writes the same from the saved project. */
    async expectSameBytes(...formats: string[]) {
      const box = sandbox();
      if (!(await page.locator('dialog.export').count())) await page.click('#export');
      if (await page.locator('#save-project').count())
        for (const [name, bytes] of Object.entries(unzipSync((await download('#save-project')).bytes))) {
          mkdirSync(dirname(box.path(name)), { recursive: true });
          box.write(name, bytes);
        }
      for (const format of formats.length ? formats : ['.gif']) {
        await field('Format').selectOption(format);
        const { name, bytes } = await download('#download');
        const command = await page.locator('#command').innerText();
        box.ok([...wordsOf(command).slice(1), '--force']);
        for (const [each, content] of Object.entries(name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes }))
          expect(sha256(content), `${each} of ${command}`).toBe(sha256(box.read(each)));
      }
      await press('Close');
    },
  };
}

/** Runs in the page. Drawing the tiles would take most of each test's time. */
function withholdThumbnails() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (message.path?.[0] !== 'thumbnail') post.call(this, message, ...rest);
  };
}

/** One server and one Chromium for a suite. Each visit is a first one, and is paused unless it asks for motion. */
export function useEditor() {
  let server: ReturnType<typeof spawn>;
  let browser: Browser;
  let address: string;
  beforeAll(async () => {
    server = spawn(process.execPath, [COMMAND, 'playground', '--port', '0']);
    [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, 'data')));
    browser = await launchHeadlessShell();
  });
  afterAll(async () => {
    server.kill();
    await browser.close();
  });
  return async ({ thumbnails = false, ...options } = {}) => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      ...options,
    });
    if (!thumbnails) await context.addInitScript(withholdThumbnails);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const newTab = async () => {
      const page = await context.newPage();
      await page.goto(address);
      await page.locator('#export').waitFor();
      return userOf(page);
    };
    return { ...(await newTab()), newTab, context };
  };
}

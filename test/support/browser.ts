import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { launchHeadlessShell } from './chromium.ts';

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
};

/** Serves the first of `folders` that has a file, until the test ends. */
export async function serve(...folders: string[]): Promise<string> {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const file = folders.map((folder) => join(folder, pathname)).find(existsSync);
    if (!file || !extname(file)) response.writeHead(pathname === '/favicon.ico' ? 204 : 404).end();
    else
      response
        .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' })
        .end(readFileSync(file));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** One Chromium for a suite. The function it returns opens a page, and collects that page's errors. */
export function useBrowser(...flags: string[]) {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchHeadlessShell(...flags);
  });
  afterAll(() => browser.close());
  return async (options = {}): Promise<Page & { errors: string[] }> => {
    const page = Object.assign(await browser.newPage(options), { errors: [] });
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && page.errors.push(message.text()));
    onTestFinished(() => page.close());
    return page;
  };
}

export async function screenshot(page: Page) {
  const { width, height, data } = PNG.sync.read(await page.screenshot());
  return { width, height, colors: new Uint32Array(new Uint8Array(data).buffer) };
}

/** The pixels of the first canvas that `selector` finds, in a shadow root too. */
export async function canvasColors(page: Page, selector = 'canvas'): Promise<Uint32Array> {
  // Playwright sends a typed array far faster than a list.
  const read = (canvas: HTMLCanvasElement) =>
    new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return page.locator(selector).first().evaluate(read);
}

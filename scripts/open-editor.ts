import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../test/support/chromium.ts';

/** Milliseconds. */
const PATIENCE = 120_000;

async function addressOf(server: ChildProcess): Promise<string> {
  const [line] = await once(server.stdout as NodeJS.ReadableStream, 'data');
  return /http:\S+\//.exec(String(line))?.[0] ?? '';
}

/** Runs `work` on the built editor in Chromium, with one of its examples open. */
export async function withEditor<T>(
  example: string,
  options: BrowserContextOptions,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const server = spawn(process.execPath, ['dist/cli/emberglass.cjs', 'playground', '--port', '0']);
  const [address, browser] = await Promise.all([addressOf(server), launchChromium()]);
  try {
    // With reduced motion, it starts paused and its tiles are still.
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, reducedMotion: 'reduce', ...options });
    page.setDefaultTimeout(PATIENCE);
    await page.goto(address);
    await page.locator('dialog').getByRole('button', { name: example, exact: true }).click();
    // Tiles are drawn as they come into view.
    await page.waitForFunction(
      () =>
        document.querySelector('#add img') &&
        [...document.querySelectorAll('.thumbnail:empty')].every(
          (tile) => tile.getBoundingClientRect().top >= innerHeight,
        ),
    );
    return await work(page);
  } finally {
    server.kill();
    await browser.close();
  }
}

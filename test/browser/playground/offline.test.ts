import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { useBrowser } from '../../support/browser.ts';
import { until, userOf } from '../../support/editor.ts';
import { describeWith } from '../../support/needs.ts';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const built = (name: string) => readFileSync(`dist/playground/${name}`, 'utf8');
const hashOf = (text: string) => createHash('sha256').update(text).digest('base64');

/** The built editor, with a mark in its script that tells which version runs. */
function version(mark: string) {
  const main = `window.version = '${mark}';${built('main.js')}`;
  return { 'main.js': main, 'offline.js': built('offline.js').replaceAll(hashOf(built('main.js')), hashOf(main)) };
}

/** As 0.2.0's worked: from the server first, and otherwise from its one cache. */
const VERSION_0_2_0 = {
  'index.html': '<script>window.version = "0.2.0"; navigator.serviceWorker.register("offline.js")</script>',
  'offline.js': `const name = 'emberglass ' + registration.scope;
    oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.add('./')).then(() => skipWaiting()));
    onactivate = (event) => event.waitUntil(clients.claim());
    onfetch = (event) => event.respondWith(fetch(event.request).catch(() => caches.match(event.request, { cacheName: name })));`,
};

/** A host that lets browsers keep files for ten minutes. `site.files` stand in for the built ones, and `null` fails. */
async function host(files: Record<string, string | null>, keeps = 600) {
  const site = { files, isUp: true };
  const server = createServer(({ url, socket }, response) => {
    const name = url.slice(1) || 'index.html';
    if (!site.isUp || site.files[name] === null || !(extname(name) in TYPES)) return void socket.destroy();
    response
      .writeHead(200, { 'content-type': TYPES[extname(name)], 'cache-control': `max-age=${keeps}` })
      .end(site.files[name] ?? built(name));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}/` });
}

/** In the page: looks for a new version, and gives the state in which that ends. */
async function update() {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === 'installing') await new Promise((changed) => worker.addEventListener('statechange', changed));
  return worker.state;
}

/** In the page: keeps the old worker busy, as the editor does while it starts workers of its own. */
async function keepAsking() {
  for (let count = 0; count < 100; count++) {
    new Image().src = `icon.svg?${count}`;
    await new Promise((resume) => setTimeout(resume, 5));
  }
}

describeWith(['Chromium'], 'the editor offline', () => {
  const newPage = useBrowser();

  async function visit(site) {
    const page = await newPage({ reducedMotion: 'reduce' });
    await page.goto(site.address);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const running = () =>
      page.evaluate(() => document.querySelector('#export') && window.version).catch(() => 'loading');
    return { ...userOf(page), running };
  }

  it('runs the old version after an update that fails, and the whole new one after one that does not', async () => {
    const site = await host(version('old'));
    const { page, running, press, open, layers, field, download } = await visit(site);
    await open({ picture: 'hall.png', frames: 2, layers: [{ effect: 'haze' }] });
    site.files = { ...version('new'), 'main.js': null };
    expect(await page.evaluate(update)).toBe('redundant');
    site.isUp = false;
    await page.reload();
    await until(running).toBe('old');

    Object.assign(site, { files: version('new'), isUp: true });
    expect(await page.evaluate(update)).toBe('installed');
    site.isUp = false;
    await page.evaluate(`addEventListener('click', ${keepAsking})`);
    await press('Reload');
    await until(running).toBe('new');
    expect(await layers()).toBe('Haze');
    await press('Export');
    await field('Format').selectOption('.html');
    expect(String((await download('#download')).bytes)).toContain('<ember-glass');
  });

  it("takes over from 0.2.0's service worker, and drops its copies", async () => {
    const site = await host(VERSION_0_2_0, 0);
    const { page, running } = await visit(site);
    site.files = version('new');
    await page.reload();
    await page
      .evaluate(() => navigator.serviceWorker.ready.then((registration) => void registration.update()))
      .catch(() => {});
    // Nobody presses Reload here. If Chromium puts the change off, it tries again at the user's next visit.
    const cachesAtNextVisit = () => page.reload().then(() => page.evaluate(() => caches.keys()));
    await expect
      .poll(() => cachesAtNextVisit().catch(() => []), { interval: 2000, timeout: 60_000 })
      .toEqual([expect.stringContaining('workbox')]);
    site.isUp = false;
    await until(() => page.reload().then(() => 'loaded', String)).toBe('loaded');
    await until(running).toBe('new');
  });
});

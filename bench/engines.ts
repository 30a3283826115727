// Live light against each engine's own lights, as whole frames of the demo's town.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'rolldown';
import { preview } from 'vite';
import { findChromium, launchChromium, onPath } from '../test/support/chromium.ts';
import { findGodot } from '../test/support/godot.ts';
import { godot } from './godot.ts';
import { reportSpeed } from './measure.ts';

const WAYS = ['ours', 'theirs'];
const ROUNDS = 2;

async function phaser(folder: string): Promise<void> {
  await build({ input: 'bench/engines/phaser-town.ts', platform: 'browser', output: { dir: folder } });
  writeFileSync(join(folder, 'index.html'), '<body><script type="module" src="phaser-town.js"></script>');
  const server = await preview({ configFile: false, build: { outDir: folder }, preview: { host: '127.0.0.1' } });
  const browser = await launchChromium();
  const page = await browser.newPage();
  const times = WAYS.map(() => Number.POSITIVE_INFINITY);
  for (let turn = 0; turn < ROUNDS * WAYS.length; turn++) {
    const way = turn % WAYS.length;
    await page.goto(`${server.resolvedUrls?.local[0]}?${WAYS[way]}`);
    const time = await page.waitForFunction('window.frameTime', undefined, { timeout: 300_000 });
    times[way] = Math.min(times[way], Number(await time.jsonValue()));
  }
  await Promise.all([browser.close(), server.close()]);
  reportSpeed(
    'Phaser, 10 moving lamps of radius 96 with shadows, 300 standing sprites, 640x360',
    'Its own lights, with none,',
    times,
    1.5,
  );
}

export async function engines(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  try {
    cpSync('test/town', folder, { recursive: true });
    if (findGodot() && onPath('xvfb-run')) godot(folder);
    if (findChromium()) await phaser(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

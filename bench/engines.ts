// Live light against each engine's own lights, as whole frames of the demo's town.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'rolldown';
import { preview } from 'vite';
import { findChromium, launchChromium, onPath } from '../test/support/chromium.ts';
import { findGodot, importProject, runGodot, startProject } from '../test/support/godot.ts';
import { race, reportSpeed } from './measure.ts';

const WAYS = ['ours', 'theirs'];
const ROUNDS = 2;

function godot(folder: string): void {
  startProject(folder, 640, 360);
  cpSync('bench/engines/town.gd', join(folder, 'town.gd'));
  cpSync('examples/game/godot/tiled.gd', join(folder, 'tiled.gd'));
  const words = ['lighting', 'tiles.png', '--colors', '#ffd090,#70c8ff', '-o', 'night.tres'];
  execFileSync(process.execPath, [resolve('dist/cli/emberglass.cjs'), ...words], { cwd: folder });
  importProject(folder);
  const trials = WAYS.map(
    (way) => () => Number(/^frame (.+)$/m.exec(runGodot(folder, '-s', 'town.gd', '--', way))?.[1]),
  );
  reportSpeed(
    'Godot, 32 moving lamps of radius 64 with shadows, 640x360',
    'PointLight2D with shadows',
    race(trials, ROUNDS),
    2,
  );
}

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

// Effects in a running Phaser game.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'rolldown';
import { preview } from 'vite';
import { findChromium, launchChromium } from '../test/support/chromium.ts';
import { ms, report } from './measure.ts';

const ROUNDS = 3;

const megabytes = (bytes: number): string => `${(bytes / 2 ** 20).toFixed(1)} MB`;

export async function play(): Promise<void> {
  if (!findChromium()) return;
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  await build({ input: 'bench/play/page.ts', platform: 'browser', output: { dir: folder } });
  writeFileSync(join(folder, 'index.html'), '<body><script type="module" src="page.js"></script>');
  const server = await preview({
    configFile: false,
    build: { outDir: folder },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await launchChromium('--enable-precise-memory-info', '--js-flags=--expose-gc');
  /** Each run has a page of its own, in which nothing has been compiled. */
  const measure = async (way: string): Promise<number[]> => {
    const page = await browser.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}?${way}`);
    const figures = await (await page.waitForFunction('window.figures', undefined, { timeout: 900_000 })).jsonValue();
    await page.close();
    return figures as number[];
  };
  /** The least of each figure over the rounds. */
  const best = async (...ways: string[]): Promise<number[]> => {
    const rounds: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push([]);
      for (const way of ways) rounds[round].push(...(await measure(way)));
    }
    return rounds[0].map((_, index) => Math.min(...rounds.map((round) => round[index])));
  };
  try {
    const [ours, theirs] = await best('ours', 'theirs');
    report(
      'Phaser, 500 effects after `prepare`, a frame',
      ms(ours),
      `500 of its animated sprites ${ms(theirs)}`,
      ours / theirs,
      'x the time',
      { most: 1.25 },
    );
    const firsts = (await best('first')).sort((p, q) => p - q);
    const slow = `median ${ms(firsts[firsts.length >> 1])}; ${firsts.filter((time) => time > 16).length} of ${firsts.length} over 16 ms`;
    report('The longest frame in the first play of a preset', slow, '', firsts[firsts.length - 1], ' ms', { most: 16 });
    const [early, earlyCache, late, lateCache] = await measure('memory');
    report(
      'Memory after 10,000 plays at random angles, sizes and seeds',
      `${megabytes(late)}, with ${megabytes(lateCache)} of textures`,
      `After 1,000: ${megabytes(early)}, with ${megabytes(earlyCache)}`,
      (late - lateCache) / (early - earlyCache),
      'x beside the textures',
      { most: 1.1 },
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
    rmSync(folder, { recursive: true });
  }
}

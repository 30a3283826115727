// Plays the demo in PixiJS, on a clock of its own, and writes docs/pictures/demo.gif.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { preview } from 'vite';
import { quantize } from '../src/color/quantize.ts';
import { decode, encodeGif } from '../src/index.ts';
import { play, scaled } from '../src/pixels/animation.ts';
import { sequence } from '../src/pixels/math.ts';
import { indexExactly } from '../src/pixels/picture.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { buildDemo } from './build-demo.ts';

const SIZE = { width: 336, height: 208 };
const FRAME = 80;
/** The keys that are held, and for how many frames. */
const SCRIPT: [keys: string[], frames: number][] = [
  [[], 6],
  [['ArrowRight'], 14],
  [[], 10],
  [['Space'], 14],
];

/** Runs in the page, and so can use nothing outside itself. */
const TAKE_THE_CLOCK = `
  let now = 0;
  let waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (call) => waiting.push(call);
  window.tick = (time) => {
    now += time;
    for (const call of waiting.splice(0)) call(now);
    return document.querySelector('canvas').toDataURL();
  };`;

const outDir = mkdtempSync(join(tmpdir(), 'emberglass-'));
await buildDemo(outDir);
const server = await preview({ root: 'examples/game', build: { outDir }, preview: { host: '127.0.0.1' } });
const browser = await launchChromium();
const page = await browser.newPage({ viewport: SIZE });
await page.addInitScript(TAKE_THE_CLOCK);
await page.goto(`${server.resolvedUrls?.local[0]}pixi.html`, { waitUntil: 'networkidle' });
await page.waitForFunction('document.body.dataset.playing', undefined, { polling: 100 });

async function nextFrame(): Promise<Uint32Array> {
  const url: string = await page.evaluate(`tick(${FRAME})`);
  const { frames, palette } = decode(Buffer.from(url.split(',')[1], 'base64'));
  return Uint32Array.from(frames[0], (pixel) => palette?.[pixel] ?? pixel);
}

// Night falls first, since a GIF has too few colors for the dusk as well.
for (const _ of sequence(12_000 / FRAME)) await nextFrame();
const frames: Uint32Array[] = [];
for (const [keys, count] of SCRIPT) {
  for (const key of keys) await page.keyboard.down(key);
  for (const _ of sequence(count)) frames.push(await nextFrame());
  for (const key of keys) await page.keyboard.up(key);
}
await Promise.all([browser.close(), server.close()]);
rmSync(outDir, { recursive: true });

const film = indexExactly({ ...SIZE, frames, durations: frames.map(() => FRAME) });
writeFileSync('docs/pictures/demo.gif', encodeGif(scaled(play(film.palette ? film : quantize(film, 256)), 2)));

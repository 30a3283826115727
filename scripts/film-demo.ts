// Plays the demo in PixiJS, on a clock of its own, and writes docs/pictures/demo.gif.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import gifenc from 'gifenc';
import { preview } from 'vite';
import { quantize } from '../src/color/quantize.ts';
import { decode } from '../src/index.ts';
import { sequence } from '../src/pixels/math.ts';
import { indexExactly } from '../src/pixels/picture.ts';
import { alpha, channels } from '../src/pixels/rgba.ts';
import { launchChromium } from '../test/support/chromium.ts';
import { buildDemo } from './build-demo.ts';

const SIZE = { width: 320, height: 192 };
const ZOOM = 2;
/** In milliseconds: a frame of the game, and how long each hour that goes by is shown. */
const FRAME = 80;
const HOUR = 480;

/** A key is tapped, and that many frames are filmed. A number alone skips so many seconds, and films one. */
type Step = number | [key: string, frames: number];
const FILM: Record<string, Step[]> = {
  town: [0.6, 6, 3, 2.5, 4, ['Space', 8], ['Space', 14], ['Space', 18]],
  shore: [30, 6, 3, 7],
};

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
// A day has more colors than one palette, which is all that our own encoder writes.
const gif = gifenc.GIFEncoder();
let shown: Uint32Array = new Uint32Array();

/** Writes the pixels that have changed, enlarged. */
function addFrame(url: string, delay: number): void {
  const decoded = decode(Buffer.from(url.split(',')[1], 'base64'));
  const colors = Uint32Array.from(decoded.frames[0], (pixel) => decoded.palette?.[pixel] ?? pixel);
  const changes = colors.map((color, i) => (color === shown[i] ? 0 : color));
  const exact = indexExactly({ ...SIZE, frames: [changes], durations: [delay] });
  const { frames, palette = [] } = exact.palette ? exact : quantize(exact, 256);
  const [width, height] = [SIZE.width * ZOOM, SIZE.height * ZOOM];
  const enlarged = new Uint8Array(width * height).map(
    (_, i) => frames[0][Math.floor(i / width / ZOOM) * SIZE.width + Math.floor((i % width) / ZOOM)],
  );
  const transparentIndex = palette.findIndex((color) => alpha(color) === 0);
  const clear = transparentIndex < 0 ? {} : { transparent: true, transparentIndex };
  gif.writeFrame(enlarged, width, height, { palette: Array.from(palette, channels), delay, dispose: 1, ...clear });
  shown = colors;
}

for (const [level, steps] of Object.entries(FILM)) {
  const page = await browser.newPage({ viewport: SIZE });
  const tick = (): Promise<string> => page.evaluate(`tick(${FRAME})`);
  await page.addInitScript(TAKE_THE_CLOCK);
  await page.goto(`${server.resolvedUrls?.local[0]}pixi.html#${level}`, { waitUntil: 'networkidle' });
  await page.waitForFunction('document.body.dataset.playing', undefined, { polling: 100 });
  for (const step of steps) {
    if (typeof step === 'number') {
      for (const _ of sequence(Math.round((step * 1000) / FRAME))) await tick();
      addFrame(await tick(), step === steps[0] ? 2 * HOUR : HOUR);
    } else {
      await page.keyboard.press(step[0]);
      for (const _ of sequence(step[1])) addFrame(await tick(), FRAME);
    }
  }
  await page.close();
}
await Promise.all([browser.close(), server.close()]);
rmSync(outDir, { recursive: true });
gif.finish();
writeFileSync('docs/pictures/demo.gif', gif.bytes());

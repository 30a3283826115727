import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { namedPalette } from '../src/color/names.ts';
import * as emberglass from '../src/index.ts';
import { capture } from '../src/pixels/animation.ts';
import { sequence } from '../src/pixels/math.ts';
import type { Picture } from '../src/pixels/types.ts';
import type { Style } from '../src/render/context.ts';
import { findChromium, launchChromium } from '../test/support/chromium.ts';
import { art, stretched, tiled } from './art.ts';
import { ms, race, report, timed } from './measure.ts';
import { COMMAND, missing, run, scratch } from './peers.ts';

const { animate, fire, glass, light } = emberglass;

const STYLES: readonly Style[] = ['flat', 'smooth'];

export function planning(): void {
  const size = { width: 320, height: 200 };
  const [temple, title] = [
    stretched(art('superpowers-temple.png'), size),
    stretched(art('freedoom-titlepic.png'), size),
  ];
  const inDb32 = (picture: Picture): Picture => capture(animate(picture, [], { palette: namedPalette('db32') }));
  const cases = [
    { name: '32 colors, adding', under: inDb32(temple), overlay: inDb32(title), lock: false, most: 50 },
    { name: '32 colors, locked', under: inDb32(temple), overlay: inDb32(title), lock: true, most: 50 },
    { name: '256 colors', under: title, overlay: title, lock: true, most: 250 },
  ];
  // The memory grows over the first few dozen plans, which must not slow them.
  const lit = timed(() => animate(art('superpowers-temple.png'), [fire(), light()], { style: 'smooth' }));
  const medians = sequence(5).map(
    () =>
      sequence(10)
        .map(lit)
        .sort((p, q) => p - q)[5],
  );
  const [slowest, last] = [Math.max(...medians.slice(1)), medians[4]];
  report(
    'Plans 11 to 50 in one process, the slowest ten',
    ms(slowest),
    `The last ten ${ms(last)}`,
    slowest / last,
    'x',
    { most: 1.3 },
  );
  for (const { name, under, overlay, lock, most } of cases) {
    const layers = [glass({ picture: overlay }), light({ bump: true }), fire()];
    for (const style of STYLES) {
      const [time] = race([timed(() => animate(under, layers, { lock, style }))]);
      report(`Planning glass, bump light and fire, ${name}, ${style}`, ms(time), '', time, ' ms', { most });
    }
  }
}

/** Fire along the bottom, a ghost and a sweeping bump light, as milliseconds a frame. It also runs in the browser. */
function costOfFrame(
  library: typeof emberglass,
  picture: Picture,
  ghost: Picture,
  style: Style,
  context?: CanvasRenderingContext2D | null,
): number {
  const layers = [library.glass({ picture: ghost }), library.light({ bump: true }), library.fire()];
  const loop = library.animate(picture, layers, { style });
  const screen = library.createBitmap(loop);
  const image = context?.createImageData(loop.width, loop.height);
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 6; round++) {
    const start = performance.now();
    for (let frame = 0; frame < loop.frames; frame++) {
      loop.draw(frame, screen);
      if (!image) continue;
      library.toRgba(screen, loop.palette, image.data);
      context?.putImageData(image, 0, 0);
    }
    best = Math.min(best, (performance.now() - start) / loop.frames);
  }
  return best;
}

export async function playing(): Promise<void> {
  const [temple, dragon] = [art('superpowers-temple.png'), art('superpowers-dragon.gif')];
  for (const style of STYLES) {
    const time = costOfFrame(emberglass, tiled(temple, { width: 1920, height: 1080 }), dragon, style);
    report(`Fire, glass and a bump light, 1920x1080, ${style}`, `${ms(time)} a frame`, '', 1000 / time, ' fps', {
      least: 120,
    });
  }
  if (!findChromium()) return missing('Chromium', 'chromium');
  const { output } = await build({
    input: 'src/index.ts',
    write: false,
    output: { format: 'iife', name: 'library', codeSplitting: false },
  });
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.addScriptTag({ content: `${output[0].code}; const costOfFrame = ${costOfFrame}` });
  const pictures = await page.evaluateHandle((given) => given, [tiled(temple, { width: 640, height: 360 }), dragon]);
  await page.evaluate((given) => Object.assign(window, { given }), pictures);
  const cost = Number(
    await page.evaluate(`costOfFrame(library, ...given, 'flat', new OffscreenCanvas(640, 360).getContext('2d'))`),
  );
  await browser.close();
  report('The same, flat, at 640x360 in Chromium, onto a canvas', `${ms(cost)} a frame`, '', cost, ' ms', { most: 4 });
}

/** Time and peak memory of one export. */
function exportFire(size: string, frames: number): { time: number; megabytes: number } {
  // Sampled, because the system's own peak includes that of the process which started it.
  const hook = scratch('peak.cjs');
  writeFileSync(
    hook,
    `let peak = 0;
    setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 5).unref();
    process.on('exit', () => require('node:fs').writeFileSync(__filename + '.bytes', String(peak)));`,
  );
  const time = timed(() =>
    run(
      process.execPath,
      '--require',
      hook,
      COMMAND,
      'fire',
      '--size',
      size,
      '--frames',
      String(frames),
      '-o',
      scratch('fire.gif'),
    ),
  )();
  return { time, megabytes: Number(readFileSync(`${hook}.bytes`, 'utf8')) / 1e6 };
}

export function growth(): void {
  const [base, longer, larger] = [
    exportFire('640x360', 200),
    exportFire('640x360', 2000),
    exportFire('2024x1138', 200),
  ];
  report('Time, 2,000 frames against 200 at 640x360', ms(longer.time), ms(base.time), longer.time / base.time, 'x', {
    most: 11,
  });
  report(
    'Peak memory, the same',
    `${longer.megabytes.toFixed(0)} MB`,
    `${base.megabytes.toFixed(0)} MB`,
    longer.megabytes / base.megabytes,
    'x',
    { most: 1.5 },
  );
  report('Time, ten times the pixels', ms(larger.time), ms(base.time), larger.time / base.time, 'x', { most: 12 });
  const huge = exportFire('3840x2160', 600);
  report('Peak memory, 600 frames of 3840x2160', `${(huge.time / 1000).toFixed(0)} s`, '', huge.megabytes, ' MB', {
    most: 500,
  });
}

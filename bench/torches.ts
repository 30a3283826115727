// Memory and time must follow the effects' area, and not the canvas's.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hash, sequence } from '../src/pixels/math.ts';
import { ms, report } from './measure.ts';

const COMMAND = join(import.meta.dirname, '../dist/cli/emberglass.cjs');
const PRINT_PEAK = 'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

/** The time of the whole command, and the most megabytes that it held. */
function render(count: number, [width, height]: readonly number[], output: string): { time: number; peak: number } {
  const folder = mkdtempSync(join(tmpdir(), 'emberglass-'));
  const layers = sequence(count).map((index) => ({
    effect: 'fire',
    at: [hash(1, index, 0) % width, hash(1, index, 1) % height],
    height: 14,
  }));
  writeFileSync(join(folder, 'scene.json'), JSON.stringify({ version: 2, size: [width, height], frames: 8, layers }));
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', PRINT_PEAK, COMMAND, 'render', 'scene.json', '-o', output], {
    cwd: folder,
    encoding: 'utf8',
  });
  const time = performance.now() - start;
  rmSync(folder, { recursive: true });
  if (run.status !== 0) throw new Error(run.stderr);
  return { time, peak: Number(run.stdout.trim().split('\n').at(-1)) / 1024 };
}

const MB = (megabytes: number): string => `${Math.round(megabytes)} MB`;

export function torches(): void {
  const [many, one] = [100, 1].map((count) => render(count, [4096, 4096], 'out.gif').peak);
  report('100 torches on 4096x4096, to GIF', MB(many), `one torch ${MB(one)}`, many / one, 'x', { most: 1.3 });
  const [layered, flat] = ['out.aseprite', 'out.gif'].map((output) => render(250, [1920, 1280], output));
  const job = '250 torches on 1920x1280, to Aseprite';
  report(job, ms(layered.time), `to GIF ${ms(flat.time)}`, layered.time / flat.time, 'x', { most: 2 });
  report(`${job}: memory`, MB(layered.peak), '', layered.peak, ' MB', { most: 300 });
}

// The Godot add-on against Godot's own lights, as whole frames of a town.

import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { importProject, runOn, startProject } from '../test/support/godot.ts';
import { race, report, reportSpeed } from './measure.ts';

const ROUNDS = 2;
const JOB = '32 moving lamps of radius 64 with shadows, 300 y-sorted sprites and parallax, 640x360';

/** `folder` holds the town's art. */
export function godot(folder: string): void {
  startProject(folder, 640, 360);
  cpSync('bench/engines/town.gd', join(folder, 'town.gd'));
  cpSync('examples/game/godot/tiled.gd', join(folder, 'tiled.gd'));
  const words = ['lighting', 'tiles.png', 'hero.png', '--colors', '#ffd090,#70c8ff', '-o', 'night.tres'];
  execFileSync(process.execPath, [resolve('dist/cli/emberglass.cjs'), ...words], { cwd: folder });
  importProject(folder);
  let scripts = Number.POSITIVE_INFINITY;
  for (const renderer of ['Compatibility', 'Forward+'] as const) {
    const trials = ['ours', 'theirs'].map((way) => () => {
      const times = /^frame (.+) scripts (.+)$/m.exec(runOn(renderer, folder, '-s', 'town.gd', '--', way));
      if (way === 'ours') scripts = Math.min(scripts, Number(times?.[2]));
      return Number(times?.[1]);
    });
    reportSpeed(`Godot on ${renderer}, ${JOB}`, 'PointLight2D with shadows', race(trials, ROUNDS), 4);
  }
  report("The add-on's scripts in each of those frames", `${scripts.toFixed(2)} ms`, '', scripts, ' ms', { most: 1.5 });
}

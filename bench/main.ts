// `npm run bench` runs every group, and `npm run bench -- kernels quality` only those.

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { hasCorpus } from './art.ts';
import { batch } from './batch.ts';
import { build } from './build.ts';
import { commands, gifEncoding } from './encoders.ts';
import { engines } from './engines.ts';
import { kernels } from './kernels.ts';
import { live } from './live.ts';
import { night } from './night.ts';
import { flames, particles } from './particles.ts';
import { play } from './play.ts';
import { playground } from './playground.ts';
import { presetTimes } from './presets.ts';
import { quality } from './quality.ts';
import { growth, planning, playing } from './scenes.ts';
import { sizes } from './sizes.ts';
import { torches } from './torches.ts';

const GROUPS = {
  kernels,
  flames,
  particles,
  night,
  live,
  engines,
  play,
  batch,
  build,
  gif: gifEncoding,
  commands,
  planning,
  presets: presetTimes,
  sizes,
  playing,
  quality,
  growth,
  torches,
  playground,
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in GROUPS));
if (unknown) throw new Error(`There is no group "${unknown}". The groups are ${Object.keys(GROUPS).join(', ')}.`);

if (process.send) await GROUPS[chosen[0] as keyof typeof GROUPS]();
else {
  console.log(
    `${cpus().length} ${process.arch} cores, Node ${process.versions.node}, ${hasCorpus ? "the corpus's" : "the examples'"} art\n`,
  );
  console.log('| Work | Emberglass | Peer | Result | Goal |\n|---|---|---|---|---|');
  // Each group has a process of its own, so that it does not pay for the garbage of the last.
  for (const name of chosen.length ? chosen : Object.keys(GROUPS)) {
    const [status] = await once(fork(import.meta.filename, [name]), 'exit');
    if (status !== 0) throw new Error(`The group "${name}" failed.`);
  }
}

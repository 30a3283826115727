// `npm run bench` runs every group, and `npm run bench -- kernels quality` only those.

import { cpus } from 'node:os';
import { hasCorpus } from './art.ts';
import { batch } from './batch.ts';
import { commands, gifEncoding } from './encoders.ts';
import { kernels } from './kernels.ts';
import { night } from './night.ts';
import { flames, particles } from './particles.ts';
import { playground } from './playground.ts';
import { quality } from './quality.ts';
import { growth, planning, playing } from './scenes.ts';

const GROUPS = {
  kernels,
  flames,
  particles,
  night,
  batch,
  gif: gifEncoding,
  commands,
  planning,
  playing,
  quality,
  growth,
  playground,
};

const chosen = process.argv.slice(2);
const unknown = chosen.find((name) => !(name in GROUPS));
if (unknown) throw new Error(`There is no group "${unknown}". The groups are ${Object.keys(GROUPS).join(', ')}.`);

console.log(
  `${cpus().length} ${process.arch} cores, Node ${process.versions.node}, ${hasCorpus ? "the corpus's" : "the examples'"} art\n`,
);
console.log('| Work | Emberglass | Peer | Result | Goal |\n|---|---|---|---|---|');
for (const [name, group] of Object.entries(GROUPS)) if (chosen.length === 0 || chosen.includes(name)) await group();

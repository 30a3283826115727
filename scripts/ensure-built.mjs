// Installs and builds whatever is missing or out of date. It is JavaScript because it runs before anything is installed.

import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const npm = (...words) => execFileSync(process.execPath, [process.env.npm_execpath, ...words], { stdio: 'inherit' });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund');
}

const sources = ['assembly', 'examples', 'presets', 'scripts', 'src'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);
// The schema is the last thing that a build writes.
if (Math.max(...['package.json', ...sources].map(changedAt)) > changedAt('dist/scene.schema.json')) npm('run', 'build');

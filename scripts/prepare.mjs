// Builds the package when it is packed, or installed from git. It is JavaScript because its tools may be missing.

import { execFileSync } from 'node:child_process';
import { existsSync, renameSync, rmSync } from 'node:fs';

const KEPT = 'node_modules.kept';

const build = () =>
  execFileSync(process.execPath, ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts'], { stdio: 'inherit' });

/** Bun does not install a git dependency's tools, so they are fetched for the build and then removed. */
function buildWithBun() {
  if (existsSync('node_modules')) renameSync('node_modules', KEPT);
  try {
    execFileSync(process.env.npm_execpath, ['install', '--ignore-scripts', '--no-save'], { stdio: 'inherit' });
    build();
  } finally {
    rmSync('node_modules', { recursive: true, force: true });
    if (existsSync(KEPT)) renameSync(KEPT, 'node_modules');
  }
}

if (process.env.npm_config_user_agent?.startsWith('bun/') && !existsSync('node_modules/tsx')) buildWithBun();
else build();

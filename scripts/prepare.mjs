// Builds the package when it is packed, or installed from git. It is JavaScript because its tools may be missing.

import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const build = (cwd) =>
  execFileSync(process.execPath, ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts'], { cwd, stdio: 'inherit' });

/** Bun runs this with no tools installed, and inside a `node_modules`, where they would ignore `tsconfig.json`. */
function buildElsewhereWithBun() {
  const cwd = mkdtempSync(join(tmpdir(), 'emberglass-build-'));
  try {
    cpSync('.', cwd, { recursive: true });
    execFileSync(process.env.npm_execpath, ['install', '--ignore-scripts'], { cwd, stdio: 'inherit' });
    build(cwd);
    cpSync(join(cwd, 'dist'), 'dist', { recursive: true });
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

if (process.env.npm_config_user_agent?.startsWith('bun/') && !existsSync('node_modules/tsx')) buildElsewhereWithBun();
else build('.');

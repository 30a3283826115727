#!/usr/bin/env node
import Module from 'node:module';
import packageJson from '../../package.json' with { type: 'json' };
import { requirePart } from './code-cache.ts';
import type { main } from './main.ts';

async function start(): Promise<void> {
  // The version needs none of the rest, and answers at once.
  if (process.argv.length === 3 && process.argv[2] === '--version') {
    process.stdout.write(`${packageJson.version}\n`);
    return;
  }
  // From Node 22 on, Node itself keeps the compiled code between runs.
  const hasOwnCache = (Module as { enableCompileCache?(): unknown }).enableCompileCache?.();
  const command = (hasOwnCache ? require : requirePart)('./main.cjs') as { main: typeof main };
  await command.main(packageJson.version);
}

/** The tests run many commands in one thread, and wait on this. */
export const finished = start();

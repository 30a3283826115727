#!/usr/bin/env node
import Module from 'node:module';
import packageJson from '../../package.json' with { type: 'json' };

// From Node 22 on, this keeps the compiled code between runs.
(Module as { enableCompileCache?(): void }).enableCompileCache?.();

async function start(): Promise<void> {
  // The version needs none of the rest, and answers at once.
  if (process.argv.length === 3 && process.argv[2] === '--version') process.stdout.write(`${packageJson.version}\n`);
  else await (await import('./main.ts')).main(packageJson.version);
}

/** The tests run many commands in one thread, and wait on this. */
export const finished = start();

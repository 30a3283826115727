#!/usr/bin/env node
import Module from 'node:module';
import packageJson from '../../package.json' with { type: 'json' };

// From Node 22 on, this keeps the compiled code between runs.
(Module as { enableCompileCache?(): void }).enableCompileCache?.();

// The version needs none of the rest, and answers at once.
if (process.argv.length === 3 && process.argv[2] === '--version') process.stdout.write(`${packageJson.version}\n`);
else import('./main.ts').then(({ main }) => main(packageJson.version));

import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync } from 'node:fs';
import { bundleCommand, bundleElement, bundlePagePlayer } from './bundle.ts';
import { bundlePlayground } from './bundle-playground.ts';
import { writeNotices } from './write-notices.ts';

rmSync('dist', { recursive: true, force: true });
await import('./generate.ts');
const { writeSchema } = await import('./write-schema.ts');
const { writeElementTypes } = await import('./write-element-types.ts');

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json'], { stdio: 'inherit' });
const modules = await Promise.all([bundleCommand(), bundleElement(), bundlePagePlayer()]);
modules.push(await bundlePlayground());
chmodSync('dist/cli/emberglass.cjs', 0o755);
writeNotices(modules.flat());
writeSchema();
writeElementTypes();

import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { bundleCommand, bundleElement, bundlePagePlayer } from './bundle.ts';
import { bundlePlayground } from './bundle-playground.ts';
import { compileKernels } from './compile-kernels.ts';
import { packFonts } from './pack-fonts.ts';
import { writeNotices } from './write-notices.ts';

rmSync('dist', { recursive: true, force: true });
writeFileSync('src/kernels/wasm.generated.ts', await compileKernels('assembly/index.ts'));
packFonts();
// These import the modules that the steps above generate.
const { packExamples } = await import('./pack-examples.ts');
const { writeSchema } = await import('./write-schema.ts');
packExamples();

execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.lib.json'], { stdio: 'inherit' });
const modules = await Promise.all([bundleCommand(), bundleElement(), bundlePagePlayer()]);
modules.push(await bundlePlayground());
chmodSync('dist/cli/emberglass.cjs', 0o755);
writeNotices(modules.flat());
writeSchema();

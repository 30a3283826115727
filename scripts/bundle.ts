import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build } from 'rolldown';
import { lateParts } from './late-parts.ts';

const LETTERS_ON_DEMAND = resolve('src/text/more-letters-on-demand.ts');

/** Plain exports, since a getter for each would slow every call from one chunk to another. */
const CHUNKS = { format: 'cjs', externalLiveBindings: false, dynamicImportInCjs: false } as const;

/** Builds one bundle, and returns the source files that went into it. */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { output } = await build({
    // Code that loads late is also imported outright where it is sure to be needed.
    checks: { ineffectiveDynamicImport: false },
    ...options,
    output: { minify: true, comments: { annotation: false }, charset: 'ascii', ...options.output },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** One CommonJS file and a few that load on demand: every separate module would cost start-up time. */
export async function bundleCommand(): Promise<string[]> {
  // V8 tells stale compiled code only by its length.
  rmSync('dist/cli', { recursive: true, force: true });
  const modules = await bundle({
    input: ['src/cli/emberglass.ts', 'src/cli/code-cache.ts', 'src/cli/main.ts'],
    preserveEntrySignatures: 'allow-extension',
    platform: 'node',
    resolve: { mainFields: ['module', 'main'], alias: { fflate: 'fflate/browser' } },
    output: {
      ...CHUNKS,
      dir: 'dist/cli',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
    },
  });
  execFileSync(process.execPath, ['scripts/write-code-cache.cjs'], { stdio: 'pipe' });
  return modules;
}

/** The web component: one script that can burn a headline, and parts that it fetches when a page needs them. */
export async function bundleElement(): Promise<string[]> {
  // It reads a generated module, which is not there when a build starts.
  const { letterBoxes } = await import('./letter-boxes.ts');
  return bundle({
    input: 'src/web/script.ts',
    platform: 'browser',
    plugins: [lateParts],
    transform: { define: { LETTER_BOXES: JSON.stringify(letterBoxes()) } },
    resolve: { alias: { './more-letters.ts': LETTERS_ON_DEMAND, '../text/more-letters.ts': LETTERS_ON_DEMAND } },
    output: { ...CHUNKS, dir: 'dist/element', entryFileNames: 'ember-glass.js', chunkFileNames: '[name]-[hash].js' },
  });
}

/**
 * The script inside an exported page, which the command and the editor share. Its scene and files come decoded, so it
 * has no YAML and no decoders.
 */
export function bundlePagePlayer(): Promise<string[]> {
  return bundle({
    input: 'src/web/element.ts',
    external: ['../scene/scene-text.ts', './presets/read.ts', './decode-asset.ts', './cut-image.ts'],
    output: { file: 'dist/playground/page-player.js', format: 'iife', name: 'emberglass', codeSplitting: false },
  });
}

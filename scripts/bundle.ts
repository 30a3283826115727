import { copyFileSync } from 'node:fs';
import { type BuildOptions, build } from 'rolldown';

/** Builds one bundle, and returns the source files that went into it. */
async function bundle(options: BuildOptions): Promise<string[]> {
  const { output } = await build({ ...options, output: { minify: true, ...options.output } });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** One CommonJS file and a few that load on demand: every separate module would cost start-up time. */
export function bundleCommand(): Promise<string[]> {
  return bundle({
    input: 'src/cli/emberglass.ts',
    platform: 'node',
    resolve: { mainFields: ['module', 'main'], alias: { fflate: 'fflate/browser' } },
    output: { dir: 'dist/cli', format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs' },
  });
}

/** The web component as one script, which fetches its extras from beside itself if a page needs them. */
export const ELEMENT_BUNDLE: BuildOptions = {
  input: 'src/web/element.ts',
  plugins: [
    {
      name: 'extras',
      resolveId: (id) => (id === './extras.ts' ? { id: './ember-glass-extras.js', external: 'absolute' } : null),
    },
  ],
  output: { file: 'dist/ember-glass.js', format: 'iife', name: 'emberglass', minify: true },
};

export async function bundleElement(): Promise<string[]> {
  const extras = bundle({
    input: 'src/web/extras.ts',
    output: { file: 'dist/ember-glass-extras.js', codeSplitting: false },
  });
  return [...(await bundle(ELEMENT_BUNDLE)), ...(await extras)];
}

export async function bundlePlayground(): Promise<string[]> {
  const modules = await bundle({
    input: ['src/playground/main.ts', 'src/playground/export-worker.ts'],
    output: { dir: 'dist/playground' },
  });
  for (const name of ['index.html', 'style.css', 'icon.svg'])
    copyFileSync(`src/playground/${name}`, `dist/playground/${name}`);
  return modules;
}

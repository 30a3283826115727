import { build } from 'vite';

/** Builds the demo's two pages into a folder. */
export async function buildDemo(outDir: string): Promise<void> {
  await build({ root: 'examples/game', logLevel: 'error', build: { outDir, minify: false } });
}

// What a page downloads.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { kB, report } from './measure.ts';

function reportGzipped(job: string, code: Uint8Array | string, most: number): void {
  const bytes = gzipSync(code, { level: 9 }).length;
  report(`${job}, gzipped`, kB(bytes), '', bytes / 1000, ' kB', { most });
}

/** One export of the built library, as a game's bundler would leave it. */
export async function bundled(name: string): Promise<string> {
  const source = `export { ${name} } from ${JSON.stringify(resolve('dist/lib/index.js'))};`;
  const { output } = await build({
    input: 'game',
    platform: 'browser',
    write: false,
    output: { minify: true },
    plugins: [
      { name: 'game', resolveId: (id) => (id === 'game' ? id : null), load: (id) => (id === 'game' ? source : null) },
    ],
  });
  return output[0].code;
}

export async function sizes(): Promise<void> {
  reportGzipped('`createLighting`', await bundled('createLighting'), 45);
  reportGzipped("`ember-glass.js`, a burning headline's first load", readFileSync('dist/element/ember-glass.js'), 110);
}

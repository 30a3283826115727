// The component's script loads YAML, decoders and fonts when a page needs them. Each is a classic script that stands
// alone, but for the few modules that `src/web/script.ts` shares with it.

import { basename, dirname, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';

const LINK = 'emberglassScript';

const PARTS = new Map(
  Object.entries({
    'scene/scene-text': 'yaml',
    'scene/decode-asset': 'decoders',
    'scene/cut-image': 'sheets',
    'formats/read-described': 'atlases',
    'formats/webp/decode': 'webp',
    'text/font-file': 'fonts',
    'text/letters.generated': 'more-letters',
  }).map(([file, name]) => [resolve(`src/${file}.ts`), name]),
);

const SHARED = ['pixels/errors', 'kernels/wasm', 'kernels/workspace'].map((file) => resolve(`src/${file}.ts`));

/** Builds each part that a bundle imports into `dir`, and makes the bundle load it from there. `modules` gets their sources. */
export function lateParts(dir: string, modules: string[]): Plugin {
  const built = new Map<string, Promise<string>>();

  async function buildPart(input: string): Promise<string> {
    const { output } = await build({
      input,
      platform: 'browser',
      checks: { bundlerTimings: false },
      plugins: [plugin],
      external: (name, importer) => SHARED.includes(resolve(dirname(importer ?? ''), name)),
      output: {
        dir,
        entryFileNames: `${PARTS.get(input)}-[hash].js`,
        format: 'iife',
        name: `${LINK}.exports`,
        globals: (file) => `${LINK}.shared.${basename(file, '.ts')}`,
        minify: true,
        charset: 'ascii',
      },
    });
    modules.push(...output[0].moduleIds);
    return output[0].fileName;
  }

  const plugin: Plugin = {
    name: 'late-parts',
    async transform(source, importer) {
      let code = source;
      for (const [call, name] of source.matchAll(/\bimport\('(\.[^']+)'\)/g)) {
        const file = resolve(dirname(importer), name);
        if (!PARTS.has(file)) continue;
        if (!built.has(file)) built.set(file, buildPart(file));
        code = code.replace(call, `${LINK}.load('${await built.get(file)}')`);
      }
      return code === source ? null : code;
    },
  };
  return plugin;
}

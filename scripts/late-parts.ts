// The component's script loads effects, the smooth style, light, YAML, decoders and fonts when a page needs them.
// `src/web/part-loader.ts` says how.

import { build, type OutputChunk, type Plugin } from 'rolldown';
import { minifySync } from 'rolldown/utils';

const LINK = 'emberglassScript';
/** What the bundler makes of `import()` in CommonJS. */
const DYNAMIC_IMPORT = /Promise\.resolve\(\)\.then\(\(\)=>require\("\.\/([\w.-]+)"\)\)/g;

/** Turns CommonJS chunks into classic scripts. The entry's has the loader, and all that the entry requires. */
export const lateParts: Plugin = {
  name: 'late-parts',
  async generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file): file is OutputChunk => file.type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry) as OutputChunk;
    const withRequired = (name: string, found = new Set<string>()): Set<string> => {
      if (!found.has(name))
        for (const other of (bundle[name] as OutputChunk).imports) withRequired(other, found.add(name));
      return found.add(name);
    };
    const first = withRequired(entry.fileName);
    const loadCall = (_call: string, name: string): string => {
      const names = [...withRequired(name)].filter((other) => other === name || !first.has(other));
      return `${LINK}.load(${names.map((other) => `"./${other}"`)})`;
    };
    const scripts = new Map(
      chunks.map(({ fileName, code }) => {
        const linked = code.replace(DYNAMIC_IMPORT, loadCall);
        const script = `${LINK}.parts["./${fileName}"]??=function(require,exports){"use strict";${linked}};`;
        // This renames `require` and `exports`, by which tools would take the script for CommonJS.
        return [fileName, minifySync(fileName, script, { compress: false }).code];
      }),
    );
    const loader = await build({
      input: 'src/web/part-loader.ts',
      write: false,
      output: { format: 'iife', minify: true },
    });
    for (const chunk of chunks) chunk.code = scripts.get(chunk.fileName) as string;
    const own = [...first].map((name) => scripts.get(name));
    entry.code = [loader.output[0].code, ...own, `${LINK}.run("./${entry.fileName}");`].join('\n');
    for (const name of first) if (name !== entry.fileName) delete bundle[name];
  },
};

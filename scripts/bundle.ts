import { type BuildOptions, build } from 'rolldown';
import { compileKernels } from './compile-kernels.ts';

/** Builds one bundle, and returns the source files that went into it. */
export async function bundle(options: BuildOptions): Promise<string[]> {
  const { output } = await build({ ...options, output: { minify: true, charset: 'ascii', ...options.output } });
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

/** What the web component fetches from beside itself, if a page needs it: the decoders, and YAML. */
const ON_DEMAND = ['cut-image', 'decode-asset', 'scene-text'];

/** An option's description, which no page shows. */
const HELP_TEXT =
  /(\b(?:amount|choice|color|flag|font|number|picture|pixels|point|slots|text)\(\s*|\babout:\s*)(?:'[^'\n]*'|"[^"\n]*")/g;

const HELP_EXAMPLES = /^ {2}examples: \[.*?\],$/gms;

/** The web component as one classic script, which a page can also hold inline. */
export const ELEMENT_BUNDLE: BuildOptions = {
  input: 'src/web/element.ts',
  plugins: [
    {
      name: 'element',
      load: (path) => (path.endsWith('wasm.generated.ts') ? compileKernels('assembly/drawing.ts') : null),
      transform: (code, path) =>
        /[\\/](effects|render|scene)[\\/]/.test(path)
          ? code.replace(HELP_TEXT, "$1''").replace(HELP_EXAMPLES, '')
          : null,
      resolveId(path) {
        const name = ON_DEMAND.find((module) => path.endsWith(`/${module}.ts`));
        return name ? { id: `./${name}.js`, external: 'absolute' } : null;
      },
    },
  ],
  output: { file: 'dist/element/ember-glass.js', format: 'iife', name: 'emberglass', minify: true, charset: 'ascii' },
};

export async function bundleElement(): Promise<string[]> {
  const parts = bundle({ input: ON_DEMAND.map((name) => `src/scene/${name}.ts`), output: { dir: 'dist/element' } });
  return [...(await bundle(ELEMENT_BUNDLE)), ...(await parts)];
}

import { build } from 'rolldown';

/** One CommonJS file and a few that load on demand: every separate module would cost start-up time. */
export async function bundleCommand(): Promise<string[]> {
  const { output } = await build({
    input: 'src/cli/emberglass.ts',
    platform: 'node',
    resolve: { mainFields: ['module', 'main'], alias: { fflate: 'fflate/browser' } },
    output: {
      dir: 'dist/cli',
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: '[name].cjs',
      minify: true,
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

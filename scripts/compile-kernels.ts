import asc from 'assemblyscript/asc';

const FLAGS = '-O3 --noAssert --runtime stub --enable simd --initialMemory 64 --bindings raw --outFile kernels.wasm';

/**
 * Compiles kernels into a module's text, so that loading them needs no file and no `await`, with the signatures that
 * the compiler gives them. Hex gzips smaller than base64.
 */
export async function compileKernels(entry: string): Promise<string> {
  const files = new Map<string, Uint8Array | string>();
  const { error, stderr } = await asc.main([entry, ...FLAGS.split(' ')], {
    writeFile: (name, content) => void files.set(name, content),
  });
  if (error) throw new Error(stderr.toString());
  return `export const WASM: string = '${Buffer.from(files.get('kernels.wasm') ?? '').toString('hex')}';
export type Kernels = typeof __AdaptedExports;
${files.get('kernels.d.ts')}`;
}

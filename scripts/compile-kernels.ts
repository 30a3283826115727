import asc from 'assemblyscript/asc';

const FLAGS = '-O3 --noAssert --runtime stub --enable simd --initialMemory 64 --outFile kernels.wasm'.split(' ');

/** Compiles kernels into a module's text, so that loading them needs no file and no `await`. Hex gzips smaller than base64. */
export async function compileKernels(entry: string): Promise<string> {
  let hex = '';
  const { error, stderr } = await asc.main([entry, ...FLAGS], {
    writeFile(_, code) {
      hex = Buffer.from(code).toString('hex');
    },
  });
  if (error) throw new Error(stderr.toString());
  return `export const WASM: string = '${hex}';\n`;
}

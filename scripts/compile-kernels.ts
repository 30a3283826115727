import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

/** Compiles `assembly/` and embeds it in a module, so that loading it needs no file and no `await`. Hex gzips smaller than base64. */
export async function compileKernels(): Promise<void> {
  const flags = '-O3 --noAssert --runtime stub --enable simd --initialMemory 64 --outFile kernels.wasm'.split(' ');
  const { error, stderr } = await asc.main(['assembly/index.ts', ...flags], {
    writeFile(_, code) {
      writeFileSync(
        'src/kernels/wasm.generated.ts',
        `export const WASM: string = '${Buffer.from(code).toString('hex')}';\n`,
      );
    },
  });
  if (error) throw new Error(stderr.toString());
}

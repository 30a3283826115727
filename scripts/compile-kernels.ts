import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { KERNEL_DATA_END } from '../src/kernels/constants.ts';

const FLAGS =
  '-O3 --noAssert --runtime stub --enable simd --importMemory --zeroFilledMemory --bindings raw -o out.wasm';

/** Each is a WebAssembly module of its own, so that a bundle holds only those that it calls. */
const ENTRIES = {
  base: 'assembly/modules/base.ts',
  effects: 'assembly/index.ts',
  encoder: 'assembly/modules/encoder.ts',
  light: 'assembly/modules/light.ts',
  smooth: 'assembly/modules/smooth.ts',
};

/**
 * Compiles kernels into modules' text, so that loading them needs no file and no `await`, with the signatures that
 * the compiler gives them. Hex gzips smaller than base64.
 */
export async function compileKernels(): Promise<void> {
  const entries = Object.entries(ENTRIES);
  for (const [index, [name, entry]] of entries.entries()) {
    const files = new Map<string, Uint8Array | string>();
    // They share one memory, so each keeps its own data in another part of that.
    const memoryBase = Math.floor((index * KERNEL_DATA_END) / entries.length);
    const { error, stderr } = await asc.main([entry, ...FLAGS.split(' '), '--memoryBase', String(memoryBase)], {
      writeFile: (file, content) => void files.set(file, content),
    });
    if (error) throw new Error(stderr.toString());
    const hex = Buffer.from(files.get('out.wasm') ?? '').toString('hex');
    writeFileSync(
      `src/kernels/${name}.generated.ts`,
      `import { onFirstUse } from './instance.ts';
export const kernels = /* @__PURE__ */ onFirstUse<typeof __AdaptedExports>('${hex}');
${files.get('out.d.ts')}`,
    );
  }
}

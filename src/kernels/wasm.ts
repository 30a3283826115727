// Each kernel's contract is in `assembly/`, and the build takes its signature from there.

import { type Kernels, WASM } from './wasm.generated.ts';

let instance: Kernels | undefined;

/** The one instance that everything shares: browsers allow only about a hundred live memories. */
export function kernels(): Kernels {
  instance ??= instantiate();
  return instance;
}

function instantiate(): Kernels {
  const code = new Uint8Array(WASM.length / 2).map((_, i) => Number.parseInt(WASM.slice(i * 2, i * 2 + 2), 16));
  return new WebAssembly.Instance(new WebAssembly.Module(code)).exports as unknown as Kernels;
}

import { WASM } from './wasm.generated.ts';

/** The contracts are in `assembly/`. Every argument is an address or a whole number. */
type Kernel = (...parameters: number[]) => number;

type KernelName =
  | 'addLight'
  | 'beam'
  | 'blend'
  | 'changedBounds'
  | 'choose'
  | 'cutChanges'
  | 'doubleSize'
  | 'fireStep'
  | 'lzw'
  | 'match'
  | 'mixTints'
  | 'pairColors'
  | 'relief'
  | 'stoke'
  | 'toRgba';

export type Kernels = Record<KernelName, Kernel> & { memory: WebAssembly.Memory };

let instance: Kernels | undefined;

/** The one instance that everything shares: browsers allow only about a hundred live memories. */
export function kernels(): Kernels {
  instance ??= instantiate();
  return instance;
}

function instantiate(): Kernels {
  const code = Uint8Array.from(WASM.match(/../g) ?? [], (byte) => Number.parseInt(byte, 16));
  return new WebAssembly.Instance(new WebAssembly.Module(code)).exports as Kernels;
}

let shared: WebAssembly.Memory | undefined;

/** The one memory that all kernels share: browsers allow only about a hundred live ones. */
export function sharedMemory(): WebAssembly.Memory {
  shared ??= new WebAssembly.Memory({ initial: 64 });
  return shared;
}

function instantiate(hex: string): WebAssembly.Exports {
  const code = new Uint8Array(hex.length / 2).map((_, i) => Number.parseInt(hex.slice(i * 2, i * 2 + 2), 16));
  return new WebAssembly.Instance(new WebAssembly.Module(code), { env: { memory: sharedMemory() } }).exports;
}

/** Gives a function that returns a module's kernels, and compiles them at its first call. */
export function onFirstUse<Kernels>(hex: string): () => Kernels {
  let kernels: Kernels | undefined;
  return () => (kernels ??= instantiate(hex) as Kernels);
}

// Each kernel's contract is in `assembly/`, and the build takes its signature from there. Every kernel works on addresses
// that its caller owns. Planes end in slack, so a vector may run past a row's end.

export { kernels as baseKernels } from './base.generated.ts';
export { kernels } from './effects.generated.ts';
export { kernels as encoderKernels } from './encoder.generated.ts';
export { kernels as lightKernels } from './light.generated.ts';
export { kernels as smoothKernels } from './smooth.generated.ts';

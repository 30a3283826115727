/** The kernels of beams take fractions in this many parts. */
export const WHOLE = 65_536;

// The light around pixels that shine by themselves. A large patch reaches further than a speck.

import { SPILL_REACH } from '../kernels/constants.ts';

/** The most that the weights of the glows around a pixel add up to. */
const ALL_AROUND = (SPILL_REACH + 1) ** 4;
const STRONGEST = 110;

/** The level for each eighth of that sum. */
export const SPILL_LEVELS = Uint8Array.from({ length: ALL_AROUND / 8 + 1 }, (_, eighths) =>
  Math.min(STRONGEST, Math.floor(Math.sqrt(44 * Math.max(0, eighths - 2)))),
);

// A flat flame is up to three flames, one inside another, each with a silhouette of its own. They are its coats.

import { FULL_HEAT, OUTLINE_HEAT } from '../../kernels/constants.ts';

export interface Coat {
  /** 0 is the outermost. */
  readonly depth: number;
  /** The heat at which its first band starts, and that of the middle of its last. */
  readonly edge: number;
  readonly limit: number;
  /** The heat from one band to the next. */
  readonly band: number;
  /** How much heat rises across its rim. */
  readonly climb: number;
  /** How much heat falls outside a stroke. The outer coat's falls to nothing, to round its hollows. */
  readonly fade: number;
  /** It is painted only where the coats outside it have left this much heat. */
  readonly gate: number;
}

/** The share of the bands that lie outside each coat. */
const STARTS = [0, 0.42, 0.66];

export function coatsFor(bands: number): Coat[] {
  // As `cutBands` rounds it.
  const band = 256 / Math.floor((bands * 256) / FULL_HEAT);
  const heatOf = (place: number): number => Math.ceil(OUTLINE_HEAT + place * band);
  const firsts = [...new Set(STARTS.map((share) => Math.min(bands - 1, Math.round(share * bands))))];
  return firsts.map((first, depth) => {
    const own = (firsts[depth + 1] ?? bands) - first;
    return {
      depth,
      edge: heatOf(first),
      limit: heatOf(first + own - 0.5),
      band,
      climb: band * (own > 1 ? Math.sqrt(own - 1) : 0.5),
      fade: depth ? band : OUTLINE_HEAT,
      gate: heatOf(first - (first - (firsts[depth - 1] ?? 0) > 1 ? 0.85 : 0.55)),
    };
  });
}

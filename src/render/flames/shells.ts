// A flat flame is up to three shells: flames one inside another, each with its own silhouette and its own bands.

import { CUT, FULL_HEAT, JOIN, OUTLINE_HEAT, PAINT } from '../../kernels/constants.ts';
import type { Ink } from './stroke-list.ts';

export interface Shell {
  /** 0 is the outermost. */
  readonly depth: number;
  /** Adds a stroke to the shell. */
  readonly fill: Ink;
  /** Takes a stroke out of the shell, and gives what is left a rim. */
  readonly cut: Ink;
  /** Cools a stroke to the band below the shell's hottest. */
  readonly streak: Ink;
  /** Cools a stroke to the band outside the shell. `unshade` warms part of that again. */
  readonly shade: Ink;
  readonly unshade: Ink;
}

/** The share of the bands that lie outside each shell. */
const STARTS = [0, 0.42, 0.66];

export function shellsFor(bands: number): Shell[] {
  // The heat from one band to the next, as `cutBands` rounds it.
  const band = 256 / Math.floor((bands * 256) / FULL_HEAT);
  const half = band / 2;
  const heatOf = (place: number): number => Math.ceil(OUTLINE_HEAT + place * band);
  const cooling = (edge: number): Ink => ({ mode: CUT, edge, limit: edge - half, climb: band, fade: half, gate: 0 });
  const firsts = [...new Set(STARTS.map((share) => Math.min(bands - 1, Math.round(share * bands))))];
  return firsts.map((first, depth) => {
    const own = (firsts[depth + 1] ?? bands) - first;
    const [edge, limit] = [heatOf(first), heatOf(first + own - 0.5)];
    const gate = heatOf(first - (first - (firsts[depth - 1] ?? 0) > 1 ? 0.85 : 0.55));
    const climb = band * (own > 1 ? Math.sqrt(own - 1) : 0.5);
    return {
      depth,
      // The outer shell's heat fades to nothing round a stroke, so that strokes melt together.
      fill: { mode: depth ? PAINT : JOIN, edge, limit, climb, fade: depth ? band : OUTLINE_HEAT, gate },
      cut: { ...cooling(edge - 1), limit: depth ? edge - half : 0, fade: limit - (edge - 1) },
      streak: cooling(limit - half - 1),
      shade: cooling(edge - 1),
      unshade: { mode: PAINT, edge: limit - half, limit, climb: band, fade: half, gate: edge - band },
    };
  });
}

// A plane holds one byte, so light of several colors is a few tints, each with its own run of table rows.

import { sequence, threshold } from '../../../pixels/math.ts';
import { channels } from '../../../pixels/rgba.ts';
import type { Color } from '../../../pixels/types.ts';

/** Red, green and blue from 0 to 1, the strongest being 1. */
export type Tint = readonly number[];

/** The level of full light. Highlights go on from there to `BRIGHTEST`. */
export const FULL = 48;
export const BRIGHTEST = 62;

/** With several tints, a row stands for two levels. */
export const LEVELS_A_ROW = 2;
const MOST_TINTS = 8;
const HUE_STEPS = 16;

function normalized(rgb: readonly number[]): Tint {
  const peak = Math.max(...rgb);
  return rgb.map((value) => (peak ? value / peak : 1));
}

function distance(p: Tint, q: Tint): number {
  return (p[0] - q[0]) ** 2 + 2 * (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2;
}

/** The lamps' own tints, then the mixes of them that are least like those chosen so far. */
export function chooseTints(colors: readonly Color[]): Tint[] {
  const own = [
    ...new Map(colors.map((color) => normalized(channels(color))).map((tint) => [tint.join(), tint])).values(),
  ];
  if (own.length === 1) return own;
  const mixes = own.flatMap((p) =>
    own.flatMap((q) =>
      [0.15, 0.3, 0.5, 0.75, 1].flatMap((share) => {
        const sum = p.map((value, channel) => value + q[channel] * share);
        return [normalized(sum), sum.map((value) => Math.min(1, value))];
      }),
    ),
  );
  const all = [0, 1, 2].map((channel) =>
    Math.min(
      1,
      own.reduce((total, tint) => total + tint[channel], 0),
    ),
  );
  const tints = own.length < MOST_TINTS ? [...own] : [own[0]];
  while (tints.length < MOST_TINTS) {
    const gaps = [all, ...mixes].map((mix) => ({ mix, gap: Math.min(...tints.map((tint) => distance(tint, mix))) }));
    const { mix, gap } = gaps.reduce((p, q) => (q.gap > p.gap ? q : p));
    if (gap < 0.001) break;
    tints.push(mix);
  }
  return tints;
}

/** The tint for each cell of a 2x2 dither, a byte each, that together come nearest to `hue`. */
function patternFor(tints: readonly Tint[], hue: Tint, dither: boolean): number {
  const nearest = tints.reduce(
    (best, tint, index) => (distance(tint, hue) < distance(tints[best], hue) ? index : best),
    0,
  );
  let [partner, quarters, least] = [nearest, 0, distance(tints[nearest], hue)];
  for (let other = 0; dither && other < tints.length; other++) {
    for (const share of [0.25, 0.5]) {
      const mix = tints[nearest].map((value, channel) => value + (tints[other][channel] - value) * share);
      const error = distance(mix, hue) + 0.02 * distance(tints[nearest], tints[other]);
      if (error < least) [partner, quarters, least] = [other, share * 4, error];
    }
  }
  // The lower number always takes the first cells, so that a pattern and its opposite meet without a seam.
  const [first, second, share] = partner < nearest ? [partner, nearest, quarters] : [nearest, partner, 4 - quarters];
  return sequence(4).reduce(
    (pattern, cell) => pattern | ((threshold(cell & 1, cell >> 1) < share * 4 ? first : second) << (cell * 8)),
    0,
  );
}

/** For each sum of red, green and blue, in rows, four table rows: its tints, at the level of its strongest channel. */
export function tintCube(tints: readonly Tint[], dither: boolean): Uint32Array {
  const patterns = new Map<number, number>();
  const cube = new Uint32Array(32 * 32 * 32);
  for (let i = 1; i < cube.length; i++) {
    const level = Math.max(i >> 10, (i >> 5) & 31, i & 31);
    const r = Math.round(((i >> 10) * HUE_STEPS) / level);
    const g = Math.round((((i >> 5) & 31) * HUE_STEPS) / level);
    const b = Math.round(((i & 31) * HUE_STEPS) / level);
    const key = (r << 16) | (g << 8) | b;
    const pattern = patterns.get(key) ?? patternFor(tints, [r / HUE_STEPS, g / HUE_STEPS, b / HUE_STEPS], dither);
    patterns.set(key, pattern);
    cube[i] = pattern * 32 + level * 0x01010101;
  }
  return cube;
}

// One picture made of several sheets keeps the slots of the first that has any. Other colors go after them.

import { carry, IN_PLACE } from '../pixels/carried.ts';
import type { Art, Palette } from '../pixels/types.ts';
import { type Composition, flatten } from './flatten.ts';
import { paintOf } from './paints.ts';

const startsWith = (long: Palette, short: Palette): boolean => short.every((color, slot) => long[slot] === color);

/** Some writers cut a palette short after the last slot in use, so a longer one that agrees with the first is better. */
function leaderOf(sheets: readonly Art[]): Art | undefined {
  let leader: (Art & { palette: Palette }) | undefined;
  for (const sheet of sheets)
    if (sheet.palette && !sheet.trueColor && (!leader || startsWith(sheet.palette, leader.palette))) leader = sheet;
  return leader ?? sheets[0];
}

/** One frame's pixels as paints of `palette`. */
export function paintsOf(art: Art, frame: number, palette: Palette | undefined): Uint32Array {
  const own = art.palette?.map((color, slot) => (color === palette?.[slot] ? slot : paintOf(color)));
  const pixels = art.frames[frame];
  const paints = new Uint32Array(pixels.length);
  for (let i = 0; i < pixels.length; i++) paints[i] = own ? own[pixels[i]] : paintOf(pixels[i]);
  return paints;
}

/** Flattens what `compose` makes of the sheets. It is given the way to each one's paints. */
export function flattenSheets(
  sheets: readonly Art[],
  compose: (paintsOfSheet: (sheet: Art) => Uint32Array) => Omit<Composition, 'palette'>,
): Art {
  const leader = leaderOf(sheets);
  const palette = leader?.palette;
  const known = new Map<Art, Uint32Array>();
  const paintsOfSheet = (sheet: Art): Uint32Array => {
    const paints = known.get(sheet) ?? paintsOf(sheet, 0, palette);
    known.set(sheet, paints);
    return paints;
  };
  const art = flatten({ ...compose(paintsOfSheet), palette });
  return {
    ...art,
    ...(leader?.palette && leader.trueColor && art.palette && { trueColor: true }),
    ...carry({ profile: leader?.profile, ratio: leader?.ratio }, IN_PLACE, []),
  };
}

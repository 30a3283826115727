// Puts the colors that effects want into a picture's palette.

import { sum } from '../pixels/math.ts';
import { freeSlots } from '../pixels/picture.ts';
import { BLACK } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';
import { cheapestMerges } from './merge.ts';
import { chroma, toLab } from './oklab.ts';
import { addSwatch, byNeed, pickColors, type Swatches } from './planner.ts';

/** True color keeps at least this many slots. A photo leaves all the rest to the effects. */
export const FEWEST_KEPT = 160;
/** With fewer free slots than this, effects work as they do in a locked palette. */
const FEW_SLOTS = 12;
/** A need below this is one that the eye would not notice: 0.02 in Oklab, on a hundredth of the canvas. */
const SLIGHT_NEED = 0.02 ** 2 * Math.sqrt(0.01);
/** The picture's own colors count this much more than an effect's. */
const OWN_WORTH = 4;

export interface PaletteNeeds {
  /** The picture's own palette, and how many pixels use each slot. */
  readonly palette: Palette;
  readonly counts: Uint32Array;
  /** Slots that are shown although no pixel uses them. */
  readonly claims: readonly number[];
  /** The colors that are wanted. */
  readonly colors: Swatches;
}

/** Sorted by hue and then from dark to bright, as an artist keeps a palette. */
function inRamps(colors: readonly Color[]): Color[] {
  const rank = (color: Color): number => {
    const lab = toLab(color);
    const hue = Math.floor((Math.fround(Math.atan2(-lab.b, -lab.a)) / Math.PI + 1) * 6);
    return (chroma(lab) < 0.08 * lab.l + 0.001 ? -1 : hue) * 2 + lab.l;
  };
  return colors.toSorted((p, q) => rank(p) - rank(q));
}

/** The palette with the colors that are most needed in the `free` slots. It is full if some had to go without. */
function filled(
  wants: PaletteNeeds,
  free: readonly number[],
  reserved: readonly number[],
): { palette: Palette; isFull: boolean } {
  const colors = [...wants.palette];
  const existing = colors.filter((_, slot) => !free.includes(slot) && !reserved.includes(slot));
  const added = pickColors(wants.colors, existing, free.length);
  for (const [index, color] of inRamps(added).entries()) colors[free[index]] = color;
  return { palette: Uint32Array.from(colors, (color) => color ?? BLACK), isFull: added.length === free.length };
}

/** The slots among `taken` to free by merging close colors, for as long as effects gain more than the picture loses. */
function slotsToMerge(wants: PaletteNeeds, taken: readonly number[], free: number): number[] {
  const { palette, counts, claims, colors } = wants;
  const total = sum([...counts]);
  const own: Swatches = new Map();
  for (const slot of taken)
    addSwatch(own, palette[slot], (counts[slot] || 1) / total + (colors.get(palette[slot]) ?? 0));
  const cycled = new Set(claims.map((slot) => palette[slot]));
  const merges = cheapestMerges(own, own.size - FEWEST_KEPT).filter(({ color }) => !cycled.has(color));
  const merged: Color[] = [];
  let left = free;
  for (const { need } of byNeed(colors, [...own.keys()])) {
    if (left-- > 0) continue;
    const next = merges.at(merged.length);
    if (!next || need < Math.max(SLIGHT_NEED, next.cost * OWN_WORTH)) break;
    merged.push(next.color);
  }
  return taken.filter((slot) => merged.includes(palette[slot]));
}

/**
 * The picture's palette with the wanted colors. Where they do not fit and `mayMerge` agrees, its closest colors make room.
 * It is `fixed` if so few could be added that effects must make do as in a locked palette.
 */
export function grownPalette(
  wants: PaletteNeeds,
  reserved: readonly number[],
  mayMerge: (full: Palette) => boolean,
): { palette: Palette; isFull: boolean; fixed: boolean } {
  const isOpen = (slot: number): boolean => !reserved.includes(slot);
  let free = freeSlots(wants.palette, wants.counts).filter((slot) => isOpen(slot) && !wants.claims.includes(slot));
  let { palette, isFull } = filled(wants, free, reserved);
  if (isFull && mayMerge(palette)) {
    const taken = [...wants.palette.keys()].filter((slot) => isOpen(slot) && !free.includes(slot));
    const merged = slotsToMerge(wants, taken, free.length);
    free = [...free, ...merged].sort((p, q) => p - q);
    if (merged.length) ({ palette, isFull } = filled(wants, free, reserved));
  }
  return { palette, isFull, fixed: isFull && free.length < FEW_SLOTS };
}

// What happens when the effects need more slots than a palette has free.

import { cheapestMerges } from '../color/merge.ts';
import { over } from '../color/mix.ts';
import { squaredDistance, toLab } from '../color/oklab.ts';
import { addSwatch, byNeed, heaviest, type Swatches } from '../color/planner.ts';
import { OptionError } from '../pixels/errors.ts';
import { sum } from '../pixels/math.ts';
import { usesColor } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { FEWEST_KEPT } from './base-picture.ts';
import type { Plan } from './compile.ts';
import { LIGHTING } from './draft.ts';
import type { Wants } from './wants.ts';

/** A need below this is one that the eye would not notice: 0.02 in Oklab, on a hundredth of the canvas. */
const SLIGHT_NEED = 0.02 ** 2 * Math.sqrt(0.01);
/** The picture's own colors count this much more than an effect's. */
const OWN_WORTH = 4;
/** In Oklab. A layer whose colors are this far from a palette's, on average, would be drawn in others. */
const UNLIKE = 0.1;
const WEIGHED_COLORS = 256;

/** The first layer that has nothing like its colors among these. Light only shades, and makes do with any. */
export function layerWithoutColors({ byLayer }: Wants, colors: readonly Color[]): number | undefined {
  const opaque = colors.filter((color) => alpha(color) === 255);
  const labs = (opaque.length ? opaque : colors.filter(alpha)).map(toLab);
  const gap = (color: Color): number => {
    const own = toLab(color);
    return Math.sqrt(Math.min(...labs.map((lab) => squaredDistance(lab, own))));
  };
  const isUnlike = (wanted: Swatches): boolean =>
    sum(Array.from(wanted, ([color, weight]) => (gap(color) - UNLIKE) * weight)) > 0;
  return [...byLayer].find(([id, wanted]) => id !== LIGHTING && isUnlike(heaviest(wanted, WEIGHED_COLORS)))?.[0];
}

/** The slots among `taken` whose colors give way: the closest ones, for as long as the effects gain more than they lose. */
export function slotsToMerge(wants: Wants, taken: readonly number[], free: number): number[] {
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

/** Says so if a picture that had room in a palette of its own has lost colors. */
export function mergeNotes({ layout: { picture, target, background }, scenePalette }: Plan): OptionError[] {
  const kept = new Set(scenePalette.palette);
  const isLost = (color: Color): boolean => alpha(color) > 0 && over(background, color) === color && !kept.has(color);
  return !target && picture?.art.palette && usesColor(picture.art, isLost)
    ? [
        new OptionError(
          [],
          "the picture's closest colors were merged to make room for the effects; --lock keeps them all",
        ),
      ]
    : [];
}

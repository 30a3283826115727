// What happens when the effects need more slots than a palette has free.

import { over } from '../color/mix.ts';
import { squaredDistance, toLab } from '../color/oklab.ts';
import { heaviest, type Swatches } from '../color/planner.ts';
import { OptionError } from '../pixels/errors.ts';
import { sum } from '../pixels/math.ts';
import { usesColor } from '../pixels/picture.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import type { Plan } from './compile.ts';
import { LIGHTING } from './lit-passes.ts';
import type { Wants } from './wants.ts';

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

/** Says so if a picture that had room in a palette of its own has lost colors. */
export function mergeNotes({ layout: { picture, target, background }, palette }: Plan): OptionError[] {
  const kept = new Set(palette);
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

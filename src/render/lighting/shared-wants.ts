import { addSwatch, type Swatches } from '../../color/planner.ts';

/** The first frame stands for a loop wherever that is not played, so its colors count this many times. */
const FIRST_ILLUMINATION = 16;
/** They are kept exactly, by this weight, if they take no more than this share of the free slots. */
const EXACT = 1e6;
const EXACT_SHARE = 0.6;

/** The colors that a scene's illuminations want together. The first illumination is the first frame's. */
export function sharedWants(illuminations: readonly Swatches[], freeSlots: number): Swatches {
  const wanted: Swatches = new Map();
  const isExact = illuminations.length > 1 && illuminations[0].size <= freeSlots * EXACT_SHARE;
  illuminations.forEach((colors, index) => {
    const share = (index ? 1 : FIRST_ILLUMINATION) / (FIRST_ILLUMINATION + illuminations.length - 1);
    for (const [color, weight] of colors) addSwatch(wanted, color, isExact && index === 0 ? EXACT : weight * share);
  });
  return wanted;
}

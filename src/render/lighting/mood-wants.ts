import { addSwatch, type Swatches } from '../../color/planner.ts';

/** The first frame stands for a loop wherever that is not played, so its colors count this many times. */
const FIRST_MOOD = 16;
/** They are kept exactly, by this weight, if they take no more than this share of the free slots. */
const EXACT = 1e6;
const EXACT_SHARE = 0.6;

/** The colors that a scene's moods want together. The first mood is the first frame's. */
export function wantsOfMoods(moods: readonly Swatches[], freeSlots: number): Swatches {
  const wanted: Swatches = new Map();
  const isExact = moods.length > 1 && moods[0].size <= freeSlots * EXACT_SHARE;
  moods.forEach((colors, index) => {
    const share = (index ? 1 : FIRST_MOOD) / (FIRST_MOOD + moods.length - 1);
    for (const [color, weight] of colors) addSwatch(wanted, color, isExact && index === 0 ? EXACT : weight * share);
  });
  return wanted;
}

// How dark the night of some art can be. Art with black outlines has nowhere to put its contrast, so its night is paler.

import { type Exposure, inTheDark, NIGHTFALL } from '../color/lit-colors.ts';
import { type Lab, squaredDistance, toLab } from '../color/oklab.ts';
import { sum } from '../pixels/math.ts';
import type { Color } from '../pixels/types.ts';

/** The lightness of art by day, where there is none to measure. */
const USUAL_DAY = 0.65;
/** The mean lightness of a night: a base and a share of the day's, but at most this share of the day's. */
const NIGHT_BASE = 0.28;
const NIGHT_SHARE = 0.08;
const MOST_KEPT = 0.9;
/** It is raised, by up to so much, until it keeps enough of the contrast across the art's edges. Each step asks for less. */
const MOST_RAISED = 0.16;
const ENOUGH_CONTRAST = 0.79;
const LESS_A_STEP = 0.006;
const STEP = 0.01;
/** Only this many of the commonest contacts are weighed. */
const MOST_CONTACTS = 2000;

/** Two colors, and how often they lie side by side. The same color twice is its inside. */
export type ColorContact = readonly [one: Color, other: Color, count: number];

/** The commonest of all these, with those of the same colors added up. */
export function commonest(contacts: readonly ColorContact[]): ColorContact[] {
  const joined = new Map<number, ColorContact>();
  for (const [one, other, count] of contacts) {
    const key = (one & 0xffffff) * 0x1000000 + (other & 0xffffff);
    joined.set(key, [one, other, count + (joined.get(key)?.[2] ?? 0)]);
  }
  return [...joined.values()].sort((p, q) => q[2] - p[2]).slice(0, MOST_CONTACTS);
}

export function exposureOf(all: readonly ColorContact[]): Exposure {
  const contacts = commonest(all);
  const labs = new Map(contacts.flatMap(([one, other]) => [one, other].map((color) => [color, toLab(color)] as const)));
  const total = sum(contacts.map(([, , count]) => count));
  const mean = sum(contacts.map(([one, , count]) => (labs.get(one) as Lab).l * count)) / total;
  const day = total ? Math.max(STEP, Math.round(mean / STEP) * STEP) : USUAL_DAY;
  const contrastIn = (shown: ReadonlyMap<Color, Lab>): number =>
    sum(contacts.map(([p, q, count]) => count * Math.sqrt(squaredDistance(shown.get(p) as Lab, shown.get(q) as Lab))));
  const byDay = contrastIn(labs);
  const contrastAt = (night: number): number =>
    contrastIn(
      new Map(Array.from(labs, ([color, own]) => [color, inTheDark(own, { ambient: NIGHTFALL }, { day, night })])),
    );
  let night = Math.min(MOST_KEPT * day, NIGHT_BASE + NIGHT_SHARE * day);
  const palest = Math.min(MOST_KEPT * day, night + MOST_RAISED);
  for (
    let enough = ENOUGH_CONTRAST;
    night + STEP <= palest && contrastAt(night) < enough * byDay;
    enough -= LESS_A_STEP
  )
    night += STEP;
  return { day, night };
}

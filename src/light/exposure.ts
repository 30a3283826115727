// How dark the night of some art can be. Art with black outlines has nowhere to put its contrast, so its night is paler.
// Dark art has little room below it, so its lamps are brighter.

import { type Exposure, inTheDark, lifted, NIGHTFALL } from '../color/lit-colors.ts';
import { type Lab, squaredDistance, toLab } from '../color/oklab.ts';
import { sum } from '../pixels/math.ts';
import type { Color } from '../pixels/types.ts';

/** The lightness of art by day, where there is none to measure. */
const USUAL_DAY = 0.65;
/** The mean lightness of a night: a base and a share of the day's. */
const NIGHT_BASE = 0.28;
const NIGHT_SHARE = 0.08;
/** It is at least this far below the day. Where that is too dark to see, it keeps at most a share of the day. */
const LEAST_DROP = 0.19;
const DARKEST_NIGHT = 0.18;
const MOST_KEPT = 0.75;
/** The night is made lighter in steps until the art's edges keep enough contrast. Each step settles for a little less. */
const MOST_RAISED = 0.16;
const ENOUGH_CONTRAST = 0.79;
const LESS_A_STEP = 0.006;
const STEP = 0.01;
/** A white lamp's core is this much lighter than the night: on all of the art, and on the darker half of its broad areas. */
export const LAMP_SHOWS = 0.135;
/** Oklab puts black far from colors that look as black on a screen, so that counts only from this lightness up. */
const SEEN_BLACK = 0.17;
const MOST_LIFTED = 0.35;
/** Art darker than this is also lifted so that lamps show on its darker half: up to `MOST_FOR_DIM`, unless it is black. */
export const DARK_ART = 0.5;
const MOST_FOR_DIM = 0.08;
/** In dark art, colors that are lighter than this shine, if they cover less than this share of it. */
const NEARLY_WHITE = 0.8;
const RARE = 0.06;
/** Only this many of the commonest contacts are weighed. */
const MOST_CONTACTS = 2000;

/** Two colors, and how often they lie side by side. A color beside itself is the inside of an area. */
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
      new Map(
        Array.from(labs, ([color, own]) => [
          color,
          inTheDark(own, { ambient: NIGHTFALL }, { day, night, lift: 0, shines: false }),
        ]),
      ),
    );
  const roomy = Math.max(day - LEAST_DROP, Math.min(DARKEST_NIGHT, MOST_KEPT * day));
  let night = Math.min(roomy, NIGHT_BASE + NIGHT_SHARE * day);
  const palest = Math.min(roomy, night + MOST_RAISED);
  for (
    let enough = ENOUGH_CONTRAST;
    night + STEP <= palest && contrastAt(night) < enough * byDay;
    enough -= LESS_A_STEP
  )
    night += STEP;
  const areas = contacts.map(([one, other, count]) => ({ own: labs.get(one) as Lab, count, isInside: one === other }));
  const white = sum(areas.map(({ own, count }) => (own.l > NEARLY_WHITE ? count : 0))) / (total || 1);
  const unlifted = { day, night, lift: 0, shines: day < DARK_ART && white < RARE };
  const broad = areas.filter(({ isInside }) => isInside);
  const isMostlyBlack = sum(broad.map(({ own, count }) => (own.l < SEEN_BLACK ? count : 0))) > total / 2;
  const whereDim = Math.min(liftFor(darkerHalf(broad), unlifted), isMostlyBlack ? MOST_LIFTED : MOST_FOR_DIM);
  return { ...unlifted, lift: Math.max(liftFor(areas, unlifted), day < DARK_ART ? whereDim : 0) };
}

interface Area {
  readonly own: Lab;
  readonly count: number;
}

function darkerHalf(areas: readonly Area[]): Area[] {
  let left = sum(areas.map(({ count }) => count)) / 2;
  return areas
    .toSorted((p, q) => p.own.l - q.own.l)
    .map(({ own, count }) => {
      const taken = Math.min(count, left);
      left -= taken;
      return { own, count: taken };
    });
}

/** The least lift with which a lamp makes these areas so much lighter than the night does. */
function liftFor(areas: readonly Area[], exposure: Exposure): number {
  const meanOf = (lightness: (own: Lab) => number): number =>
    sum(areas.map(({ own, count }) => count * lightness(own))) / sum(areas.map(({ count }) => count));
  const dark = Math.max(
    SEEN_BLACK,
    meanOf((own) => inTheDark(own, { ambient: NIGHTFALL }, exposure).l),
  );
  let lift = 0;
  while (lift < MOST_LIFTED && meanOf((own) => lifted(own, lift, exposure).l) < dark + LAMP_SHOWS) lift += STEP;
  return lift;
}

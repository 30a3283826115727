// What is taken out of a coat once it is painted.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import type { Coat } from './coats.ts';

/** A coat with a smaller radius than this has no room for bites. */
const LEAST_BITTEN = 7.5;
/** A flame gets a lane of streaks for each so many pixels of its radius. */
const STREAKS_PER = 15;
const MOST_STREAK_LANES = 4;
const LANES = { bites: 16, streaks: 20 } as const;

/** Round hollows that climb a lone flame's flanks, and pinch off its top. */
export function addBites(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  if (style.crowding || style.radius * style.form.radii[coat.depth] < LEAST_BITTEN) return;
  stroke.isBlunt = false;
  stroke.fullness = 0.5;
  for (let rank = 0; rank < brush.stream.pace.alive; rank++) {
    if (!brush.pick(LANES.bites + coat.depth, rank)) continue;
    const { age, serial, traits } = particle;
    if (trait(traits, 0) > (style.turbulence - 0.5) * 1.5) continue;
    const way = serial & 1 ? 1 : -1;
    stroke.radius = stem.coatRadius * (0.22 + 0.14 * trait(traits, 1)) * Math.min(1, age * 3, (1 - age) * 3);
    stroke.rise = stem.coatHeight * (0.1 + 0.64 * age * (0.7 + 0.3 * age));
    stroke.side = way * stem.coatRadius * (1.25 - age);
    stroke.length = stroke.radius * 4;
    stroke.foot = stroke.radius * 1.4;
    stroke.lean = way * stroke.length * 0.4;
    stroke.rim = 1 + stem.radius * (0.04 + 0.12 * age);
    stroke.tipRim = stroke.rim;
    brush.cut(coat);
  }
}

/** Thin lines that rise through a large flame, as a hand would add. */
export function addStreaks(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  const { depth } = coat;
  // In a row, the coats cross each other enough.
  if (style.crowding && depth !== 1) return;
  const lanes = Math.min(MOST_STREAK_LANES, Math.floor(style.radius / STREAKS_PER / (1 + style.crowding * 0.6))) | 0;
  stroke.isBlunt = false;
  stroke.fullness = 0;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = 0; rank < brush.stream.pace.alive; rank++) {
      if (!brush.pick(LANES.streaks + lane * 3 + depth, rank)) continue;
      const { age, serial, traits } = particle;
      const swell = wave(age / 2);
      // Each keeps to the part of its coat that the next leaves bare.
      const from = depth === 2 ? 0.1 : 0.68;
      const out = ((serial + lane) & 1 ? 1 : -1) * stem.coatRadius * (from + (0.85 - from) * trait(traits, 0));
      stroke.radius = (0.9 + stem.radius * 0.025) * Math.sqrt(swell);
      stroke.rise = stem.coatHeight * 0.62 * age * (0.7 + 0.3 * age);
      stroke.side = out * (1 - 0.5 * age * age);
      stroke.length = stem.coatHeight * (0.12 + 0.1 * trait(traits, 1)) * swell;
      stroke.foot = stroke.length * 0.6;
      stroke.lean = -out * 0.25 * age;
      brush.shade(coat);
    }
  }
}

// What is taken out of a shell once it is painted.

import { trait, wave } from '../particles/chance.ts';
import { type FlameBrush, strokeWith } from './brush.ts';
import type { Stem } from './stem.ts';

/** A shell with a smaller radius than this has no room for bites. */
const LEAST_BITTEN = 7.5;
/** A flame gets a lane of streaks for each so many pixels of its radius. */
const STREAKS_PER = 15;
const MOST_STREAK_LANES = 4;
const LANES = { bites: 16, streaks: 20 } as const;

const bite = strokeWith({ fullness: 0.5 });
const streak = strokeWith({ rim: 1, tipRim: 1 });

/** Round hollows that climb a lone flame's flanks, and pinch off its top. */
export function addBites(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  if (style.crowding || style.radius * style.form.radii[shell.depth] < LEAST_BITTEN) return;
  for (let rank = 0; rank < stem.stream.pace.alive; rank++) {
    if (!stem.pick(LANES.bites + shell.depth, rank)) continue;
    const { age, serial, traits } = particle;
    if (trait(traits, 0) > (style.turbulence - 0.5) * 1.5) continue;
    const way = serial & 1 ? 1 : -1;
    bite.radius = stem.shellRadius * (0.22 + 0.14 * trait(traits, 1)) * Math.min(1, age * 3, (1 - age) * 3);
    bite.rise = stem.shellHeight * (0.1 + 0.64 * age * (0.7 + 0.3 * age));
    bite.side = way * stem.shellRadius * (1.25 - age);
    bite.length = bite.radius * 4;
    bite.foot = bite.radius * 1.4;
    bite.lean = way * bite.length * 0.4;
    bite.rim = 1 + stem.radius * (0.04 + 0.12 * age);
    bite.tipRim = bite.rim;
    brush.draw(stem, bite, shell.cut);
  }
}

/** Thin lines that rise through a large flame, as a hand would add. */
export function addStreaks(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  const { depth } = shell;
  // In a row, the shells cross each other enough.
  if (style.crowding && depth !== 1) return;
  const lanes = Math.min(MOST_STREAK_LANES, Math.floor(style.radius / STREAKS_PER / (1 + style.crowding * 0.6))) | 0;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = 0; rank < stem.stream.pace.alive; rank++) {
      if (!stem.pick(LANES.streaks + lane * 3 + depth, rank)) continue;
      const { age, serial, traits } = particle;
      const swell = wave(age / 2);
      // Each keeps to the part of its shell that the next shell does not cover.
      const from = depth === 2 ? 0.1 : 0.68;
      const out = ((serial + lane) & 1 ? 1 : -1) * stem.shellRadius * (from + (0.85 - from) * trait(traits, 0));
      streak.radius = (0.9 + stem.radius * 0.025) * Math.sqrt(swell);
      streak.rise = stem.shellHeight * 0.62 * age * (0.7 + 0.3 * age);
      streak.side = out * (1 - 0.5 * age * age);
      streak.length = stem.shellHeight * (0.12 + 0.1 * trait(traits, 1)) * swell;
      streak.foot = streak.length * 0.6;
      streak.lean = -out * 0.25 * age;
      brush.draw(stem, streak, shell.streak);
    }
  }
}

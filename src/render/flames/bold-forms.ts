// Bold flames: a few fat strokes, which each coat repeats inside the last.

import { trait, wave } from '../particles/chance.ts';
import { BALL } from './ball.ts';
import type { Brush } from './brush.ts';
import type { Coat } from './coats.ts';
import type { Form } from './form.ts';
import { PILLAR } from './pillar.ts';
import { FLAME } from './tongues.ts';

/** A flame with a smaller radius than this has tongues only in its outer coat. */
const INNER_TONGUES_FROM = 6;

/** A pillar is this many strokes, one above another. */
const TIERS = 5;

/** A pointed stroke on the stem, with the rim of its coat. */
function resetStroke({ stem, stroke }: Brush, { depth }: Coat): void {
  stroke.isBlunt = false;
  stroke.rim = depth ? 0.5 : 0.6 + stem.radius * 0.06;
  stroke.tipRim = depth ? 0.5 : 1 + stem.radius * 0.3;
  stroke.radius = depth
    ? Math.max(stem.coatRadius, 1.9 - depth * 0.4)
    : Math.max(stem.radius < 2 ? 1.55 : 2.05, Math.round(stem.radius) - 0.45);
  stroke.rise = 0;
  stroke.side = 0;
  stroke.lean = 0;
}

/** Once a flame is put out, its tongues rise on with no body. This picks any that is left. */
function pickTongue(brush: Brush): boolean {
  for (let rank = 0; rank < brush.stream.pace.alive; rank++) if (brush.pick(0, rank)) return true;
  return false;
}

const hasTongues = ({ style }: Brush, { depth }: Coat): boolean =>
  depth === 0 || (depth === 1 && style.radius >= INNER_TONGUES_FROM);

/** A round belly, with a tongue that climbs each flank in turn and leaves as a drop. */
export const BOLD_FLAME: Form = {
  ...FLAME,
  heights: [1, 0.62, 0.36],
  radii: [1, 0.66, 0.42],
  melting: 0.05,
  sway: 0.3,
  lean: 0,
  width: 0.6,
  widest: 1.25,
  paint(brush, coat) {
    const { stem, stroke, particle, style } = brush;
    const wild = Math.max(0, Math.min(1, style.turbulence * 2 - 1));
    const isLit = brush.pickAged(0, 1);
    if (!isLit && !pickTongue(brush)) return;
    resetStroke(brush, coat);
    // A wide one has a shallow foot. Each coat sits as low in the last as its rim allows.
    const foot = Math.min((stem.radius * 0.85) / (style.girth ?? 1), Math.max(1, stem.height * 0.16));
    const lowest = Math.floor(foot) + 0.6 - coat.depth * Math.max(0.9, foot * 0.2);
    const belly = Math.max(0, stem.radius * 0.7 - foot);
    stroke.foot = Math.min(lowest + belly, stroke.radius * 0.95);
    stroke.rise = stroke.foot - lowest;
    const { rise } = stroke;
    const flare = brush.stream.births.flare ?? 0;
    const share = 0.95 - 0.08 * wild + flare + 0.08 * wave(stem.wave * 2 - coat.depth * 0.2);
    stroke.length = (stem.coatHeight + (coat.depth ? 1 : 1 + wild)) * Math.min(1, share) - rise;
    stroke.fullness = 0.5 - 0.4 * wild;
    if (isLit) brush.paint(coat);
    if (!wild || !hasTongues(brush, coat)) return;
    stroke.fullness = 0.25;
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(0, rank)) continue;
      const { age, serial, traits } = particle;
      const way = serial & 1 ? 1 : -1;
      stroke.radius = stem.coatRadius * 0.42 * Math.sqrt((1 - age) * wild);
      stroke.rise = rise + (stem.coatHeight - rise) * age * (0.3 + 0.62 * age);
      const length = stem.coatHeight * 0.48 * (1 - age * 0.75) * Math.min(1, 0.5 + age * 3);
      stroke.length = Math.min(length, stem.coatHeight + 1 - stroke.rise);
      stroke.foot = Math.min(stroke.radius * 1.3, lowest + stroke.rise - 1);
      stroke.side = way * stem.coatRadius * (0.55 + 0.2 * wave(age * 0.7) * (0.7 + 0.3 * trait(traits, 0)));
      stroke.lean = way * stem.coatRadius * (0.4 - 0.55 * age);
      brush.paint(coat);
    }
  },
};

/** A round head, a tail that tapers from it, and licks that slide down its flanks. */
export const BOLD_BALL: Form = {
  ...BALL,
  alive: 3,
  heights: [1, 0.6, 0.3],
  radii: [1, 0.72, 0.5],
  melting: 0.05,
  paint(brush, coat) {
    const { stem, stroke, particle, style } = brush;
    const isLit = brush.pickAged(0, 1);
    if (!isLit && !pickTongue(brush)) return;
    resetStroke(brush, coat);
    stroke.foot = Math.min(stroke.radius, stem.coatRadius - 0.2) / (style.girth ?? 1);
    stroke.rise = -0.06 * coat.depth * stroke.foot;
    stroke.fullness = 0;
    stroke.length = (stem.coatHeight + 1) * (0.89 + 0.1 * wave(stem.wave * 2 - coat.depth * 0.2));
    if (isLit) brush.paint(coat);
    stroke.isBlunt = true;
    stroke.length = Math.min(stem.height, stroke.foot);
    if (isLit) brush.paint(coat);
    if (!hasTongues(brush, coat)) return;
    stroke.isBlunt = false;
    stroke.fullness = 0.25;
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(0, rank)) continue;
      const { age, serial } = particle;
      const way = serial & 1 ? 1 : -1;
      stroke.radius = stem.coatRadius * 0.38 * Math.sqrt(1 - age);
      stroke.rise = stem.coatHeight * age * 0.88;
      stroke.length = Math.min(stem.coatHeight * 0.5 * (1 - age * 0.75), stem.coatHeight + 1 - stroke.rise);
      stroke.foot = stroke.radius * (1 + age);
      stroke.side = way * stem.coatRadius * (0.56 + 0.14 * wave(age * 0.5));
      stroke.lean = way * stem.coatRadius * (0.25 - 0.35 * age) * Math.min(1, style.turbulence);
      brush.paint(coat);
    }
  },
};

/** A straight column with a pointed top, whose flanks are notched by tongues that climb them. */
export const BOLD_PILLAR: Form = {
  ...PILLAR,
  heights: [1, 0.82, 0.64],
  radii: [1, 0.66, 0.38],
  melting: 0.05,
  sway: 0.16,
  widest: 1,
  paint(brush, coat) {
    const { stem, stroke, particle, style } = brush;
    const isLit = brush.pickAged(0, 1);
    if (!isLit && !pickTongue(brush)) return;
    resetStroke(brush, coat);
    const foot = Math.max(1, (stem.radius * 0.5) / (style.girth ?? 1) + 0.6 - coat.depth);
    const radius = Math.max(1.1, stem.coatRadius * 0.78);
    stroke.fullness = 0.7;
    for (let tier = 0; isLit && tier < TIERS; tier++) {
      stroke.radius = tier ? radius : Math.max(radius, stem.coatRadius * 1.15);
      stroke.rise = (stem.coatHeight * 0.6 * tier) / (TIERS - 1);
      stroke.length = (stem.coatHeight + 2) * (tier ? 0.34 + 0.05 * wave(stem.wave * 2) : 0.2);
      stroke.foot = foot + stroke.rise * 0.6;
      brush.paint(coat);
    }
    if (!hasTongues(brush, coat)) return;
    stroke.fullness = 0.2;
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(0, rank)) continue;
      const { age, serial } = particle;
      const way = serial & 1 ? 1 : -1;
      stroke.radius = stem.coatRadius * 0.42 * Math.sqrt(Math.min(1, (1 - age) * 2));
      stroke.rise = stem.coatHeight * age * 0.88;
      stroke.length = Math.min(stem.coatHeight * 0.3, stem.coatHeight + 1 - stroke.rise);
      stroke.foot = Math.min(stroke.radius * 2, foot + stroke.rise);
      stroke.side = way * stem.coatRadius * (0.7 - 0.2 * age * age);
      stroke.lean = way * stem.coatRadius * 0.45 * (1 - age) * Math.min(1, style.turbulence);
      brush.paint(coat);
    }
  },
};

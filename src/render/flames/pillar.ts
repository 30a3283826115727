// A pillar of fire: a column as wide at the top as at the foot, with tongues that twist up round it.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import { addStreaks } from './carving.ts';
import type { Coat } from './coats.ts';
import type { Form } from './form.ts';

/** The column is this many strokes, one above another. */
const TIERS = 6;
/** A pillar with a smaller radius than this has fewer tongues. */
const BOLD_BELOW = 5;

function paintColumn(brush: Brush, coat: Coat): void {
  const { stem, stroke } = brush;
  if (!brush.pickAged(0, 1)) return;
  const { coatHeight, coatRadius } = stem;
  const flare = brush.stream.births.flare ?? 0;
  stroke.lean = 0;
  stroke.rim = 0.9 + stem.radius * 0.04;
  for (let tier = 0; tier < TIERS; tier++) {
    // Swellings climb it, and its core winds from side to side.
    const climb = stem.wave * 2 + tier * 0.24;
    const girth = 0.5 + coat.depth * (0.2 * stem.boldness + 0.04) + 0.14 * wave(climb);
    stroke.radius = coatRadius * (tier ? girth : 0.85);
    stroke.side = tier ? stem.play * 0.1 * coat.depth * wave(climb + 0.25) : 0;
    stroke.rise = (coatHeight * 0.5 * tier) / (TIERS - 1);
    stroke.length = coatHeight * (tier ? 0.14 + (0.22 * tier) / (TIERS - 1) + flare * 0.23 : 0.2);
    stroke.foot = tier ? stroke.rise * 0.6 : coatRadius * 0.6;
    stroke.tipRim = stroke.rim * (1 + tier * 0.3);
    brush.paint(coat);
  }
  if (coat.depth > 1) return;
  // Its skirt, where it splashes on the ground.
  for (let way = -1; way <= 1; way += 2) {
    const beat = wave(stem.wave * 2 + way * 0.2);
    stroke.radius = coatRadius * (0.36 + 0.14 * stem.boldness);
    stroke.rise = coatRadius * 0.05;
    stroke.side = way * stem.radius * (0.8 - 0.15 * coat.depth);
    stroke.length = Math.min(coatHeight * 0.4, coatRadius * (1.15 + 0.45 * beat));
    stroke.foot = stroke.radius * 1.1;
    stroke.lean = way * coatRadius * (0.4 + Math.min(1, brush.style.turbulence) * 0.15 * (1 + beat));
    stroke.tipRim = stroke.rim;
    brush.paint(coat);
  }
}

function paintTongues(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  const lanes = style.radius < BOLD_BELOW && coat.depth ? 1 : 2;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(coat.depth * 2 + lane, rank)) continue;
      const { age, serial, traits } = particle;
      const { coatHeight, coatRadius } = stem;
      const way = (lanes > 1 ? lane : serial) & 1 ? 1 : -1;
      // The outer ones keep to their flank, and the inner ones wind from side to side.
      const turn = coat.depth ? age * 1.1 + trait(traits, 1) * 0.3 : 0.16 + age * (0.12 + 0.24 * trait(traits, 1));
      const waning = Math.sqrt(Math.min(1, (1 - age) * 3, 0.2 + age * 5));
      stroke.radius = coatRadius * (0.34 + 0.14 * trait(traits, 0)) * waning;
      stroke.rise = coatHeight * age * (serial % 2 ? 0.86 : 0.96);
      stroke.length = Math.min(stroke.radius * 2.4 + coatHeight * 0.08, coatHeight + 0.4 - stroke.rise);
      stroke.foot = Math.min(stroke.radius * 2.2, stroke.rise + coatRadius * 0.3);
      stroke.side = way * coatRadius * Math.min(0.58, 0.15 + age * 1.2) * wave(turn);
      stroke.lean = ((way * stem.play * coatRadius) / stem.radius) * 0.55 * wave(turn + 0.04 + age * age * 0.15);
      stroke.rim = 0.9 + stem.radius * (0.04 + 0.2 * age * age * age);
      stroke.tipRim = stroke.rim * 1.5;
      brush.paint(coat);
    }
  }
}

export const PILLAR: Form = {
  alive: 4,
  life: 0.8,
  heights: [1, 0.88, 0.76],
  radii: [1, 0.7, 0.46],
  melting: 0.16,
  sway: 0.34,
  lean: 0,
  parting: 0.22,
  flank: 1.3,
  foot: 0.6,
  width: 0.34,
  widest: 0.6,
  paint(brush, coat) {
    brush.stroke.isBlunt = false;
    brush.stroke.fullness = 0;
    paintColumn(brush, coat);
    paintTongues(brush, coat);
  },
  carve: addStreaks,
};

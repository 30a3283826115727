// A ball of fire: a round head, and a tail of lumps that cool and break off.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import type { Coat } from './coats.ts';
import type { Form } from './form.ts';

/** Lumps run down the middle and both flanks. A head with a smaller radius than this has one lane, and no seams. */
const FLANKS = [0, -1, 1];
const BOLD_BELOW = 6;
const SEAM_LANE = 9;

function paint(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  const { depth } = coat;
  stroke.isBlunt = true;
  stroke.lean = 0;
  if (brush.pickAged(0, 1)) {
    stroke.radius = depth ? stem.coatRadius - 0.8 : Math.round(stem.radius) - 0.4;
    stroke.foot = stroke.radius;
    stroke.length = Math.min(stem.height, stroke.radius * (1.2 + 0.1 * wave(stem.wave + depth * 0.3)));
    stroke.rise = 0;
    stroke.side = 0;
    stroke.rim = 1 + stem.radius * 0.02;
    stroke.tipRim = stroke.rim * 1.5;
    brush.paint(coat);
  }
  const lanes = style.radius < BOLD_BELOW ? 1 : FLANKS.length;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(depth * FLANKS.length + lane, rank)) continue;
      const { age, serial, traits } = particle;
      const size = lane ? 0.62 + 0.3 * trait(traits, 0) : serial % 2 ? 0.8 : 1;
      const girth = stem.coatRadius;
      const reach = stem.coatHeight * size;
      const left = 1 - age;
      stroke.radius =
        girth *
        (lane ? 0.42 + 0.14 * trait(traits, 1) : 0.8) *
        (lane ? Math.sqrt(left) : left * 0.6 + 0.4 * Math.sqrt(left));
      stroke.rise = reach * age;
      stroke.length = Math.min(stroke.radius * 1.25, stem.height - stroke.rise);
      stroke.foot = stroke.radius * (1 + age * 0.3);
      const stray = (trait(traits, 2) - 0.5) * stem.play * age * (lanes > 1 ? 0.7 : 1.6);
      stroke.side = FLANKS[lane] * girth * (0.48 + 0.16 * wave(age * 0.7)) + stray;
      stroke.rim = 1 + stem.radius * (0.02 + (depth ? 0.15 : 0.42) * age * age * age);
      stroke.tipRim = stroke.rim * (1 + age * 1.5);
      brush.paint(coat);
    }
  }
}

/** Arcs that roll back through the core, where one billow lies over the next. */
function carve(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  if (coat.depth < 2 || style.radius < BOLD_BELOW) return;
  const lanes = Math.min(4, Math.floor(style.radius / 9) + 1) | 0;
  stroke.isBlunt = true;
  stroke.lean = 0;
  for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
    for (let lane = 0; lane < lanes; lane++) {
      if (!brush.pick(SEAM_LANE + lane, rank)) continue;
      const { age, serial, traits } = particle;
      const radius = stem.radius * (0.3 + 0.12 * trait(traits, 0)) * (1 - age * 0.6);
      const thickness = (1 + stem.radius * 0.05) * Math.min(1, age * 6);
      const way = (serial + lane) & 1 ? 1 : -1;
      stroke.radius = radius;
      stroke.length = radius;
      stroke.foot = radius;
      stroke.rise = stem.radius * (1.9 * age - 0.25);
      stroke.side = way * stem.radius * (0.08 + 0.26 * trait(traits, 1));
      brush.shade(coat);
      stroke.rise -= thickness;
      stroke.side -= way * thickness * 0.5;
      brush.light(coat);
    }
  }
}

export const BALL: Form = {
  alive: 4,
  life: 1,
  heights: [1, 0.64, 0.42],
  radii: [1, 0.8, 0.62],
  sway: 0.1,
  lean: 0,
  parting: 0.15,
  foot: 1,
  width: 0.62,
  widest: 1.6,
  paint,
  carve,
};

// A pillar of fire: a column as wide at the top as at the foot, with licks that twist up its flanks.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import { addStreaks } from './carving.ts';
import type { Coat } from './coats.ts';
import type { Form } from './form.ts';

/** The column is this many strokes, one above another. */
const TIERS = 6;

function paint(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle } = brush;
  const { depth } = coat;
  stroke.isBlunt = false;
  stroke.fullness = 0;
  if (brush.pickAged(0, 1)) {
    const height = stem.coatHeight;
    const girth = stem.coatRadius;
    stroke.side = 0;
    stroke.lean = 0;
    stroke.rim = 1 + stem.radius * 0.03;
    for (let tier = 0; tier < TIERS; tier++) {
      stroke.radius = girth * (tier ? 0.64 : 1);
      stroke.rise = (height * 0.56 * tier) / (TIERS - 1);
      stroke.length = height * (tier ? 0.34 + (brush.stream.births.flare ?? 0) / 6 : 0.25);
      stroke.foot = tier ? stroke.rise * 0.5 : girth * 0.35;
      stroke.tipRim = stroke.rim * (1 + tier * 0.3);
      brush.paint(coat);
    }
  }
  for (let lane = 0; lane < 2; lane++) {
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(depth * 2 + lane + 32, rank)) continue;
      const { age, serial, traits } = particle;
      const height = stem.coatHeight;
      const girth = stem.coatRadius;
      const way = lane ? 1 : -1;
      const waning = Math.sqrt(Math.min(1, (1 - age) * 3, 0.3 + age * 6));
      stroke.radius = girth * (0.34 + 0.16 * trait(traits, 0)) * waning;
      stroke.rise = height * age * (serial % 2 ? 0.84 : 0.96);
      stroke.length = Math.min(stroke.radius * 3 + height * 0.08, height + 0.4 - stroke.rise);
      stroke.foot = Math.min(stroke.radius * 2.4, stroke.rise + girth * 0.3);
      stroke.side = way * girth * (0.5 + 0.12 * wave(age + trait(traits, 1)) - 0.3 * age * age * trait(traits, 2));
      stroke.lean = way * ((stem.play * girth) / stem.radius) * (0.5 - 0.6 * age * age);
      stroke.rim = 1 + stem.radius * (0.03 + 0.25 * age * age * age);
      stroke.tipRim = stroke.rim * 1.6;
      brush.paint(coat);
    }
  }
}

export const PILLAR: Form = {
  alive: 4,
  life: 0.8,
  heights: [1, 0.86, 0.74],
  radii: [1, 0.68, 0.44],
  sway: 0.14,
  lean: 0,
  parting: 0.25,
  foot: 0.4,
  width: 0.34,
  widest: 0.6,
  paint,
  carve: addStreaks,
};

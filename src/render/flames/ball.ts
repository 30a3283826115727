// A ball of fire: a round head, and a tail of lumps that cool and break off.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import type { Coat } from './coats.ts';
import type { Form } from './form.ts';

/** Where each lane of lumps runs, in the coat's radii. A ball has more of them the larger it is. */
const LANES = [0, -0.5, 0.5, -0.3, 0.3, -0.68, 0.68];
const lanesFor = (radius: number): number => (radius < 6.5 ? 1 : radius < 16 ? 3 : radius < 34 ? 5 : 7);
/** A head with a smaller radius than this has no seams, and one gets a lane of them for each so many pixels. */
const SEAMS_FROM = 8;
const SEAMS_PER = 22;
const SEAM_LANE = 30;

function paintHead(brush: Brush, coat: Coat): void {
  const { stem, stroke } = brush;
  if (!brush.pickAged(0, 1)) return;
  // It squashes and stretches, and the inner coats roll about in it, each in its own time.
  const stir = Math.min(1, brush.style.turbulence);
  const beat = stem.wave * 2 - coat.depth * 0.17;
  const full = coat.depth ? stem.coatRadius - Math.min(0.7, stem.radius * 0.08) : Math.round(stem.radius) - 0.4;
  const squash = stir * (0.06 + 0.025 * coat.depth);
  stroke.radius = full * (1 - squash * (1 + wave(beat)));
  stroke.foot = full * (1 - squash * (1 - wave(beat)));
  stroke.length = Math.min(stem.height, stroke.radius * (1.08 + 0.08 * wave(stem.wave + coat.depth * 0.3)));
  stroke.rise = -stem.radius * 0.03 * coat.depth;
  stroke.side = stem.radius * 0.05 * stir * coat.depth * wave(stem.wave + coat.depth * 0.1);
  // The darkest band is left to the tail.
  stroke.rim = coat.depth ? Math.min(0.8, stem.radius * 0.15) + stem.radius * 0.03 : 0.05;
  stroke.tipRim = 1 + stem.radius * 0.04;
  brush.paint(coat);
}

function paintLumps(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  const lanes = lanesFor(style.radius * Math.min(1, style.turbulence * 1.5));
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(coat.depth * LANES.length + lane, rank)) continue;
      const { age, serial, traits } = particle;
      const left = 1 - age;
      const far = lane ? 0.5 + 0.4 * trait(traits, 0) : serial % 2 ? 0.82 : 1;
      const girth = lane === 0 ? 0.4 + 0.36 * left : (lane < 3 ? 0.26 : 0.14) + 0.16 * trait(traits, 1);
      stroke.radius = stem.coatRadius * girth * Math.sqrt(left) * (lanes > 1 ? 1 : 1.1);
      stroke.rise = stem.coatHeight * far * age * (1.15 - 0.17 * age);
      // Those on the flanks are drawn out into licks.
      stroke.isBlunt = lane === 0 && lanes > 1;
      stroke.length = Math.min(stroke.radius * (stroke.isBlunt ? 1.15 : 2 + age * 2.2), stem.height - stroke.rise);
      stroke.lean = stroke.isBlunt ? 0 : LANES[lane] * stroke.length * (1.1 - 1.2 * age);
      stroke.foot = stroke.radius * (1 + age * 0.5);
      const stray = (trait(traits, 2) - 0.5) * stem.play * age * (lanes > 1 ? 0.6 : 1.6);
      stroke.side = LANES[lane] * stem.coatRadius * (1 + 0.3 * wave(age * 0.9) - 0.3 * age) + stray;
      stroke.rim =
        (0.9 + stem.radius * 0.03) * Math.min(1, coat.depth + 0.1 + age * 3) +
        stem.radius * (coat.depth ? 0.1 : 0.22) * age * age * age;
      stroke.tipRim = stroke.rim * (1 + age * 1.5);
      brush.paint(coat);
    }
  }
}

/** Arcs that roll back through the core, where one billow lies over the next. */
function addSeams(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  if (coat.depth < 2 || style.radius * Math.min(1, style.turbulence * 1.5) < SEAMS_FROM) return;
  stroke.isBlunt = true;
  stroke.lean = 0;
  const lanes = Math.min(3, Math.floor(style.radius / SEAMS_PER) + 1) | 0;
  for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
    for (let lane = 0; lane < lanes; lane++) {
      if (!brush.pick(SEAM_LANE + lane, rank) || particle.serial % 3 === 1) continue;
      const { age, serial, traits } = particle;
      const thickness = (1.3 + stem.radius * 0.09) * Math.min(1, age * 5);
      const way = (serial + lane) & 1 ? 1 : -1;
      stroke.radius = stem.radius * (0.4 + 0.14 * trait(traits, 0)) * (1 - age * 0.6) * (lane ? 0.7 : 1);
      stroke.length = stroke.radius;
      stroke.foot = stroke.radius;
      stroke.rise = stem.radius * (1.4 * age - 0.08);
      stroke.side = way * stem.radius * (0.1 + (lane ? 0.3 : 0.16) * trait(traits, 1));
      brush.shade(coat, true);
      stroke.rise -= thickness;
      stroke.side -= way * thickness * 0.3;
      stroke.radius += thickness * 0.3;
      brush.light(coat);
    }
  }
}

export const BALL: Form = {
  alive: 4,
  life: 1,
  heights: [1, 0.68, 0.44],
  radii: [1, 0.8, 0.62],
  melting: 0.14,
  sway: 0.1,
  lean: 0,
  parting: 0.2,
  flank: 1.1,
  foot: 1,
  width: 0.62,
  widest: Number.POSITIVE_INFINITY,
  paint(brush, coat) {
    brush.stroke.isBlunt = true;
    brush.stroke.lean = 0;
    brush.stroke.fullness = 0.3;
    paintHead(brush, coat);
    paintLumps(brush, coat);
  },
  carve: addSeams,
};

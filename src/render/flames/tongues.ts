// A plain flame: a body that sends up tongues, which part, stretch and break off.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import { addBites, addStreaks } from './carving.ts';
import type { Coat } from './coats.ts';
import type { Form } from './form.ts';

/** For each coat, in the flame's radii: how wide its rim is at the foot, and how much wider at the top. */
const RIMS = [0.04, 0, 0.05];
const TOP_RIMS = [0.42, 0, 0.2];
/** And how far its bed ends short of the spot's ends. */
const BED_INSETS = [0, 0.8, 1.25];
/** A lone flame gets a lane of small licks for each so many pixels of its radius. */
const LICKS_PER = 17;
const MOST_LICK_LANES = 4;
const LICK_LANE = 40;

/** Gives the stroke the rim of its height: thin at the foot, and so wide at the top that tips are all rim. */
function fitRim({ stem, stroke }: Brush, { depth }: Coat): void {
  const low = Math.max(0, stroke.rise) / stem.coatHeight;
  const high = low + stroke.length / stem.coatHeight;
  const widening = TOP_RIMS[depth] * (1 - 0.75 * stem.boldness);
  // A small flame has no room for a rim round its foot.
  stroke.rim =
    0.9 - 0.75 * stem.boldness * Math.max(0, 1 - low * 2) + stem.radius * (RIMS[depth] + widening * low * low);
  stroke.tipRim = 0.9 + stem.radius * (RIMS[depth] + widening * high * high * 0.7);
}

function paintBody(brush: Brush, coat: Coat): void {
  const { stem, stroke, style } = brush;
  if (!brush.pickAged(0, 1)) return;
  const calm = Math.max(0, 1 - style.turbulence);
  // The inner coats are pushed about, each in its own time.
  const stir = coat.depth ? Math.min(1, style.turbulence) * (1 - stem.boldness / 2) : 0;
  const beat = stem.wave + 0.3 + coat.depth * 0.3;
  // Ending between two pixels keeps a single one from poking out of the round foot.
  stroke.radius = coat.depth ? stem.coatRadius * (1 - 0.1 * stir * (1 + wave(beat))) : Math.round(stem.radius) - 0.4;
  stroke.foot = coat.depth ? stroke.radius * 0.85 : Math.floor(stroke.radius * 0.8) + 0.6;
  stroke.rise = (stem.coatRadius - stem.radius) * 0.25;
  const usual = 0.52 + 0.16 * trait(stem.traits, 0) + 0.1 * stem.boldness - 0.08 * stir;
  const share = (usual + (1.05 - usual) * calm) * (1 + 0.13 * wave(beat));
  stroke.length = (stem.coatHeight + 0.5) * Math.min(1, share + (brush.stream.births.flare ?? 0));
  stroke.side = stem.coatRadius * 0.1 * stir * wave(beat + 0.2);
  stroke.lean = 0;
  stroke.fullness = calm * 0.7 + stem.boldness * 0.15;
  fitRim(brush, coat);
  brush.paint(coat);
}

/** A low dome under a row of roots, which makes one fire of them. */
function paintBed(brush: Brush, coat: Coat): void {
  const { stem, stroke, style } = brush;
  if (!brush.pickAged(0, 1)) return;
  stroke.radius = (style.bed * stem.radius) / style.radius - stem.radius * BED_INSETS[coat.depth];
  stroke.foot = Math.min(stroke.radius, stem.coatRadius * (coat.depth ? 0.66 : 0.8));
  stroke.length = stem.coatRadius * 0.9;
  stroke.rise = (stem.coatRadius - stem.radius) * 0.25;
  stroke.side = 0;
  stroke.lean = 0;
  stroke.rim = ((0.7 + stem.radius * RIMS[coat.depth]) * stroke.radius) / Math.max(0.5, stroke.foot);
  stroke.tipRim = stroke.rim;
  stroke.isBlunt = true;
  brush.paint(coat);
  stroke.isBlunt = false;
}

function paintTongues(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  const calm = Math.max(0, 1 - style.turbulence);
  stroke.fullness = 0;
  // Oldest first, so that the order of melting together never jumps.
  for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
    // With no body to hold them, the inner coats ride in the outer one's tongues.
    if (!brush.pick(style.isLoose ? 0 : coat.depth, rank)) continue;
    const { age, serial, traits } = particle;
    const { coatRadius, boldness } = stem;
    const height = style.isLoose ? stem.height : stem.coatHeight;
    const isTall = serial % 3 === 0;
    const size = isTall ? 1 : 0.72 + 0.2 * trait(traits, 0);
    const left = Math.max(0, 1 - age * (style.isLoose ? 1 + coat.depth * 0.35 : 1));
    const waning = Math.sqrt(left * Math.sqrt(Math.sqrt(left)));
    const swelling = style.isLoose ? Math.min(1.3, 0.2 + age * 5) : Math.min(1, 0.62 + age * 2);
    stroke.radius =
      coatRadius *
      (0.48 + 0.2 * stem.plumpness + 0.25 * size) *
      (1 - 0.4 * calm) *
      (1 - 0.2 * boldness) *
      swelling *
      waning;
    stroke.rise = height * size * age * (0.72 + 0.24 * age);
    stroke.length = Math.min(stroke.radius * (2.7 + age * 1.4), height + 0.9 - stroke.rise);
    // A piece that has broken off draws a tail behind it.
    stroke.foot = stroke.radius * (0.8 + age * age * 1.6 * (1 - boldness) + (style.isLoose ? age : 0));
    const way = (serial + (stem.traits & 1)) & 1 ? 1 : -1;
    const out = isTall ? 0.3 : 0.4 + 0.42 * trait(stem.traits, 1);
    const parting = way * out * stem.play * (style.isLoose ? 1 : (coatRadius / stem.radius) * (1 + coat.depth * 0.15));
    stroke.side = parting * wave(Math.min(0.35, age * 0.7));
    stroke.lean = (parting * 0.9 * (1 - 1.5 * age) * stroke.length) / height;
    stroke.curl = way * stroke.radius * age * 0.6 * Math.min(1, style.turbulence) * (1 - boldness);
    fitRim(brush, coat);
    brush.paint(coat);
  }
  stroke.curl = 0;
}

/** Small tongues that peel off a large flame's flanks, and fly on as flecks. */
function paintLicks(brush: Brush, coat: Coat): void {
  const { stem, stroke, particle, style } = brush;
  const lanes =
    Math.min(MOST_LICK_LANES, Math.floor((style.radius * Math.min(1, style.turbulence * 2 - 1)) / LICKS_PER)) | 0;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = brush.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!brush.pick(LICK_LANE + lane * 3 + coat.depth, rank)) continue;
      const { age, serial, traits } = particle;
      const way = (serial + lane) & 1 ? 1 : -1;
      stroke.radius = stem.coatRadius * (0.17 + 0.12 * trait(traits, 0)) * Math.min(age * 5, Math.sqrt(1 - age) * 1.1);
      stroke.rise = stem.coatHeight * (0.6 + 0.25 * trait(traits, 1)) * age;
      stroke.side = way * stem.coatRadius * (0.72 + 0.25 * wave(age * 0.55) * trait(traits, 2) - 0.25 * age * age);
      stroke.length = stroke.radius * 4.5;
      stroke.foot = stroke.radius * 2.4;
      stroke.lean = way * stroke.radius * (1.2 - 2.6 * age);
      stroke.curl = -way * stroke.radius * 0.8;
      fitRim(brush, coat);
      brush.paint(coat);
    }
  }
  stroke.curl = 0;
}

export const FLAME: Form = {
  alive: 3,
  life: 1,
  heights: [1, 0.7, 0.47],
  radii: [1, 0.68, 0.44],
  melting: 0.28,
  sway: 0.34,
  lean: 0.4,
  parting: 0.34,
  flank: 1,
  foot: 0.85,
  width: 0.42,
  widest: 0.75,
  paint(brush, coat) {
    brush.stroke.isBlunt = false;
    const { bed, isLoose, crowding } = brush.style;
    // A wide fire has one core.
    if (bed && !brush.isMiddle && coat.depth === 2 && brush.style.radius < LICKS_PER) return;
    if (!isLoose && (!bed || brush.isMiddle || coat.depth === 0)) paintBody(brush, coat);
    if (bed && brush.isMiddle) paintBed(brush, coat);
    paintTongues(brush, coat);
    if ((bed || !crowding) && !brush.style.isBold) paintLicks(brush, coat);
  },
  carve(brush, coat) {
    addBites(brush, coat);
    addStreaks(brush, coat);
  },
};

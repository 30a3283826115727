// A plain flame: a body that sends up tongues, which part, stretch and break off.

import { trait, wave } from '../particles/chance.ts';
import { type FlameBrush, type Stroke, strokeWith } from './brush.ts';
import { addBites, addStreaks } from './carving.ts';
import type { Form } from './form.ts';
import type { Stem } from './stem.ts';

/** For each shell, in the flame's radii: how wide its rim is at the foot, and how much wider at the top. */
const RIMS = [0.04, 0, 0.05];
const TOP_RIMS = [0.42, 0, 0.2];
/** For each shell, how far its bed stops short of the spot's ends. */
const BED_INSETS = [0, 0.8, 1.25];
/** A lone flame gets a lane of small licks for each so many pixels of its radius. */
const LICKS_PER = 17;
const MOST_LICK_LANES = 4;
const LICK_LANE = 40;

const body = strokeWith();
const dome = strokeWith({ isBlunt: true });
const tongue = strokeWith();

/** Gives the stroke the rim of its height: thin at the foot, and so wide at the top that tips are all rim. */
function fitRim(stem: Stem, stroke: Stroke): void {
  const { depth } = stem.shell;
  const low = Math.max(0, stroke.rise) / stem.shellHeight;
  const high = low + stroke.length / stem.shellHeight;
  const widening = TOP_RIMS[depth] * (1 - 0.75 * stem.boldness);
  // A small flame has no room for a rim round its foot.
  stroke.rim =
    0.9 - 0.75 * stem.boldness * Math.max(0, 1 - low * 2) + stem.radius * (RIMS[depth] + widening * low * low);
  stroke.tipRim = 0.9 + stem.radius * (RIMS[depth] + widening * high * high * 0.7);
}

function paintBody(brush: FlameBrush, stem: Stem): void {
  const { style, shell } = stem;
  if (!stem.pickAged(0, 1)) return;
  const calm = Math.max(0, 1 - style.turbulence);
  // The inner shells are pushed about, out of step with each other.
  const stir = shell.depth ? Math.min(1, style.turbulence) * (1 - stem.boldness / 2) : 0;
  const pulse = stem.wave + 0.3 + shell.depth * 0.3;
  // Ending between two pixels keeps a single one from poking out of the round foot.
  body.radius = shell.depth ? stem.shellRadius * (1 - 0.1 * stir * (1 + wave(pulse))) : Math.round(stem.radius) - 0.4;
  body.foot = shell.depth ? body.radius * 0.85 : Math.floor(body.radius * 0.8) + 0.6;
  body.rise = (stem.shellRadius - stem.radius) * 0.25;
  const usual = 0.52 + 0.16 * trait(stem.traits, 0) + 0.1 * stem.boldness - 0.08 * stir;
  const share = (usual + (1.05 - usual) * calm) * (1 + 0.13 * wave(pulse));
  body.length = (stem.shellHeight + 0.5) * Math.min(1, share + (stem.stream.births.flare ?? 0));
  body.side = stem.shellRadius * 0.1 * stir * wave(pulse + 0.2);
  body.fullness = calm * 0.7 + stem.boldness * 0.15;
  fitRim(stem, body);
  brush.draw(stem, body);
}

/** A low dome under a row of roots, which makes one fire of them. */
function paintBed(brush: FlameBrush, stem: Stem): void {
  const { style, shell } = stem;
  if (!stem.pickAged(0, 1)) return;
  dome.radius = (style.bed * stem.radius) / style.radius - stem.radius * BED_INSETS[shell.depth];
  dome.foot = Math.min(dome.radius, stem.shellRadius * (shell.depth ? 0.66 : 0.8));
  dome.length = stem.shellRadius * 0.9;
  dome.rise = (stem.shellRadius - stem.radius) * 0.25;
  dome.rim = ((0.7 + stem.radius * RIMS[shell.depth]) * dome.radius) / Math.max(0.5, dome.foot);
  dome.tipRim = dome.rim;
  brush.draw(stem, dome);
}

function paintTongues(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  const calm = Math.max(0, 1 - style.turbulence);
  // Oldest first, so that the order of melting together never jumps.
  for (let rank = stem.stream.pace.alive - 1; rank >= 0; rank--) {
    // With no body to hold them, the inner shells ride in the outer one's tongues.
    if (!stem.pick(style.isLoose ? 0 : shell.depth, rank)) continue;
    const { age, serial, traits } = particle;
    const { shellRadius, boldness } = stem;
    const height = style.isLoose ? stem.height : stem.shellHeight;
    const isTall = serial % 3 === 0;
    const size = isTall ? 1 : 0.72 + 0.2 * trait(traits, 0);
    const left = Math.max(0, 1 - age * (style.isLoose ? 1 + shell.depth * 0.35 : 1));
    const waning = Math.sqrt(left * Math.sqrt(Math.sqrt(left)));
    const swelling = style.isLoose ? Math.min(1.3, 0.2 + age * 5) : Math.min(1, 0.62 + age * 2);
    tongue.radius =
      shellRadius *
      (0.48 + 0.2 * stem.plumpness + 0.25 * size) *
      (1 - 0.4 * calm) *
      (1 - 0.2 * boldness) *
      swelling *
      waning;
    tongue.rise = height * size * age * (0.72 + 0.24 * age);
    tongue.length = Math.min(tongue.radius * (2.7 + age * 1.4), height + 0.9 - tongue.rise);
    // A piece that has broken off draws a tail behind it.
    tongue.foot = tongue.radius * (0.8 + age * age * 1.6 * (1 - boldness) + (style.isLoose ? age : 0));
    const way = (serial + (stem.traits & 1)) & 1 ? 1 : -1;
    const out = isTall ? 0.3 : 0.4 + 0.42 * trait(stem.traits, 1);
    const parting =
      way * out * stem.play * (style.isLoose ? 1 : (shellRadius / stem.radius) * (1 + shell.depth * 0.15));
    tongue.side = parting * wave(Math.min(0.35, age * 0.7));
    tongue.lean = (parting * 0.9 * (1 - 1.5 * age) * tongue.length) / height;
    tongue.curl = way * tongue.radius * age * 0.6 * Math.min(1, style.turbulence) * (1 - boldness);
    fitRim(stem, tongue);
    brush.draw(stem, tongue);
  }
}

/** Small tongues that peel off a large flame's flanks, and fly on as flecks. */
function paintLicks(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  const lanes =
    Math.min(MOST_LICK_LANES, Math.floor((style.radius * Math.min(1, style.turbulence * 2 - 1)) / LICKS_PER)) | 0;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = stem.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!stem.pick(LICK_LANE + lane * 3 + shell.depth, rank)) continue;
      const { age, serial, traits } = particle;
      const way = (serial + lane) & 1 ? 1 : -1;
      tongue.radius = stem.shellRadius * (0.17 + 0.12 * trait(traits, 0)) * Math.min(age * 5, Math.sqrt(1 - age) * 1.1);
      tongue.rise = stem.shellHeight * (0.6 + 0.25 * trait(traits, 1)) * age;
      tongue.side = way * stem.shellRadius * (0.72 + 0.25 * wave(age * 0.55) * trait(traits, 2) - 0.25 * age * age);
      tongue.length = tongue.radius * 4.5;
      tongue.foot = tongue.radius * 2.4;
      tongue.lean = way * tongue.radius * (1.2 - 2.6 * age);
      tongue.curl = -way * tongue.radius * 0.8;
      fitRim(stem, tongue);
      brush.draw(stem, tongue);
    }
  }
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
  paint(brush, stem) {
    const { bed, isLoose, crowding, radius, isBold } = stem.style;
    const { depth } = stem.shell;
    // A wide fire has one core.
    if (bed && !stem.isMiddle && depth === 2 && radius < LICKS_PER) return;
    if (!isLoose && (!bed || stem.isMiddle || depth === 0)) paintBody(brush, stem);
    if (bed && stem.isMiddle) paintBed(brush, stem);
    paintTongues(brush, stem);
    if ((bed || !crowding) && !isBold) paintLicks(brush, stem);
  },
  carve(brush, stem) {
    addBites(brush, stem);
    addStreaks(brush, stem);
  },
};

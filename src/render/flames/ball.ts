// A ball of fire: a round head, and a tail of lumps that cool and break off.

import { trait, wave } from '../particles/chance.ts';
import { type FlameBrush, strokeWith } from './brush.ts';
import type { Form } from './form.ts';
import type { Stem } from './stem.ts';

/** Where each lane of lumps runs, in the shell's radii. A ball has more of them the larger it is. */
const LANES = [0, -0.5, 0.5, -0.3, 0.3, -0.68, 0.68];
const lanesFor = (radius: number): number => (radius < 6.5 ? 1 : radius < 16 ? 3 : radius < 34 ? 5 : 7);
/** A head has seams from this radius, and another lane of them for each `SEAMS_PER` pixels of it. */
const SEAMS_FROM = 8;
const SEAMS_PER = 22;
const SEAM_LANE = 30;

const head = strokeWith({ isBlunt: true });
const lump = strokeWith({ fullness: 0.3 });
const seam = strokeWith({ isBlunt: true, rim: 1, tipRim: 1 });

function paintHead(brush: FlameBrush, stem: Stem): void {
  const { shell } = stem;
  if (!stem.pickAged(0, 1)) return;
  // It squashes and stretches, and the inner shells roll about in it, out of step with each other.
  const stir = Math.min(1, stem.style.turbulence);
  const pulse = stem.wave * 2 - shell.depth * 0.17;
  const full = shell.depth ? stem.shellRadius - Math.min(0.7, stem.radius * 0.08) : Math.round(stem.radius) - 0.4;
  const squash = stir * (0.06 + 0.025 * shell.depth);
  head.radius = full * (1 - squash * (1 + wave(pulse)));
  head.foot = full * (1 - squash * (1 - wave(pulse)));
  head.length = Math.min(stem.height, head.radius * (1.08 + 0.08 * wave(stem.wave + shell.depth * 0.3)));
  head.rise = -stem.radius * 0.03 * shell.depth;
  head.side = stem.radius * 0.05 * stir * shell.depth * wave(stem.wave + shell.depth * 0.1);
  // The darkest band is left to the tail.
  head.rim = shell.depth ? Math.min(0.8, stem.radius * 0.15) + stem.radius * 0.03 : 0.05;
  head.tipRim = 1 + stem.radius * 0.04;
  brush.draw(stem, head);
}

function paintLumps(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  const lanes = lanesFor(style.radius * Math.min(1, style.turbulence * 1.5));
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = stem.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!stem.pick(shell.depth * LANES.length + lane, rank)) continue;
      const { age, serial, traits } = particle;
      const left = 1 - age;
      const far = lane ? 0.5 + 0.4 * trait(traits, 0) : serial % 2 ? 0.82 : 1;
      const girth = lane === 0 ? 0.4 + 0.36 * left : (lane < 3 ? 0.26 : 0.14) + 0.16 * trait(traits, 1);
      lump.radius = stem.shellRadius * girth * Math.sqrt(left) * (lanes > 1 ? 1 : 1.1);
      lump.rise = stem.shellHeight * far * age * (1.15 - 0.17 * age);
      // Those on the flanks are drawn out into licks.
      lump.isBlunt = lane === 0 && lanes > 1;
      lump.length = Math.min(lump.radius * (lump.isBlunt ? 1.15 : 2 + age * 2.2), stem.height - lump.rise);
      lump.lean = lump.isBlunt ? 0 : LANES[lane] * lump.length * (1.1 - 1.2 * age);
      lump.foot = lump.radius * (1 + age * 0.5);
      const stray = (trait(traits, 2) - 0.5) * stem.play * age * (lanes > 1 ? 0.6 : 1.6);
      lump.side = LANES[lane] * stem.shellRadius * (1 + 0.3 * wave(age * 0.9) - 0.3 * age) + stray;
      lump.rim =
        (0.9 + stem.radius * 0.03) * Math.min(1, shell.depth + 0.1 + age * 3) +
        stem.radius * (shell.depth ? 0.1 : 0.22) * age * age * age;
      lump.tipRim = lump.rim * (1 + age * 1.5);
      brush.draw(stem, lump);
    }
  }
}

/** Arcs that roll back through the core, where one billow lies over the next. */
function addSeams(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  if (shell.depth < 2 || style.radius * Math.min(1, style.turbulence * 1.5) < SEAMS_FROM) return;
  const lanes = Math.min(3, Math.floor(style.radius / SEAMS_PER) + 1) | 0;
  for (let rank = stem.stream.pace.alive - 1; rank >= 0; rank--) {
    for (let lane = 0; lane < lanes; lane++) {
      if (!stem.pick(SEAM_LANE + lane, rank) || particle.serial % 3 === 1) continue;
      const { age, serial, traits } = particle;
      const thickness = (1.3 + stem.radius * 0.09) * Math.min(1, age * 5);
      const way = (serial + lane) & 1 ? 1 : -1;
      seam.radius = stem.radius * (0.4 + 0.14 * trait(traits, 0)) * (1 - age * 0.6) * (lane ? 0.7 : 1);
      seam.length = seam.radius;
      seam.foot = seam.radius;
      seam.rise = stem.radius * (1.4 * age - 0.08);
      seam.side = way * stem.radius * (0.1 + (lane ? 0.3 : 0.16) * trait(traits, 1));
      brush.draw(stem, seam, shell.shade);
      seam.rise -= thickness;
      seam.side -= way * thickness * 0.3;
      seam.radius += thickness * 0.3;
      brush.draw(stem, seam, shell.unshade);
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
  paint(brush, stem) {
    paintHead(brush, stem);
    paintLumps(brush, stem);
  },
  carve: addSeams,
};

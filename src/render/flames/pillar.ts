// A pillar of fire: a column as wide at the top as at the foot, with tongues that twist up round it.

import { trait, wave } from '../particles/chance.ts';
import { type FlameBrush, strokeWith } from './brush.ts';
import { addStreaks } from './carving.ts';
import type { Form } from './form.ts';
import type { Stem } from './stem.ts';

/** The column is this many strokes, one above another. */
const TIERS = 6;
/** A pillar with a smaller radius than this has fewer tongues. */
const BOLD_BELOW = 5;

const column = strokeWith();
const skirt = strokeWith();
const tongue = strokeWith();

function paintColumn(brush: FlameBrush, stem: Stem): void {
  if (!stem.pickAged(0, 1)) return;
  const { shell, shellHeight, shellRadius } = stem;
  const flare = stem.stream.births.flare ?? 0;
  column.rim = 0.9 + stem.radius * 0.04;
  for (let tier = 0; tier < TIERS; tier++) {
    // Swellings climb it, and its core winds from side to side.
    const climb = stem.wave * 2 + tier * 0.24;
    const girth = 0.5 + shell.depth * (0.2 * stem.boldness + 0.04) + 0.14 * wave(climb);
    column.radius = shellRadius * (tier ? girth : 0.85);
    column.side = tier ? stem.play * 0.1 * shell.depth * wave(climb + 0.25) : 0;
    column.rise = (shellHeight * 0.5 * tier) / (TIERS - 1);
    column.length = shellHeight * (tier ? 0.14 + (0.22 * tier) / (TIERS - 1) + flare * 0.23 : 0.2);
    column.foot = tier ? column.rise * 0.6 : shellRadius * 0.6;
    column.tipRim = column.rim * (1 + tier * 0.3);
    brush.draw(stem, column);
  }
  if (shell.depth > 1) return;
  // Its skirt, where it splashes on the ground.
  for (let way = -1; way <= 1; way += 2) {
    const pulse = wave(stem.wave * 2 + way * 0.2);
    skirt.radius = shellRadius * (0.36 + 0.14 * stem.boldness);
    skirt.rise = shellRadius * 0.05;
    skirt.side = way * stem.radius * (0.8 - 0.15 * shell.depth);
    skirt.length = Math.min(shellHeight * 0.4, shellRadius * (1.15 + 0.45 * pulse));
    skirt.foot = skirt.radius * 1.1;
    skirt.lean = way * shellRadius * (0.4 + Math.min(1, stem.style.turbulence) * 0.15 * (1 + pulse));
    skirt.rim = column.rim;
    skirt.tipRim = column.rim;
    brush.draw(stem, skirt);
  }
}

function paintTongues(brush: FlameBrush, stem: Stem): void {
  const { particle, style, shell } = stem;
  const lanes = style.radius < BOLD_BELOW && shell.depth ? 1 : 2;
  for (let lane = 0; lane < lanes; lane++) {
    for (let rank = stem.stream.pace.alive - 1; rank >= 0; rank--) {
      if (!stem.pick(shell.depth * 2 + lane, rank)) continue;
      const { age, serial, traits } = particle;
      const { shellHeight, shellRadius } = stem;
      const way = (lanes > 1 ? lane : serial) & 1 ? 1 : -1;
      // The outer ones keep to their flank, and the inner ones wind from side to side.
      const turn = shell.depth ? age * 1.1 + trait(traits, 1) * 0.3 : 0.16 + age * (0.12 + 0.24 * trait(traits, 1));
      const waning = Math.sqrt(Math.min(1, (1 - age) * 3, 0.2 + age * 5));
      tongue.radius = shellRadius * (0.34 + 0.14 * trait(traits, 0)) * waning;
      tongue.rise = shellHeight * age * (serial % 2 ? 0.86 : 0.96);
      tongue.length = Math.min(tongue.radius * 2.4 + shellHeight * 0.08, shellHeight + 0.4 - tongue.rise);
      tongue.foot = Math.min(tongue.radius * 2.2, tongue.rise + shellRadius * 0.3);
      tongue.side = way * shellRadius * Math.min(0.58, 0.15 + age * 1.2) * wave(turn);
      tongue.lean = ((way * stem.play * shellRadius) / stem.radius) * 0.55 * wave(turn + 0.04 + age * age * 0.15);
      tongue.rim = 0.9 + stem.radius * (0.04 + 0.2 * age * age * age);
      tongue.tipRim = tongue.rim * 1.5;
      brush.draw(stem, tongue);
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
  paint(brush, stem) {
    paintColumn(brush, stem);
    paintTongues(brush, stem);
  },
  carve: addStreaks,
};

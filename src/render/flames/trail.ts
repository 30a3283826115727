// A fast source leaves its tongues far apart, so a lumpy ribbon along its path joins them.

import { trait, wave } from '../particles/chance.ts';
import { type FlameBrush, strokeWith } from './brush.ts';
import type { Stem } from './stem.ts';

/** The path is looked up at this many ages in a life. */
const SAMPLES = 40;
/** For each shell, how many of those it goes back. */
const LENGTHS = [26, 18, 12];
/** Round strokes are this many radii apart, and at most so many lie between two samples. */
const SPACING = 0.6;
const MOST_BETWEEN = 16;

const lump = strokeWith({ isBlunt: true });

export function paintTrail(brush: FlameBrush, stem: Stem): void {
  const { particle, shell } = stem;
  const { births, alive, phase } = stem.stream.pace;
  const length = LENGTHS[shell.depth];
  const lumpiness = 0.5 * Math.min(1, stem.style.turbulence);
  let isJoined = false;
  let lastX = 0;
  let lastY = 0;
  for (let sample = 0; sample < length; sample++) {
    if (!stem.pickAged(sample, SAMPLES)) {
      isJoined = false;
      continue;
    }
    const { x, y, age } = particle;
    const worn = sample / length;
    // Lumps belong to the time of their birth, so they stay where they were left.
    const born = phase * births - (sample / SAMPLES) * alive + 64 + trait(stem.traits, shell.depth);
    lump.radius = stem.shellRadius * 0.95 * Math.sqrt(1 - worn) * (1 - worn * (0.5 + lumpiness * wave(born * 2)));
    const distance = Math.sqrt((x - lastX) * (x - lastX) + (y - lastY) * (y - lastY));
    const steps = isJoined ? Math.min(MOST_BETWEEN, Math.floor(distance / (Math.max(1, lump.radius) * SPACING))) : 1;
    lump.rise = stem.height * age * 0.5;
    lump.length = lump.radius;
    lump.foot = lump.radius * 0.85;
    lump.rim = Math.min(0.9, stem.radius * 0.15) + stem.radius * (0.03 + 0.5 * worn * worn);
    lump.tipRim = lump.rim;
    for (let step = 0; step < steps; step++) {
      particle.x = x + ((lastX - x) * step) / steps;
      particle.y = y + ((lastY - y) * step) / steps;
      if (sample) brush.draw(stem, lump);
    }
    if (!steps) continue;
    isJoined = true;
    lastX = x;
    lastY = y;
  }
}

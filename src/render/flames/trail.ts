// A fast source leaves its tongues far apart, so a lumpy ribbon along its path joins them.

import { trait, wave } from '../particles/chance.ts';
import type { Brush } from './brush.ts';
import type { Coat } from './coats.ts';

/** The path is looked up at this many ages in a life. */
const SAMPLES = 40;
/** For each coat, how many of those it goes back. */
const LENGTHS = [26, 18, 12];
/** Round strokes are this many radii apart, and at most so many lie between two samples. */
const SPACING = 0.6;
const MOST_BETWEEN = 16;

export function paintTrail(brush: Brush, coat: Coat): void {
  const { particle, stem, stroke } = brush;
  const { births, alive, phase } = brush.stream.pace;
  const length = LENGTHS[coat.depth];
  const lumpiness = 0.5 * Math.min(1, brush.style.turbulence);
  let isJoined = false;
  let lastX = 0;
  let lastY = 0;
  stroke.isBlunt = true;
  stroke.lean = 0;
  for (let sample = 0; sample < length; sample++) {
    if (!brush.pickAged(sample, SAMPLES)) {
      isJoined = false;
      continue;
    }
    const { x, y, age } = particle;
    const worn = sample / length;
    // Lumps belong to the time of their birth, so they stay where they were left.
    const born = phase * births - (sample / SAMPLES) * alive + 64 + trait(stem.traits, coat.depth);
    stroke.radius = stem.coatRadius * 0.95 * Math.sqrt(1 - worn) * (1 - worn * (0.5 + lumpiness * wave(born * 2)));
    const distance = Math.sqrt((x - lastX) * (x - lastX) + (y - lastY) * (y - lastY));
    const steps = isJoined ? Math.min(MOST_BETWEEN, Math.floor(distance / (Math.max(1, stroke.radius) * SPACING))) : 1;
    stroke.rise = stem.height * age * 0.5;
    stroke.side = 0;
    stroke.length = stroke.radius;
    stroke.foot = stroke.radius * 0.85;
    stroke.rim = Math.min(0.9, stem.radius * 0.15) + stem.radius * (0.03 + 0.5 * worn * worn);
    stroke.tipRim = stroke.rim;
    for (let step = 0; step < steps; step++) {
      particle.x = x + ((lastX - x) * step) / steps;
      particle.y = y + ((lastY - y) * step) / steps;
      if (sample) brush.paint(coat);
    }
    if (!steps) continue;
    isJoined = true;
    lastX = x;
    lastY = y;
  }
}

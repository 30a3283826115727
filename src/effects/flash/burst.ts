import { clamp } from '../../pixels/math.ts';
import { chanceOf, drawBlade, hottest, keyed, type Look, type Shape } from './life.ts';
import { disc, fan, ray } from './rays.ts';
import { lens } from './sketch.ts';

const HEAD = [0.45, 0.92, 0.97, 0.99, 1, 1];
const TAIL = [0, 0, 0.2, 0.4, 0.52, 0.66, 0.95];
const WIDTH = [0.7, 1, 0.7, 0.54, 0.44, 0.34];
/** Petals that are widest at the head are wedges, which stand clear of the center and stay wide. */
const WEDGE_TAIL = [0.1, 0.36, 0.5, 0.62, 0.74, 0.84, 0.95];
const WEDGE_WIDTH = [0.6, 1, 0.95, 0.9, 0.8, 0.7];
/** It holds its white a little longer than other shapes. */
const AGE = [0, 0.4, 1.5, 2.7, 3.8, 4.9, 6];
/** Below this radius in pixels, a petal is clean only along a row, a column or a diagonal. */
const ON_GRID = 10;

interface Petal {
  readonly turns: number;
  readonly length: number;
  readonly width: number;
  /** The turns to the next one, if there is one. */
  readonly gap?: number;
}

/** Long and short petals in turn. */
function allRound({ seed, count, curl, belly }: Look, radius: number): Petal[] {
  const chance = chanceOf(seed, -1);
  const isOnGrid = radius < ON_GRID && !curl && (count ?? 8) > 5;
  const isEven = belly === 1;
  const usual = Math.round(chance(0, 6.6, 10.4) - 18 / radius);
  const petals = isOnGrid ? 8 : Math.min(count ?? usual, Math.max(3, Math.floor(radius)));
  const gap = 1 / petals;
  const first = isEven ? 0 : isOnGrid ? Math.floor(chance(1, 0, 8)) * gap : chance(1, 0, gap);
  return fan(petals, 1).map((turns, index) => {
    const own = chanceOf(seed, index);
    const length = index % 2 ? own(1, 0.58, 0.8) + (isOnGrid ? 0.2 : 0) : own(1, 0.88, 1);
    return {
      turns: first + turns + (isEven || isOnGrid ? 0 : own(0, -0.2, 0.2) * gap),
      length: isEven || index === 0 ? 1 : length,
      width: clamp(gap * 1.15, 0.04, 0.17) * (1 + (isOnGrid ? 0 : 1) / radius),
      gap,
    };
  });
}

/** The longest is in the middle. */
function inFan({ seed, count = 3 }: Look, spread: number, radius: number): Petal[] {
  const petals = Math.min(count, Math.max(3, Math.floor(Math.sqrt(spread) * radius * 0.5) | 1));
  const gap = spread / Math.max(1, petals - 1);
  return fan(petals, spread).map((turns, index) => {
    const own = chanceOf(seed, index);
    const sideways = turns && Math.abs(turns) / (spread / 2);
    return {
      turns: turns && turns + own(0, -0.2, 0.2) * gap,
      length: 1 - sideways * own(1, 0.14, 0.36) - (petals > 3 && index % 2 !== (petals >> 1) % 2 ? 0.12 : 0),
      width: (petals > 1 ? clamp(gap * 1.5, 0.04, 0.17) : 0.16) * (1 + 1 / radius),
      gap: index < petals - 1 ? gap : undefined,
    };
  });
}

/** Petals whose roots leave the center. A few in a fan are a muzzle flash. */
export const burst: Shape = (sketch, beat, look) => {
  const { seed, spread = 1, belly, thickness, curl } = look;
  const { pixel } = sketch;
  const [isRound, isWedge] = [spread >= 1, belly === 1];
  const petals = isRound ? allRound(look, 1 / pixel) : inFan(look, spread, 1 / pixel);
  const needles =
    isWedge || beat < 0.5 || beat > 4.5 || pixel > 1 / (isRound ? 18 : 32) ? 0 : pixel > 1 / 36 ? 0.6 : 0.9;
  for (const [index, { turns, length, width, gap }] of petals.entries()) {
    // Short petals cool first.
    drawBlade(sketch, Math.min(5.9, keyed(beat, AGE) + (beat > 1.5 ? (1 - length) * 1.2 : 0)), {
      path: ray(turns, length, isRound ? curl : curl * Math.sign(turns || 1)),
      from: Math.min(1 - (2.6 * pixel) / length, keyed(beat, isWedge ? WEDGE_TAIL : TAIL)),
      to: keyed(beat, HEAD),
      width: width * thickness * keyed(beat, isWedge ? WEDGE_WIDTH : WIDTH) * (0.4 + 0.6 * length),
      belly: belly ?? keyed(beat, isRound ? [0.4, 0.33, 0.5, 0.55] : [0.5, 0.46, 0.5, 0.55]),
      bulge: isWedge ? 1 : keyed(beat, [0.3, 0.15, 0.3, 0.5]),
      seed: seed + index * 16,
    });
    const own = chanceOf(seed, index);
    if (gap === undefined || own(2, 0, 1) >= needles) continue;
    sketch.fill(hottest(beat) - (beat < 2.5 ? 1 : 0), {
      path: ray(turns + gap / 2, own(3, 0.75, 1), curl),
      from: keyed(beat, [0, 0.55, 0.68, 0.82, 0.9]),
      to: keyed(beat, [0, 0.84, 0.95, 1, 1]),
      width: (share) => Math.max(0.8 * pixel, 0.016) * lens(share, 0.65),
    });
  }
  if (isWedge || beat >= 1.5 || petals.length < 2) return;
  // It is one white mass until the petals part.
  const size = keyed(beat, [0.7, 1, 0.5]) * Math.min(1, thickness);
  const belt = size * Math.min(0.22, spread * 1.05);
  if (isRound) sketch.fill(hottest(beat), disc(size * 0.2));
  else
    sketch.fill(hottest(beat), {
      path: ray(0, keyed(beat, HEAD)),
      from: 0.06,
      to: 0.68,
      width: (share) => belt * lens(share, 0.5, 0.5),
    });
};

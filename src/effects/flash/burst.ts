import { clamp } from '../../pixels/math.ts';
import { drawBlade } from './blade.ts';
import { chanceOf, hottest, keyed, type Look, type Shape } from './life.ts';
import { disc, fan, ray } from './rays.ts';
import { lens } from './sketch.ts';

const HEAD = [0.55, 0.96, 1];
const TAIL = [0, 0, 0.2, 0.34, 0.48, 0.64, 0.95];
const WIDTH = [0.7, 1, 0.86, 0.56, 0.42, 0.36];
/** Round a burst, long and short petals come in no even order. */
const LENGTHS = [1, 0.68, 0.9, 1, 0.62, 0.88, 0.72];

interface Petal {
  readonly turns: number;
  readonly length: number;
  readonly width: number;
  /** The turns to the next one, if there is one. */
  readonly gap?: number;
}

function allRound({ seed, count, curl }: Look, radius: number): Petal[] {
  const chance = chanceOf(seed, -1);
  const petals = Math.min(count ?? Math.round(chance(0, 6, 9)), Math.max(3, Math.round(Math.sqrt(radius) * 1.9)));
  const gap = 1 / petals;
  return fan(petals, 1).map((turns, index) => {
    const own = chanceOf(seed, index);
    const length = LENGTHS[index % LENGTHS.length] * (index ? own(1, 0.88, 1) : 1);
    return {
      turns: chance(1, 0, 1) + turns + own(0, -0.2, 0.2) * gap,
      // A small or curled one has no room for stubs.
      length: radius < 10 || curl ? (2 + length) / 3 : length,
      width: clamp(gap * 1.25, 0.04, 0.18) * (1 + 1.8 / radius),
      gap,
    };
  });
}

/** The longest is in the middle, and one side is longer than the other. */
function inFan({ seed, count = 3 }: Look, spread: number, radius: number): Petal[] {
  const petals = Math.min(count, Math.max(3, Math.floor(Math.sqrt(spread) * radius * 0.5) | 1));
  const gap = spread / Math.max(1, petals - 1);
  return fan(petals, spread).map((turns, index) => {
    const own = chanceOf(seed, index);
    const sideways = turns && Math.abs(turns) / (spread / 2);
    const isShort = turns > 0 === (seed % 2 === 0);
    const stagger = petals > 3 && index % 2 !== (petals >> 1) % 2 ? 0.16 : 0;
    return {
      turns: turns && turns + own(0, -0.2, 0.1) * gap * Math.sign(turns),
      length: 1 - sideways * (own(1, 0.1, 0.2) + (isShort ? 0.22 : 0)) - stagger,
      width: (petals > 1 ? clamp(gap * 1.6, 0.04, 0.15) : 0.16) * (1 + 0.5 / radius),
      gap: index < petals - 1 ? gap : undefined,
    };
  });
}

/** Petals that open from the center, and then fly away from it. A few in a fan are a muzzle flash. */
export const burst: Shape = (sketch, time, look) => {
  const { seed, spread = 1, belly, thickness, curl } = look;
  const { pixel } = sketch;
  const isRound = spread >= 1;
  const petals = isRound ? allRound(look, 1 / pixel) : inFan(look, spread, 1 / pixel);
  const hasNeedles = time >= 1.5 && time < 4.5 && pixel < 1 / (isRound ? 27 : 48);
  const widest = belly ?? keyed(time, isRound ? [0.3, 0.27, 0.24, 0.28, 0.34] : [0.5, 0.48, 0.5, 0.56]);
  // A curled one whirls as it opens.
  const spin = isRound ? curl * time * -0.12 : 0;
  for (const [index, { turns, length, width, gap }] of petals.entries()) {
    // Short petals cool first, and are the first to go.
    const age = keyed(time, [0, 0.6, 1.6, 2.7, 3.7, 4.7, 6]) + (time > 1.5 ? (1 - length) * 1.2 : 0);
    if (time > 4.5 && length < 0.66) continue;
    const far = length + (1 - length) * keyed(time, [0, 0, 0.05, 0.15, 0.25]);
    drawBlade(sketch, Math.min(5.9, age), {
      path: ray(turns + spin, far, isRound ? curl : curl * Math.sign(turns || 1)),
      from: Math.min(1 - (2.6 * pixel) / far, keyed(time, TAIL)),
      to: keyed(time, HEAD),
      width: width * thickness * keyed(time, WIDTH) * (0.2 + 0.8 * length),
      profile: (at) => lens(at, widest, keyed(time, [0.1, 0, 0, 0.15])),
      seed: seed + index * 16,
    });
    const own = chanceOf(seed, index);
    if (gap === undefined || !hasNeedles || curl || own(2, 0, 1) > 0.5) continue;
    sketch.fill(hottest(time) - 1, {
      path: ray(turns + gap / 2, own(3, 0.8, 1)),
      from: keyed(time, [0, 0.3, 0.45, 0.66, 0.8]),
      to: keyed(time, [0, 0.7, 0.9, 1, 1]),
      width: (share) => Math.max(0.8 * pixel, 0.018) * lens(share, 0.65),
    });
  }
  if (time >= 1.5 || petals.length < 2) return;
  // It is one white mass until the petals part.
  const size = keyed(time, [0.7, 1, 0.5]) * Math.min(1, thickness);
  const belt = size * Math.min(0.2, spread * 0.85);
  if (isRound) sketch.fill(hottest(time), disc(size * 0.24));
  else
    sketch.fill(hottest(time), {
      path: ray(0, keyed(time, HEAD)),
      from: 0.12,
      to: 0.68,
      width: (share) => belt * lens(share, 0.5, 0.3),
    });
};

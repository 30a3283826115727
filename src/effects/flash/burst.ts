import { clamp } from '../../pixels/math.ts';
import { chanceOf, drawBlade, hottest, keyed, type Shape } from './life.ts';
import { fan, ray } from './rays.ts';
import { lens } from './sketch.ts';

const HEAD = [0.45, 0.88, 0.96, 0.99, 1, 1];
const TAIL = [0, 0, 0.2, 0.4, 0.52, 0.66, 0.95];
const WEDGE_TAIL = [0.1, 0.36, 0.48, 0.6, 0.7, 0.82, 0.95];
const WIDTH = [0.7, 1, 0.68, 0.5, 0.4, 0.3];

/** Petals whose roots leave the center. A few in a fan are a muzzle flash. */
export const burst: Shape = (sketch, beat, { seed, count, spread = 1, belly, thickness, curl }) => {
  const { pixel } = sketch;
  const chance = chanceOf(seed, -1);
  const isRound = spread >= 1;
  const room = Math.max(3, Math.floor((Math.sqrt(spread) * 0.95) / pixel));
  // A small one is clean only along the rows, columns and diagonals.
  const isOnGrid = isRound && pixel > 1 / 10 && !curl;
  const petals =
    isOnGrid && (count ?? 8) > 5
      ? 8
      : Math.min(room, count ?? (isRound ? Math.round(chance(0, 6.6, 10.4) - 18 * pixel) : 3));
  const step = isRound ? 1 / petals : spread / Math.max(1, petals - 1);
  const isEven = belly === 1;
  const width = thickness * (petals > 1 ? clamp(step * (isRound ? 1.15 : 1.5), 0.04, 0.17) : 0.16) * (1 + pixel);
  const offset = !isRound || isEven ? 0 : isOnGrid ? Math.floor(chance(1, 0, 8)) / 8 : chance(1, 0, step);
  for (const [index, direction] of fan(petals, spread).entries()) {
    const own = chanceOf(seed, index);
    const turns =
      direction + offset + (isEven || isOnGrid || (!isRound && direction === 0) ? 0 : own(0, -0.2, 0.2) * step);
    const sideways = Math.abs(direction) / (spread / 2 || 1);
    const uneven = isRound ? (index % 2 ? own(1, 0.58, 0.8) : own(1, 0.88, 1)) : 1 - sideways * own(1, 0.16, 0.38);
    const length = isEven || index + (isRound ? 0 : sideways + 1) === 0 ? 1 : uneven;
    const last = 1 - (2.6 * pixel) / length;
    const path = ray(turns, length, isRound ? curl : curl * Math.sign(direction || 1));
    // A round burst is solid in the middle before it parts.
    const root = isRound && !isEven ? keyed(beat, [-0.15, -0.22, 0]) : 0;
    const age = keyed(beat, [0, 0.4, 1.5, 2.7, 3.8, 4.9, 6]) + (beat > 1.5 ? (1 - length) * 1.2 : 0);
    drawBlade(sketch, Math.min(age, 5.9), {
      path,
      from: Math.min(last, keyed(beat, isEven ? WEDGE_TAIL : TAIL)),
      to: keyed(beat, HEAD),
      width: width * keyed(beat, WIDTH) * (0.4 + 0.6 * length),
      belly: belly ?? keyed(beat, [0.5, 0.48, 0.5, 0.55]) + root * 0.7,
      bulge: keyed(beat, [0.3, 0.15, 0.3, 0.5]),
      seed: seed + index * 16,
    });
    if (pixel > 1 / (isRound ? 18 : 28) || beat < 0.5 || beat > 4.5 || isEven || (!isRound && index === petals - 1))
      continue;
    // Needles fly between the petals.
    if (own(2, 0, 1) > (pixel > 1 / 36 ? 0.6 : 0.9)) continue;
    sketch.fill(hottest(beat) - (beat < 2.5 ? 1 : 0), {
      path: ray(turns + step / 2, own(3, 0.75, 1), curl),
      from: keyed(beat, [0, 0.55, 0.68, 0.82, 0.9]),
      to: keyed(beat, [0, 0.84, 0.95, 1, 1]),
      width: (share) => Math.max(0.8 * pixel, 0.016) * lens(share, 0.65),
    });
  }
  if (!isRound || isEven || beat >= 1.5) return;
  const core = keyed(beat, [0.15, 0.2, 0.1]) * Math.min(1, thickness);
  const disc = (share: number): number => 2 * core * Math.sqrt(share * (1 - share));
  sketch.fill(hottest(beat), { path: ray(0, core), from: -1, to: 1, width: disc });
};

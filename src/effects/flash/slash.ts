import { sine } from '../../pixels/math.ts';
import { drawBlade } from './blade.ts';
import { chanceOf, keyed, type Shape } from './life.ts';
import { lens, type Path } from './sketch.ts';

const HEAD = [0.45, 0.82, 0.94, 0.99, 1, 1];
const TAIL = [0, 0.02, 0.15, 0.26, 0.38, 0.58, 0.8];
const WIDTH = [0.5, 1, 0.88, 0.68, 0.8, 0.8];

/** A crescent that sweeps clockwise round the center. Several lie one inside another, as claws do. */
export const slash: Shape = (sketch, time, { seed, count = 1, spread = 0.68, belly, thickness, curl }) => {
  const { pixel, roundness } = sketch;
  const chance = chanceOf(seed, -1);
  const length = spread * Math.PI * (1 + roundness);
  const whole = (Math.min(0.2, length * (0.05 + 0.024 * roundness)) + 0.4 * pixel) * thickness * chance(0, 0.82, 1.18);
  const width = Math.max(0.5 * pixel, count > 1 ? whole / Math.sqrt(count * 1.4) : whole);
  // The seed makes it start or end a little short, and lean in at one end.
  const short = chance(2, -0.13, 0.13);
  const isSmall = pixel > 1 / 10;
  const winding = curl || (isSmall ? 0 : chance(3, -0.16, 0.16) * Math.min(1, spread * 1.5) * roundness);
  const gap = Math.max(width * 2.5, width * 2 + 1.5 * pixel);
  const widest = belly ?? chance(1, 0.56, 0.68) * keyed(time, [1, 0.94, 1.06, 1.1]);
  // A round belly between long, fine points.
  const profile = (at: number): number => lens(at, widest, 1) * (0.65 + 0.35 * lens(at, widest, 1));
  // A straight cut stays where it fell, and a sweep travels on. So does a small one, which cannot tear.
  const tail = keyed(time, TAIL) * ((isSmall ? 0.55 : 0.25) + 0.75 * roundness);
  const claws = Math.min(count, 1 + Math.floor(0.85 / gap));
  for (let claw = 0; claw < claws; claw++) {
    const own = chanceOf(seed, claw);
    const path: Path = {
      length: length * (1 - claw * gap * roundness),
      at(along, aside) {
        const turns = (along * (1 - Math.abs(short)) + Math.max(0, short) - 0.5) * spread;
        const [x, y] = [sine(turns), -sine(turns + 0.25)];
        const distance = 1 - Math.abs(winding) * (winding > 0 ? along : 1 - along);
        // Squashing flattens the sweep, and must leave the blade its width.
        const out = (aside - claw * gap) / Math.sqrt((x * roundness) ** 2 + y * y);
        return [x * (distance + out * roundness), y * (distance + out / roundness)];
      },
    };
    const late = claws > 1 ? claw * 0.02 + own(0, 0, 0.04) : 0;
    const blade = {
      path,
      from: tail + late * (claw % 2 ? 0.2 : 1.4),
      to: keyed(time, HEAD) - late - (time < 1 ? own(1, -0.06, 0.06) * (1 - time) : 0),
      width: width * keyed(time, WIDTH) * (1 - (claw / claws) * 0.45),
      profile,
      inward: 1,
      seed: seed + claw * 16,
    };
    drawBlade(sketch, time, blade);
    if (claws > 1 || time < 0.5 || time > 2.5) continue;
    // Lines of speed follow inside a wide blade.
    for (let line = 0; line < Math.min(3, Math.floor(width / pixel / 5)); line++) {
      const from = blade.from + own(2 + line, 0.08, 0.3) + time * 0.05;
      const to = from + own(6 + line, 0.28, 0.42);
      const beside = (along: number): number =>
        -2 * blade.width * profile((along - blade.from) / (blade.to - blade.from));
      sketch.fill(Math.round(keyed(time, [5, 4.4, 3.6, 2.6])) - (line % 2), {
        path,
        from,
        to,
        width: (share) => Math.max(0.8 * pixel, width * 0.09) * lens(share, 0.7),
        aside: (share) => beside(from + (to - from) * share) * 0.95 - (line + 1) * Math.max(2.6 * pixel, width * 0.33),
      });
    }
  }
};

import { sine } from '../../pixels/math.ts';
import { chanceOf, drawBlade, keyed, type Shape } from './life.ts';
import { lens, type Path } from './sketch.ts';

const HEAD = [0.42, 0.93, 0.98, 1, 1, 1];
const TAIL = [0, 0, 0.1, 0.26, 0.36, 0.48, 0.7];
const WIDTH = [0.5, 1, 0.95, 0.85, 0.85, 0.8];

/** A crescent that sweeps clockwise round the center. Several lie one inside another, as claws do. */
export const slash: Shape = (sketch, beat, { seed, count = 1, spread = 0.58, belly, thickness, curl }) => {
  const { pixel, roundness } = sketch;
  const chance = chanceOf(seed, -1);
  const length = spread * Math.PI * (1 + roundness);
  const whole = Math.min(0.21, length * 0.07) * thickness * chance(0, 0.68, 1.28);
  const width = Math.max(0.5 * pixel, count > 1 ? whole / Math.sqrt(count * 1.4) : whole);
  // Each take starts or ends a little short, and leans in at one end.
  const short = chance(2, -0.13, 0.13);
  const winding = curl || chance(3, -0.16, 0.16) * Math.min(1, spread * 1.5) * roundness;
  const gap = Math.max(width * 3.1, width * 2 + 1.7 * pixel);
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
    const late = claws > 1 ? Math.abs(claw - (claws - 1) * 0.4) * 0.05 + own(0, 0, 0.04) : 0;
    const blade = {
      path,
      from: keyed(beat, TAIL) + late,
      to: keyed(beat, HEAD) - late - (beat < 1 ? own(1, -0.06, 0.06) * (1 - beat) : 0),
      width: width * keyed(beat, WIDTH),
      belly: belly ?? chance(1, 0.38, 0.84),
      // The straighter it is, the finer its points.
      bulge: 0.3 + 0.5 * Math.min(1, spread * roundness * 2),
      inward: 1,
      seed: seed + claw * 16,
    };
    drawBlade(sketch, beat, blade);
    if (claws > 1 || beat < 0.5 || beat > 3.5) continue;
    // Lines of speed follow inside a wide blade.
    for (let line = 0; line < Math.min(3, Math.floor(width / pixel / 3.2)); line++) {
      const from = blade.from + own(2 + line, 0.08, 0.3) + beat * 0.05;
      const to = from + own(6 + line, 0.16, 0.3);
      const beside = (along: number): number =>
        -2 * blade.width * lens((along - blade.from) / (blade.to - blade.from), blade.belly);
      sketch.fill(Math.round(keyed(beat, [5, 4.4, 3.6, 2.6])) - (line % 2), {
        path,
        from,
        to,
        width: (share) => Math.max(0.8 * pixel, width * 0.09) * lens(share, 0.7),
        aside: (share) => beside(from + (to - from) * share) * 0.95 - (line + 1) * Math.max(2.6 * pixel, width * 0.33),
      });
    }
  }
};

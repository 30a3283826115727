import { clamp } from '../../pixels/math.ts';
import { chanceOf, keyed, WHITE_HOT } from './life.ts';
import { disc, fan, ray } from './rays.ts';
import { lens, type Sketch } from './sketch.ts';

/** Darts that fall in to a growing spark. */
export function gathering(sketch: Sketch, time: number, seed: number): void {
  const { pixel } = sketch;
  const darts = clamp(Math.round(Math.sqrt(1 / pixel) * 1.4), 4, 10);
  for (const [index, turns] of fan(darts, 1).entries()) {
    const chance = chanceOf(seed + 1, index);
    const path = ray(turns + chance(0, 0.2, 0.8) / darts, chance(1, 0.7, 0.95));
    const [from, to] = [keyed(time, [0.7, 0.34, 0.1, 0]), keyed(time, [1, 0.8, 0.36, 0.1])];
    const width = Math.max(0.6 * pixel, keyed(time, [0.03, 0.05, 0.05]) * chance(2, 0.7, 1.2));
    const level = Math.round(keyed(time, [3, 4, 4]));
    sketch.fill(level, { path, from, to, width: (share) => width * lens(share, 0.3) });
    sketch.fill(level + 1, { path, from, to: (from + to) / 2, width: (share) => width * 0.7 * lens(share) });
  }
  sketch.fill(WHITE_HOT, disc(Math.max(1.2 * pixel, keyed(time, [0.03, 0.09, 0.17, 0.1]))));
}

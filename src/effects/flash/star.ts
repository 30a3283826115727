import { chanceOf, hottest, keyed, type Shape } from './life.ts';
import { fan, ray } from './rays.ts';
import { lens, type Path, polar, type Sketch, type Spot } from './sketch.ts';

/** It opens sideways, flares, stretches, and turns as it shrinks. These are the lengths of the points on its axis. */
const LONG = [0.3, 0.86, 1, 0.6, 0.36, 0.2, 0];
/** The lengths of those across it. */
const SHORT = [0.55, 0.9, 0.5, 0.42, 0.36, 0.2, 0];
const WAIST = [0.22, 0.42, 0.36, 0.27, 0.17, 0.09];

/** A point with hollow sides, whose tip has cooled. */
function drawPoint(sketch: Sketch, level: number, path: Path, waist: number, hot: number): void {
  const width = (share: number): number => waist * (1 - share) * (0.42 + 0.58 * (1 - share) ** 3);
  const least = 0.2 * sketch.pixel;
  sketch.fill(level - 1, { path, from: 0, to: 1, width: (share) => Math.max(least, width(share)) });
  const core = (share: number): number => Math.max(least, width(share * hot) * Math.min(1, (1 - share) * 1.5));
  sketch.fill(level, { path, from: 0, to: hot, width: core });
}

/** A twinkle with hollow sides, which stretches, and sheds its tips and a few glints. */
export const star: Shape = (sketch, time, { seed, count = 4, spread = 1, thickness, curl }) => {
  const { pixel } = sketch;
  const chance = chanceOf(seed, -1);
  const top = hottest(time);
  const waist =
    keyed(time, WAIST) * (1 + 1.5 * pixel) * thickness * chance(0, 0.85, 1.2) * Math.min(1, 2.2 / Math.sqrt(count));
  const hasAxis = count % 2 === 0 && spread >= 1;
  const isSmall = pixel > 1 / 12;
  const hot = keyed(time, [0.85, 0.8, 0.66, 0.6]);
  // At the end its points lie between where they were.
  const turn = spread >= 1 && time >= 3.5 && time < 4.5 ? 0.5 / count : 0;
  for (const [index, turns] of fan(count, spread).entries()) {
    const isLong = !hasAxis || index % (count / 2) === 0;
    const isMinor = count % 4 === 0 && count > 4 && index % 2 === 1;
    const length = isLong ? keyed(time, LONG) : keyed(time, SHORT) * (turn ? 1 : chance(1, 0.7, 1));
    const own = Math.max(1.2 * pixel, length * (isMinor ? 0.62 : 1) * (turn ? 1.2 : 1));
    drawPoint(sketch, Math.min(5, top + (time > 2.5 ? 1 : 0)), ray(turns + turn, own, curl), waist, hot);
    if (!isSmall && count <= 5 && Math.round(time) === 1)
      drawPoint(sketch, top, ray(turns + 0.5 / count, chance(2 + (index % 2), 0.46, 0.64)), waist * 0.5, hot);
    if (!isLong || time < 2.5 || isSmall) continue;
    const from = keyed(time - 3, [0.62, 0.66, 0.8, 0.98]);
    const width = (share: number): number => Math.max(1.1 * pixel, waist * 0.26) * lens(share, 0.6, 0.2);
    sketch.fill(top, { path: ray(turns, 1, curl), from, to: 1, width });
  }
  for (let index = 0; index < (pixel > 1 / 16 ? 0 : pixel > 1 / 36 ? 2 : 3); index++) {
    const own = chanceOf(seed, index);
    const age = time - 1.8 - index * 0.6;
    const size = keyed(age, [0.6, 1, 0.7, 0.4]) * (0.26 - index * 0.07);
    const corner = Math.floor(chance(4, 0, 4)) + index * 2 + (index >> 1);
    const [x, y] = polar((corner + own(2, 0.35, 0.65)) / 4, own(3, 0.62, 0.72));
    const at: Spot = [Math.round(x / pixel) * pixel, Math.round(y / pixel) * pixel];
    if (age < 0 || age > 3.3) continue;
    for (const [side, turns] of fan(4, 1).entries())
      drawPoint(sketch, Math.min(5, top + 1), ray(turns, size * (side % 2 ? 0.7 : 1), 0, at), size * 0.75, 1);
  }
};

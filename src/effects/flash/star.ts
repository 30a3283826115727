import { chanceOf, hottest, keyed, type Shape } from './life.ts';
import { fan, ray } from './rays.ts';
import { lens, polar, type Sketch, type Spot } from './sketch.ts';

/** The length of the points that it closes onto, and of the others. */
const LONG = [0.4, 0.85, 1, 1, 1, 1];
const SHORT = [0.4, 0.9, 0.62, 0.3, 0.12, 0];
/** The same for a small one, which has no room to part, and shrinks. */
const SMALL_LONG = [0.4, 0.85, 1, 0.8, 0.5, 0.28, 0];
const SMALL_SHORT = [0.4, 0.9, 0.62, 0.45, 0.36, 0.28, 0];
const WAIST = [0.2, 0.38, 0.27, 0.15, 0.07, 0.045];

function drawPoint(
  sketch: Sketch,
  level: number,
  turns: number,
  length: number,
  waist: number,
  curl = 0,
  at?: Spot,
): void {
  const width = (share: number): number => {
    const left = 1 - share;
    return Math.max(0.2 * sketch.pixel, waist * left * (0.3 + 0.7 * left * left));
  };
  sketch.fill(level, { path: ray(turns, length, curl, at), from: 0, to: 1, width });
}

/** A twinkle with hollow sides, which closes to a line. */
export const star: Shape = (sketch, beat, { seed, count = 4, spread = 1, thickness, curl }) => {
  const { pixel } = sketch;
  const chance = chanceOf(seed, -1);
  const top = hottest(beat);
  const waist =
    keyed(beat, WAIST) * (1 + 2 * pixel) * thickness * chance(0, 0.7, 1.35) * Math.min(1, 2.2 / Math.sqrt(count));
  const wide = chance(1, 0.55, 1.08);
  const hasAxis = count % 2 === 0 && spread >= 1;
  const isSmall = pixel > 1 / 12;
  for (const [index, turns] of fan(count, spread).entries()) {
    const isLong = !hasAxis || index % (count / 2) === 0;
    const isMinor = count % 4 === 0 && count > 4 && index % 2 === 1;
    const length = isLong
      ? keyed(beat, isSmall ? SMALL_LONG : LONG)
      : keyed(beat, isSmall ? SMALL_SHORT : SHORT) * wide * (isMinor ? 0.62 : 1);
    if (isLong && beat >= 3.5 && !isSmall) {
      // The line parts in the middle, and its halves fly off.
      const width = (share: number): number => waist * 0.8 * lens(share, 0.35);
      sketch.fill(top + 1, { path: ray(turns, 1, curl), from: keyed(beat - 3, [0.1, 0.32, 0.68, 0.95]), to: 1, width });
    } else if (length > pixel || isLong) {
      const isBanded = waist > 1.5 * pixel && top > 1;
      const core = keyed(beat, [0.8, 0.74, 0.62, 0.5]);
      drawPoint(sketch, isBanded ? top - 1 : top, turns, length, waist, curl);
      if (isBanded) drawPoint(sketch, top, turns, length * core, Math.min(waist * core, waist - pixel), curl * core);
    }
  }
  if (isSmall || beat < 0.5) return;
  // Glints go off between the points, and small stars round them.
  if (beat < 2.5 && pixel < 1 / 16 && count <= 5 && chance(2, 0, 1) < 0.7)
    for (const turns of fan(count, 1)) {
      const [from, to] = [keyed(beat, [0, 0.3, 0.36, 0.5]), keyed(beat, [0, 0.6, 0.7, 0.7])];
      const width = (share: number): number => Math.max(0.9 * pixel, 0.026) * lens(share, 0.4);
      sketch.fill(top - (beat < 1.5 ? 0 : 1), { path: ray(turns + 0.5 / count, 1), from, to, width });
    }
  for (let index = 0; index < (pixel > 1 / 36 ? 2 : 3); index++) {
    const own = chanceOf(seed, index);
    const age = beat - own(0, 1, 2.6);
    const size = Math.round((keyed(age, [0.5, 1, 0.7, 0.35]) * own(1, 0.12, 0.24)) / pixel) * pixel;
    const corner = Math.floor(chance(3, 0, 4)) + index * 2 + (index >> 1);
    const [x, y] = polar((corner + own(2, 0.3, 0.7)) / 4, own(3, 0.62, 0.76));
    const at: Spot = [Math.round(x / pixel) * pixel, Math.round(y / pixel) * pixel];
    if (age < 0 || age > 3.2 || !size) continue;
    for (const turns of fan(4, 1)) drawPoint(sketch, Math.min(5, top + 1), turns, size + pixel / 4, size * 0.45, 0, at);
  }
};

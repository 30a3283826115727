import { clamp, sine } from '../../pixels/math.ts';
import { chanceOf, hottest, keyed, type Look, type Shape } from './life.ts';
import { circle, disc } from './rays.ts';
import { lens, OVERHANG, type Path, type Sketch } from './sketch.ts';

const SIZE = [0.36, 0.7, 0.89, 1];
/** From its middle line to one side. */
const WIDTH = [0.17, 0.15, 0.115, 0.085, 0.072, 0.05];
/** From this pose time on, it is in pieces. */
const BREAKS = 3.5;
/** The shares of a ring that its crescents take. */
const CRESCENTS = [0.44, 0.22, 0.34];

/** A small ring is left even, since there a pixel more is a lump. */
const isSmall = ({ pixel }: Sketch, size: number): boolean => size < 10 * pixel;

/** Fills inward from the path. `peel` takes the tail further in. */
function fillArc(sketch: Sketch, level: number, path: Path, from: number, to: number, width: number, peel = 0): void {
  const widthAt = (share: number): number => width * lens(share, 0.6, 0.6);
  const aside = (share: number): number => -Math.max(widthAt(share), 0.45 * sketch.pixel) - peel * (1 - share) ** 3;
  sketch.fill(level, { path, from, to, width: widthAt, aside });
}

/** The unbroken band, whose hole is off center. */
function drawBand(sketch: Sketch, time: number, size: number, width: number, heavy: number): void {
  const { pixel } = sketch;
  const top = hottest(time);
  const band = (level: number, widthAt: (share: number) => number): void => {
    const own = (share: number): number => Math.max(0.5 * pixel, widthAt(sine(share - heavy + 0.25)));
    sketch.fill(level, { path: circle(size, 1), from: 0, to: 1, width: own, aside: (share) => -own(share) });
  };
  const whole = (side: number): number =>
    width *
    keyed(time, [1, 1, 0.85, isSmall(sketch, size) ? 0.8 : 0.4]) *
    (1 + (isSmall(sketch, size) ? 0 : 0.38) * side);
  band(top - 1, whole);
  if (time < 1.5 || isSmall(sketch, size))
    band(top, (side) => whole(side) - Math.max(0.5 * pixel, width * 0.22) * (1 - side * 0.5));
}

/** Unequal crescents that slide round it, and are all that is left once it breaks. */
function drawCrescents(sketch: Sketch, time: number, size: number, width: number, heavy: number): void {
  const { pixel } = sketch;
  const kept = keyed(time, [1, 1, 1, 1.04, 0.8, 0.56, 0.1]);
  const top = hottest(time);
  let start = heavy - 0.3 + time * 0.035;
  for (const part of CRESCENTS) {
    const [to, own] = [start + part, width * (0.35 + part * 1.9)];
    const from = to - part * kept;
    const peel = isSmall(sketch, size) ? 0 : Math.max(2.6 * pixel, width * 2.4) * keyed(time, [0, 0, 0, 1, 0.9]);
    const path = circle(size, 1);
    fillArc(sketch, top - 1, path, from - (isSmall(sketch, size) ? 0 : 0.05), to, own, peel);
    fillArc(sketch, top, path, from + (to - from) * keyed(time, [0, 0, 0, 0.3, 0.45, 0.5]), to, own * 0.82);
    // A thin echo rings on inside.
    if (size * sketch.roundness > 14 * pixel && part > 0.3 && time < 4.5) {
      const inner = circle(size - own * 2 - Math.max(2.2 * pixel, size * 0.07), 1);
      fillArc(sketch, top - 1, inner, to - part * 0.6, to - part * 0.08, Math.max(0.8 * pixel, own * 0.22), peel / 2);
    }
    start = to;
  }
}

function drawRing(sketch: Sketch, time: number, size: number, width: number, { seed, spread = 1 }: Look): void {
  const heavy = chanceOf(seed, -1)(0, 0, 1);
  const top = hottest(time);
  if (spread < 1) {
    // Part of a ring is one crescent, which parts and runs out to its ends.
    const [path, gone] = [circle(size, spread), keyed(time, [0, 0, 0, 0, 0.04, 0.45, 0.95])];
    const parting = 0.35 + heavy * 0.3;
    const ends = time < BREAKS ? [0, 1] : [0, parting * (1 - gone), parting + (1 - parting) * gone, 1];
    for (let at = 0; at < ends.length; at += 2) {
      const [from, to] = [ends[at], ends[at + 1]];
      const own = width * Math.sqrt(to - from);
      fillArc(sketch, top - 1, path, from, to, own * 1.15);
      fillArc(sketch, top, path, from + 0.08, to, own * 0.8);
    }
  } else if (time < 0.5) {
    sketch.fill(top - 1, disc(size));
    sketch.fill(top, disc(size - clamp(size / sketch.pixel - 3, 0, 1) * sketch.pixel));
  } else {
    if (time < BREAKS) drawBand(sketch, time, size, width, heavy);
    if (time >= (isSmall(sketch, size) ? BREAKS : 1.5)) drawCrescents(sketch, time, size, width, heavy);
  }
}

/** A disc that opens and thins as it grows. Several follow one another out. */
export const ring: Shape = (sketch, time, look) => {
  const count = Math.min(look.count ?? 1, Math.max(1, Math.floor((0.34 * Math.sqrt(sketch.roundness)) / sketch.pixel)));
  // The seed varies how fast it opens and how heavy it is.
  const chance = chanceOf(look.seed, -2);
  const [haste, weight] = [chance(0, -0.12, 0.12), chance(1, 0.85, 1.15)];
  for (let index = count - 1; index >= 0; index--) {
    const age = time - (index / count) * keyed(time, [2, 2, 1.6, 1.2, 0.6, 0]);
    if (age < 0) continue;
    const scale = 1 - (index / count) * 0.8;
    const size =
      (Math.max(
        1,
        Math.round(((keyed(age, SIZE) + haste * keyed(age, [0.8, 1, 0.5, 0])) * scale) / sketch.pixel - OVERHANG),
      ) +
        OVERHANG) *
      sketch.pixel;
    const width = Math.min(
      size * Math.min(0.26, (look.spread ?? 1) * 0.5),
      ((keyed(age, WIDTH) + sketch.pixel * keyed(age, [0, 0.2, 0.3, 0.3])) * look.thickness * weight) /
        Math.sqrt(count),
    );
    drawRing(sketch, age, size, width, { ...look, seed: look.seed + index * 256 });
  }
};

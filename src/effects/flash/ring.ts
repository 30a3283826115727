import { clamp, sine } from '../../pixels/math.ts';
import { chanceOf, drawBlade, hottest, keyed, type Look, rimOf, type Shape } from './life.ts';
import { lens, OVERHANG, type Path, polar, type Sketch } from './sketch.ts';

const SIZE = [0.34, 0.72, 0.9, 1];
/** From its middle line to one side. At first that makes it a disc. */
const WIDTH = [0.17, 0.135, 0.085, 0.055, 0.055, 0.05];
/** From this beat on, it is in pieces. */
const BREAKS = 3.5;

const circle = (size: number, spread: number): Path => ({
  length: size * spread * 2 * Math.PI,
  at: (along, aside) => polar((along - 0.5) * spread, Math.max(0, size + aside)),
});

function drawWhole(sketch: Sketch, beat: number, size: number, width: number, look: Look): void {
  const { seed, spread = 1, count = 1, thickness } = look;
  const { pixel } = sketch;
  const chance = chanceOf(seed, -1);
  const path = circle(size, spread);
  // One side is heavier. A small ring is left even, since there a pixel more is a lump.
  const uneven = size < 10 * pixel ? 0 : keyed(beat, [0, 0.4, 0.5, 0.55]) * chance(3, 0.1, 1.2);
  const [heavy, lobes] = [chance(0, 0, 1), Math.floor(chance(1, 3, 6))];
  const widthAt = (share: number): number =>
    width *
    (spread < 1
      ? lens(clamp(share, 0, 1)) * 1.3
      : 1 + uneven * (sine(share + heavy) + sine(share * lobes) * keyed(beat, [0, 0, 0.15, 0.4])));
  const top = hottest(beat);
  const band = (level: number, outer: number, inner: number): void =>
    sketch.fill(level, {
      path,
      from: 0,
      to: 1,
      width: (share) => widthAt(share) - (outer + inner) / 2,
      aside: (share) => -Math.max(widthAt(share), 0.45 * pixel) - (outer - inner) / 2,
    });
  const rim = rimOf(sketch, width);
  const trail = beat < 0.5 || width < 0.9 * pixel ? 0 : Math.max(1.1 * pixel, width * keyed(beat, [0, 0.4, 0.75, 0.9]));
  if (rim || trail) band(top - 1, 0, 0);
  if (rim && beat >= 1.5) band(top - 2, 2 * width * (1 - uneven), -rim);
  band(top, beat < 1.5 ? rim : 0, trail);
  if (beat < 0.5 || count > 1 || thickness < 0.9 || (size - 2 * width) * sketch.roundness < 8 * pixel) return;
  // Thin arcs ring on inside it.
  const arcs = clamp(Math.round((size / pixel / 7 + 1) * Math.sqrt(spread)), 1, 8);
  for (let index = 0; index < arcs; index++) {
    const own = chanceOf(seed, index);
    const half = own(0, 0.2, 0.42) / Math.max(2, arcs * 0.7);
    const middle = spread < 1 ? own(1, 0.35, 0.65) : (index + own(1, 0, 0.7)) / arcs + heavy + beat * 0.015;
    const inside = (1 + (index % 2)) * Math.max(2.4 * pixel, 0.05) + (rim && beat >= 1.5 ? rim : 0);
    const line = Math.max(0.8 * pixel, own(2, 0.01, 0.022));
    sketch.fill(top - 1 - (index % 2), {
      path,
      from: middle - half,
      to: middle + half,
      width: (share) => line * lens(share),
      aside: (share) => -2 * widthAt(middle + (share - 0.5) * half * 2) - inside,
    });
    // Others run through a wide band.
    if (width < 3.4 * pixel || spread < 1) continue;
    const lane = own(3, 0.5, 1.1);
    sketch.streak(top - 1, {
      path,
      from: middle + half * 0.6,
      to: middle + half * 2.4,
      width: (share) => line * lens(share),
      aside: (share) => -lane * widthAt(middle + half * (0.6 + share * 1.8)),
    });
  }
}

function drawPieces(sketch: Sketch, beat: number, size: number, width: number, { seed, spread = 1 }: Look): void {
  const chance = chanceOf(seed, -1);
  const isSmall = size < 10 * sketch.pixel;
  const pieces = Math.max(2, Math.round(spread * (isSmall ? chance(2, 2.6, 4.4) : chance(2, 3.6, 6.4))));
  const path = circle(size, spread);
  const kept = keyed(beat, [1, 1, 1, 1, 0.92, 0.62, 0.1]);
  for (let index = 0; index < pieces; index++) {
    const own = chanceOf(seed, index);
    const middle = (index + 0.5 + own(3, -0.12, 0.12)) / pieces + (spread < 1 ? 0 : chance(0, 0, 1));
    const half = (kept * own(4, 0.75, 1.1)) / pieces / 2;
    const [from, to] = [middle - half, middle + half];
    if (width > 1.8 * sketch.pixel)
      drawBlade(sketch, keyed(beat - 4, [3.4, 4.6, 6]), {
        path: circle(size - width, spread),
        from,
        to,
        width,
        belly: 0.55,
        seed: seed + index * 16,
      });
    else {
      const own = (share: number): number => width * kept * lens(share, 0.62);
      const aside = (): number => -Math.max(width * kept, 0.45 * sketch.pixel);
      sketch.fill(hottest(beat - 0.2), { path, from, to, width: own, aside });
    }
  }
}

/** A disc that opens and thins as it grows. Several follow one another out. */
export const ring: Shape = (sketch, beat, look) => {
  const count = Math.min(look.count ?? 1, Math.max(1, Math.floor((0.34 * Math.sqrt(sketch.roundness)) / sketch.pixel)));
  // Some takes open faster than others, and some are heavier.
  const chance = chanceOf(look.seed, -2);
  const [haste, weight] = [chance(0, -0.12, 0.12), chance(1, 0.72, 1.2)];
  for (let index = count - 1; index >= 0; index--) {
    const age = beat - (index / count) * keyed(beat, [2, 2, 1.6, 1.2, 0.6, 0]);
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
      size * Math.min(1, look.spread ?? 1) * 0.27,
      ((keyed(age, WIDTH) + sketch.pixel * keyed(age, [0, 0.3, 0.4, 0])) * look.thickness * weight) / Math.sqrt(count),
    );
    const isDisc = age < 0.5 && (look.spread ?? 1) >= 1;
    const draw = age < BREAKS ? drawWhole : drawPieces;
    draw(sketch, age, size, isDisc ? size / 2 : width, { ...look, seed: look.seed + index * 256 });
  }
};

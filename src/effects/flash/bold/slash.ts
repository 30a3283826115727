import { sine } from '../../../pixels/math.ts';
import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { disc } from '../rays.ts';
import { lens, type Path, type Sketch, type Spot } from '../sketch.ts';
import { type BoldShape, blunt, PARTS_FROM, snapped } from './shape.ts';

const LIFE = [pose(0.42, 0, -1), pose(0.9), pose(1, 0.2), pose(1, 0.42, 1), pose(1, 0.62, 2), pose(1, 0.74, 3, 0.16)];
/** From this `belly` on, its head is round. */
const ROUND_FROM = 0.8;
const DASHES = 3;

/** A round head that pulls a thinner tail, each band inside the last. */
function drawComet(sketch: Sketch, path: Path, head: number, radius: number, hole: number): void {
  const { pixel } = sketch;
  const length = Math.min(head, 0.42 * (1 - hole * 0.75));
  const [x, y] = path.at(head, -radius);
  // It is a clean circle only if it sits squarely on the pixels.
  const middle: Spot = [Math.round(x / pixel) * pixel, Math.round(y / pixel) * pixel];
  const tones = radius > 3.5 * pixel ? 3 : 2;
  for (let tone = 0; tone < tones; tone++) {
    const level = WHITE_HOT - tones + 1 + tone;
    const own = radius - tone * Math.max(pixel, radius * 0.2);
    const tail = blunt(sketch, path, head - length / (1 + tone), head, own * 0.82, (share) => share * Math.sqrt(share));
    if (own > 1.5 * pixel || !tone) sketch.fill(level, { ...tail, aside: () => -radius });
    sketch.fill(level, disc(snapped(sketch, own), middle));
  }
}

/** A fat crescent that sweeps clockwise, thins from its tail, and parts into dashes. */
export const slash: BoldShape = {
  life: () => LIFE,
  draw(sketch, { size, hole, gap }, { seed, count = 1, spread = 0.68, belly, thickness, curl }) {
    const { pixel, roundness } = sketch;
    const length = spread * Math.PI * (1 + roundness);
    const whole =
      (Math.min(0.2 * (1 - Math.abs(curl) * 0.3), length * (0.06 + 0.022 * roundness)) + 0.5 * pixel) * thickness;
    const claws = Math.min(count, Math.max(2, Math.floor(0.3 / pixel)));
    const full = (whole * chanceOf(seed, -1)(0, 0.95, 1.08)) / (claws > 1 ? Math.sqrt(claws * 1.5) : 1);
    const apart = full * 2 + Math.max(1.3 * pixel, full * 0.6);
    // A straight cut stays where it fell, and a sweep travels on.
    const tail = size * hole * (0.2 + 0.5 * Math.min(1, roundness * spread * 1.5));
    const width = full * (1 - hole * 0.8) * Math.min(1, 0.3 + size);
    for (let claw = 0; claw < claws; claw++) {
      const path: Path = {
        length,
        at(along, aside) {
          const turns = (along - 0.5) * spread;
          const [x, y] = [sine(turns), -sine(turns + 0.25)];
          const distance = 1 - Math.abs(curl) * (curl > 0 ? along : 1 - along);
          // Squashing flattens the sweep, and must leave the blade its width.
          const out = (aside - claw * apart) / Math.sqrt((x * roundness) ** 2 + y * y);
          return [x * (distance + out * roundness), y * (distance + out / roundness)];
        },
      };
      const pieces =
        gap < PARTS_FROM
          ? 1
          : Math.max(1, Math.min(claws > 1 ? 1 : DASHES, Math.floor(((size - tail) * length) / pixel / 11)));
      const step = (size - tail) / (pieces - gap);
      if ((belly ?? 0) >= ROUND_FROM) {
        drawComet(sketch, path, size, full * (1 - hole * 0.6), hole);
        continue;
      }
      for (let piece = 0; piece < pieces; piece++) {
        const to = size - piece * step;
        const from = to - step * (1 - gap) * (pieces > 1 ? 1 : 1 - gap);
        const own = width * (1 - piece * 0.2);
        const profile = (share: number): number => lens(share, belly ?? 0.6, 0.9);
        const stroke = blunt(sketch, path, from, to, own, profile);
        // Its outer edge follows the path, but a straight cut is alike on both sides.
        const aside = (share: number): number => -(roundness < 0.2 ? full : stroke.width(share));
        const tones = size < 0.5 || gap >= PARTS_FROM ? 1 : own > 1.6 * pixel && hole < 0.5 ? 3 : 2;
        // Each hotter band starts later, as a point on the leading side.
        for (let tone = 0; tone < tones; tone++) {
          const start = (tone / tones) * (0.45 + hole * 0.6);
          const within = (share: number): number => start + (1 - start) * share;
          const inset = Math.min(own * 0.17, tones > 2 ? 1 : 0) * tone;
          const hot = (share: number): number =>
            (stroke.width(within(share)) - inset) * (tone ? Math.min(1, share * 3) : 1);
          const beside = (share: number): number => aside(within(share)) + stroke.width(within(share)) - hot(share);
          sketch.fill(WHITE_HOT - tones + 1 + tone, {
            path,
            from: from + (to - from) * start,
            to,
            width: hot,
            aside: beside,
          });
        }
      }
    }
    return { rims: 0 };
  },
};

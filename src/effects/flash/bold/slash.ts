import { sine } from '../../../pixels/math.ts';
import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { disc } from '../rays.ts';
import { lens, type Path, type Sketch, type Stroke } from '../sketch.ts';
import { type BoldShape, PARTS_FROM, snapped } from './shape.ts';

const LIFE = [pose(0.48, 0, -1), pose(0.9), pose(1, 0.2), pose(1, 0.42, 0.4), pose(1, 0.65, 1.4), pose(1, 0.8, 2)];
/** From this `belly` on, its head is round. */
const ROUND_FROM = 0.8;
/** Below this roundness it is straight, since so slight a curve would show only as uneven steps. */
const STRAIGHT_BELOW = 0.2;
/** From this `hole` on, it may be under two pixels wide. */
const WORN_FROM = 0.62;
/** Half the width of a tip, in pixels. */
const TIP = 0.56;

/** A round head that pulls a thinner tail. */
function drawComet(sketch: Sketch, path: Path, head: number, radius: number, hole: number): void {
  const { pixel } = sketch;
  const [x, y] = path.at(head, -radius);
  const from = Math.max(0, head - 0.44 * (1 - hole * 0.7));
  const width = (share: number): number => TIP * pixel + (radius * 0.85 - TIP * pixel) * share;
  drawBands(sketch, { path, from, to: head, width }, radius, 0.45);
  // It is a clean circle only if it sits squarely on the pixels.
  sketch.fill(WHITE_HOT, disc(snapped(sketch, radius), [Math.round(x / pixel) * pixel, Math.round(y / pixel) * pixel]));
}

/** Bands that share a crescent's outer edge. Each hotter one starts later, as a point. */
function drawBands(sketch: Sketch, blade: Stroke, width: number, worn: number): void {
  const { pixel } = sketch;
  const isStraight = sketch.roundness < STRAIGHT_BELOW;
  const tones = (width > 1.7 * pixel || isStraight) && worn < 0.5 ? 3 : 2;
  for (let tone = 0; tone < tones; tone++) {
    const start = (tone / tones) * (0.3 + worn * 0.7);
    const inset = width > 1.2 * pixel && !isStraight ? tone * Math.max(pixel / 2, width * 0.17) : 0;
    const own = (share: number): number =>
      (blade.width(start + (1 - start) * share) - inset) * (tone && inset ? Math.min(1, share * 4) : 1);
    const from = blade.from + (blade.to - blade.from) * start;
    const aside = (share: number): number => (isStraight ? 0 : -own(share));
    sketch.fill(WHITE_HOT - tones + 1 + tone, { ...blade, from, width: own, aside });
  }
}

/** A fat crescent with pointed ends, which sweeps clockwise and thins from its tail. A very flat one is a straight cut. */
export const slash: BoldShape = {
  life: () => LIFE,
  draw(sketch, { size, hole, gap }, { seed, count = 1, spread = 0.68, belly, thickness, curl }) {
    const { pixel, roundness, row } = sketch;
    const isStraight = roundness < STRAIGHT_BELOW;
    const length = spread * Math.PI * (1 + roundness);
    const whole =
      (Math.min(0.2 * (1 - Math.abs(curl) * 0.3), length * (0.06 + 0.022 * roundness)) + 0.5 * pixel) * thickness;
    const claws = Math.min(count, Math.max(3, Math.floor(0.3 / pixel)));
    const full = (whole * chanceOf(seed, -1)(0, 0.97, 1.05)) / (claws > 1 ? Math.sqrt(claws * 1.5) : 1);
    const space = Math.max((pixel > 1 / 7 ? 1.3 : 2) * pixel, full * 0.6);
    // Claws are whole rows of pixels apart, so that all are drawn alike.
    const apart = Math.round((Math.max(pixel, full) * 2 + space) / row) * row;
    // The tail of a wide sweep follows its head further.
    const tail = size * hole * (0.4 + 0.25 * Math.min(1, roundness * spread * 1.5));
    const width = Math.max(
      pixel * (hole < WORN_FROM ? 1 : isStraight ? 0.68 : 0.85),
      full * (1 - hole * 0.8) * Math.min(1, 0.15 + size),
    );
    const hasRim = isStraight && claws === 1;
    for (let claw = 0; claw < claws; claw++) {
      // Short claws lie side by side, with the longest in the middle. Long ones lie one inside another.
      const place = claw - (claws - 1) / 2;
      const isShort = isStraight || spread < 0.5;
      // A flattened sweep has room on both sides of its path.
      const [beside, inside] = isShort ? [(roundness > 0.7 ? claw : place) * apart, 0] : [0, claw * apart];
      const share = isShort ? Math.max(0.3, 1 - Math.abs(place) * apart * (isStraight ? 0.85 : 1)) : 1;
      const path: Path = {
        length,
        at(along, aside) {
          if (isStraight)
            return [(2 * along - 1) * share * sine(Math.min(0.5, spread) / 2), (beside - aside) / roundness];
          const turns = (along - 0.5) * spread * share;
          const [x, y] = [sine(turns), -sine(turns + 0.25)];
          const distance = 1 - Math.abs(curl) * (curl > 0 ? along : 1 - along);
          // Squashing flattens the sweep, and must leave the blade its width.
          const out = (aside - inside) / Math.sqrt((x * roundness) ** 2 + y * y);
          return [x * (distance + out * roundness), y * (distance + out / roundness) + beside / roundness];
        },
      };
      if ((belly ?? 0) >= ROUND_FROM) {
        drawComet(sketch, path, size, full * (1 - hole * 0.6), hole);
        continue;
      }
      const middle = isStraight ? 0.5 : (tail + size) / 2;
      const ends = gap < PARTS_FROM ? [tail, size] : [isStraight ? 0 : tail, middle - gap / 2, middle + gap / 2, size];
      const widthAt = (share: number): number => TIP * pixel + (width - TIP * pixel) * lens(share, belly ?? 0.58, 0.9);
      for (let at = 0; at < ends.length; at += 2) {
        const blade = { path, from: ends[at], to: ends[at + 1], width: widthAt };
        if (hasRim) sketch.fill(WHITE_HOT, blade);
        else drawBands(sketch, blade, width, hole);
      }
    }
    return { rims: Number(hasRim), isPointed: true };
  },
};

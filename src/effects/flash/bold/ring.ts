import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { circle, disc } from '../rays.ts';
import { lens, type Path, polar } from '../sketch.ts';
import { type BoldShape, blunt, cutCross, PARTS_FROM, snapped } from './shape.ts';

/** The smallest of several rings is this much smaller than the first. */
const NESTED = 0.8;
/** Below this spread, in turns, a hollow one is a crescent with pointed ends. */
const CRESCENT_BELOW = 0.48;

/** A disc that hollows as it grows, and parts into four brackets. */
export const ring: BoldShape = {
  life({ seed }) {
    const haste = chanceOf(seed, -2)(0, -0.05, 0.05);
    return [
      pose(0.34 + haste, 0, -1),
      pose(0.62 + haste, 0.3, -1),
      pose(0.88, 0.44 + haste),
      pose(1, 0.62),
      pose(1, 0.72, 1, 0.14),
      pose(1, 0.8, 2, 0.28 + haste),
    ];
  },
  draw(sketch, { size, hole, gap }, { spread = 1, count = 1, thickness }) {
    const radius = Math.min(1, snapped(sketch, Math.max(size, (1.5 * sketch.pixel) / sketch.roundness)));
    const wall = Math.min(0.99, (1 - hole) * Math.sqrt(thickness));
    const rings = hole ? Math.min(count, Math.floor((size * sketch.roundness) / sketch.pixel / 3.4)) : 1;
    if (hole && rings <= 1 && spread < CRESCENT_BELOW) {
      const path: Path = {
        length: 2 * Math.PI * spread * radius,
        at: (along, aside) => polar((along - 0.5) * spread, radius + aside),
      };
      const stroke = blunt(sketch, path, 0, 1, (radius * wall) / 2, (share) => lens(share, 0.5));
      sketch.fill(WHITE_HOT, { ...stroke, aside: (share) => -stroke.width(share) });
      if (gap >= PARTS_FROM) cutCross(sketch, gap * size * spread * 2, true);
      return { rims: 1 };
    }
    if (rings <= 1) sketch.fill(WHITE_HOT, disc(radius));
    for (let index = 0; rings > 1 && index < rings; index++) {
      const width = Math.max(0.8 * sketch.pixel, (Math.min(wall, 0.5) * size) / rings / 2);
      const path = circle(radius * (1 - (index / rings) * NESTED) - width, 1);
      sketch.fill(WHITE_HOT, { path, from: 0, to: 1, width: () => width });
    }
    // A dome keeps the row that it stands on.
    const foot = sketch.pixel * 0.45;
    // What lies outside its spread is cut away, in wedges that overlap.
    for (let wedge = 0; spread < 1 && wedge < 4; wedge++) {
      const [from, to] = [wedge, Math.min(4, wedge + 1.1)].map((step) => spread / 2 + (step * (1 - spread)) / 4);
      sketch.cut([0, foot, 0, foot, ...polar(from, 3), ...polar(to, 3)]);
    }
    if (gap >= PARTS_FROM) cutCross(sketch, gap * size * Math.min(1, spread * 2), spread < 0.75 || undefined);
    return rings > 1 ? { rims: 1 } : { rims: 2, hole: hole && 1 - wall };
  },
};

import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { disc, fan, ray } from '../rays.ts';
import { lens } from '../sketch.ts';
import { type BoldShape, blunt, PARTS_FROM, snapped } from './shape.ts';

const LIFE = [pose(0.42, 0, -1), pose(1), pose(1, 0.45), pose(1, 0, 1, 0.26), pose(1, 0, 2, 0.44), pose(1, 0, 3, 0.6)];

/** With a smaller radius than this, in pixels, it is a plain cross. */
const TINY = 4.6;

/** A twinkle with hollow sides. Its points leave it as diamonds. */
export const star: BoldShape = {
  life: () => LIFE,
  fillsCorners: () => true,
  draw(sketch, { size, hole, gap }, { seed, count = 4, spread = 1, thickness, curl }) {
    const { pixel } = sketch;
    const points = Math.min(count, Math.max(4, Math.floor(0.9 / pixel)));
    if (pixel > 1 / TINY) {
      // It has no room to hollow or part, and shrinks instead.
      const length = Math.max(1.2 * pixel, size * (1 - gap) * (1 - hole * 0.3));
      for (const turns of fan(points, spread))
        sketch.fill(WHITE_HOT, { path: ray(turns, length), from: 0, to: 1, width: () => 0.55 * pixel });
      if (length > 2.9 * pixel) sketch.fill(WHITE_HOT, disc(1.6 * pixel));
      return { rims: 0, isFine: true };
    }
    const fat = thickness * chanceOf(seed, -1)(0, 0.92, 1.12) * Math.min(1, 2.2 / Math.sqrt(points));
    for (const [index, turns] of fan(points, spread).entries()) {
      const length = size * (points % 4 === 0 && points > 4 && index % 2 ? 0.72 : 1);
      const path = ray(turns, length, curl);
      const hollowSide = (share: number): number => (1 - share) * (0.36 + 0.64 * (1 - share) ** 2);
      const kite = (share: number): number => lens(share, 0.42, 0);
      if (gap < PARTS_FROM) sketch.fill(WHITE_HOT, blunt(sketch, path, 0, 1, size * 0.74 * fat, hollowSide));
      else sketch.fill(WHITE_HOT, blunt(sketch, path, gap, 1, (1 - gap) * 0.3 * fat + 0.7 * pixel, kite));
    }
    if (gap < PARTS_FROM && size < 0.5) sketch.fill(WHITE_HOT, disc(snapped(sketch, size * 0.7)));
    return { rims: gap < PARTS_FROM ? 2 : 1, hole };
  },
};

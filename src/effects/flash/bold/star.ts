import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { disc, fan, ray } from '../rays.ts';
import { type BoldShape, blunt, dart, openHole, PARTS_FROM } from './shape.ts';

const LIFE = [pose(0.5, 0, -1), pose(1), pose(1, 0.6), pose(1, 0, 0, 0.22), pose(1, 0, 1, 0.4), pose(1, 0, 2, 0.58)];

/** With a smaller radius than this, in pixels, it is a plain cross. */
const TINY = 4.6;

/** A twinkle with hollow sides. It opens in a round hole, and its points leave it as darts. */
export const star: BoldShape = {
  life: () => LIFE,
  fillsCorners: () => true,
  draw(sketch, { size, hole, gap }, { seed, count = 4, spread = 1, thickness, curl }) {
    const { pixel } = sketch;
    const points = Math.min(count, pixel > 1 / 6 ? 4 : Math.max(8, Math.floor(0.9 / pixel)));
    if (pixel > 1 / TINY) {
      // It has no room to hollow or part, and shrinks instead.
      const length = Math.max(1.2 * pixel, size * (1 - gap) * (1 - hole * 0.3));
      for (const turns of fan(points, spread)) {
        const arm = { path: ray(turns, length), from: 0, to: 1, width: () => 0.55 * pixel };
        sketch.fill(WHITE_HOT - 1, arm);
        sketch.fill(WHITE_HOT, { ...arm, to: 1 - pixel / length });
      }
      if (length > 2.9 * pixel) sketch.fill(WHITE_HOT - 1, disc(1.6 * pixel));
      return { rims: 0, isFine: true };
    }
    const fat = thickness * chanceOf(seed, -1)(0, 0.96, 1.06) * Math.min(1, 2.2 / Math.sqrt(points));
    for (const [index, turns] of fan(points, spread).entries()) {
      const isShort = points % 4 === 0 && points > 4 && index % 2;
      const path = ray(turns, size * (isShort ? 0.8 : 1), curl);
      const hollowSide = (share: number): number => (1 - share) * (0.36 + 0.64 * (1 - share) ** 2);
      if (gap < PARTS_FROM) sketch.fill(WHITE_HOT, blunt(sketch, path, 0, 1, size * 0.74 * fat, hollowSide));
      else sketch.fill(WHITE_HOT, dart(sketch, path, isShort ? gap + 0.2 : gap, (isShort ? 0.12 : 0.27) * fat, 0.3));
    }
    if (hole && gap < PARTS_FROM) openHole(sketch, hole * size * 0.48);
    return { rims: gap < PARTS_FROM && !hole ? 2 : 1 };
  },
};

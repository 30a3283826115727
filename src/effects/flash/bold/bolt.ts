import { clamp } from '../../../pixels/math.ts';
import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { fan } from '../rays.ts';
import { polar } from '../sketch.ts';
import { type BoldShape, PARTS_FROM } from './shape.ts';

const LIFE = [pose(0.5, 0.3, -1), pose(1), pose(1, 0.45), pose(1, 0.1), pose(1, 0.5, 1), pose(1, 0.45, 1, 0.2)];

/** Slanting wedges that step back across, as the sign for lightning is drawn. One strikes the center, and several leave it. */
export const bolt: BoldShape = {
  life: () => LIFE,
  fillsCorners: ({ count = 1 }) => count > 1,
  draw(sketch, { size, hole, gap }, { seed, count = 1, spread = 1, thickness, belly = 0.2 }) {
    const { pixel } = sketch;
    const bolts = Math.min(count, Math.max(4, Math.floor(0.45 / pixel)));
    const legs = clamp(Math.round(Math.sqrt(1 / pixel) * 0.45), 2, 4);
    // Both of these slopes make even steps.
    const slant = legs > 2 && bolts === 1 ? 1 : 0.5;
    const full =
      ((0.27 / legs + 0.9 * pixel) * Math.sqrt(thickness) * (1 - hole * 0.7)) / Math.sqrt(Math.min(bolts, 2));
    const widthAt = (along: number): number => Math.max(pixel, full * (1 - 0.3 * Math.abs(along - belly)));
    // Each leg starts this far above the end of the last one.
    const overlap = gap < PARTS_FROM ? Math.max(2, Math.round(full / pixel)) * pixel : -gap / legs;
    for (const [index, turns] of fan(bolts, spread).entries()) {
      // It strikes again from the other side. Neighbors are mirrored, so that several never make a pinwheel.
      const hand = (seed + index + Number(hole > 0 && hole < 0.25)) % 2 ? -1 : 1;
      const [[upX, upY], [rightX, rightY]] = [polar(turns, 1), polar(turns + 0.25, hand)];
      const rung = (along: number, ...sides: number[]): number[] => {
        const out = bolts > 1 ? along : 1 - along;
        return sides.flatMap((side) => [upX * out + rightX * side, (upY * out + rightY * side) * sketch.roundness]);
      };
      const chance = chanceOf(seed, index);
      const cornerAt = (leg: number): number => ((leg + chance(leg, -0.08, 0.08)) / legs) * 0.9;
      const drawn = Math.ceil(legs * size);
      let lastEdge = 0;
      for (let leg = 0; leg < drawn; leg++) {
        const start = leg ? cornerAt(leg) - overlap / 2 : 0;
        const end = leg < legs - 1 ? cornerAt(leg + 1) + overlap / 2 : 1;
        const width = 2 * widthAt(start);
        const left = ((end - start) * slant - width) / 2 + (leg === legs - 1 ? width / 4 : 0);
        const foot = left - (end - start) * slant * (leg === legs - 1 ? 0.6 : 1);
        const tip = leg === drawn - 1 || overlap < 0 ? 1.5 * pixel : Math.max(2 * pixel, width * 0.72);
        sketch.piece(WHITE_HOT, [...rung(start, left, left + width), ...rung(end, foot, foot + tip)]);
        if (leg && overlap > 0)
          sketch.piece(WHITE_HOT, [
            ...rung(start, lastEdge + overlap * slant, left + pixel),
            ...rung(start + overlap, lastEdge, left + pixel),
          ]);
        lastEdge = foot;
      }
    }
    return { rims: 1, isPointed: true };
  },
};

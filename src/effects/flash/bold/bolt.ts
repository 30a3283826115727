import { clamp } from '../../../pixels/math.ts';
import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { fan } from '../rays.ts';
import { polar } from '../sketch.ts';
import { type BoldShape, PARTS_FROM } from './shape.ts';

const LIFE = [pose(0.6, 0.3, -1), pose(1), pose(1, 0.5, 1), pose(1, 0.2), pose(1, 0.5, 1, 0.2), pose(1, 0.7, 2, 0.5)];

/** Slanting wedges that step back across, as the sign for lightning is drawn. One strikes the center, and several leave it. */
export const bolt: BoldShape = {
  life: () => LIFE,
  fillsCorners: ({ count = 1 }) => count > 1,
  draw(sketch, { size, hole, gap }, { seed, count = 1, spread = 1, thickness, belly = 0.2 }) {
    const { pixel } = sketch;
    const bolts = Math.min(count, Math.max(4, Math.floor(0.45 / pixel)));
    const legs = clamp(Math.round(Math.sqrt(1 / pixel) * 0.55), 2, 5);
    const full = (0.05 * thickness + 0.9 * pixel) * (1 - hole * 0.6);
    const widthAt = (along: number): number => Math.max(pixel, full * (1 - 0.5 * Math.abs(along - belly)));
    for (const [index, turns] of fan(bolts, spread).entries()) {
      // It strikes again from the other side.
      const hand = (seed + Number(hole > 0 && hole < 0.25)) % 2 ? 1 : -1;
      const [[upX, upY], [rightX, rightY]] = [polar(turns, 1), polar(turns + 0.25, hand)];
      const rung = (x: number, along: number, half: number): number[] => {
        const out = bolts > 1 ? along : 1 - along;
        return [x - half, x + half].flatMap((side) => [
          upX * out + rightX * side,
          (upY * out + rightY * side) * sketch.roundness,
        ]);
      };
      const chance = chanceOf(seed, index);
      const swingAt = (step: number): number => (0.05 + 0.27 / legs + full * 0.2) * chance(step, 0.7, 1.15);
      const stepAt = (step: number): number => (step + (step % legs ? chance(step + 16, -0.12, 0.12) : 0)) / legs;
      for (let leg = 0; leg < Math.ceil(legs * size); leg++) {
        const isLast = leg === Math.ceil(legs * size) - 1 || gap >= PARTS_FROM;
        const thick = gap >= PARTS_FROM ? 0 : Math.max(pixel, full * 0.7);
        const [start, end] = [Math.max(0, stepAt(leg) - thick), Math.min(1, stepAt(leg + 1) + thick)];
        const [from, to] = [
          leg || bolts === 1 ? swingAt(leg) : 0,
          leg === legs - 1 && bolts === 1 ? -pixel : -swingAt(leg + 1),
        ];
        const head = rung(from + (to - from) * gap, start + (end - start) * gap, widthAt(start));
        sketch.piece(WHITE_HOT, [...head, ...rung(to, end, isLast ? 0.8 * pixel : widthAt(end))]);
        if (isLast) continue;
        const slant = ((from - to) * 2 * thick) / (end - start);
        const half = swingAt(leg + 1) + widthAt(end) - slant / 2;
        sketch.piece(WHITE_HOT, [...rung(slant / 2, end - 2 * thick, half), ...rung(-slant / 2, end, half)]);
      }
    }
    return { rims: 1 };
  },
};

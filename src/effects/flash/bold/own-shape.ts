import type { Bitmap } from '../../../pixels/types.ts';
import { WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { disc } from '../rays.ts';
import { type BoldShape, cutCross, PARTS_FROM, snapped } from './shape.ts';
import { placedPieces, tracedApart } from './traced.ts';

const OPENING = [pose(0.3, 0, -1), pose(0.64, 0, -1), pose(1)];
/** Hollowing would erase holes such as eyes, and leave slivers of a thin drawing. */
const ENDINGS = {
  solid: [pose(1, 0.45), pose(1, 0.75, 1), pose(1, 0.9, 2, 0.12)],
  holed: [pose(1, 0, 1), pose(1, 0, 2), pose(1, 0.9, 1)],
  thin: [pose(1, 0, 1), pose(0.84, 0, 2), pose(0.6, 0, 2)],
};
/** A thin drawing covers less than this share of the square round it. */
const THIN_BELOW = 0.3;
/** Below this size it is a dot, whatever its shape. */
const ROUND_BELOW = 0.35;

/** The user's silhouette, which grows, hollows and parts in its own shape. Its own holes get no rim, so eyes stay eyes. */
export function ownShape(drawing: Bitmap): BoldShape {
  const { body, holes } = tracedApart(drawing);
  const slimness = Math.min(drawing.width, drawing.height) / Math.max(drawing.width, drawing.height);
  const isThin = drawing.data.filter(Boolean).length < THIN_BELOW * Math.max(drawing.width, drawing.height) ** 2;
  return {
    life: () => [...OPENING, ...(holes.length ? ENDINGS.holed : isThin ? ENDINGS.thin : ENDINGS.solid)],
    draw(sketch, { size, hole, gap }, { thickness }) {
      // A small copy would lose its holes, and with them its likeness.
      const isDot = size < ROUND_BELOW || (holes.length > 0 && size < 0.7 && size < 6 * sketch.pixel);
      if (isDot && !hole) sketch.fill(WHITE_HOT, disc(snapped(sketch, size * slimness)));
      else {
        const own = snapped(sketch, size);
        for (const piece of placedPieces(body, drawing, own, sketch.roundness)) sketch.piece(WHITE_HOT, piece);
        for (const piece of placedPieces(holes, drawing, own, sketch.roundness)) sketch.cut(piece);
      }
      if (gap >= PARTS_FROM) cutCross(sketch, gap * size * slimness);
      // With holes of its own, it has less room for bands.
      return {
        isFine: size > 0.9 && gap < PARTS_FROM,
        isPointed: true,
        rims: holes.length ? 1 : 2,
        hole: hole && Math.max(0.01, 1 - (1 - hole) * thickness),
      };
    },
  };
}

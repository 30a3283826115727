import type { Bitmap } from '../../../pixels/types.ts';
import { WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { disc } from '../rays.ts';
import { type BoldShape, cutCross, PARTS_FROM, snapped } from './shape.ts';
import { placedPieces, tracedApart } from './traced.ts';

const LIFE = [pose(0.3, 0, -1), pose(0.64, 0, -1), pose(1), pose(1, 0.45), pose(1, 0.75, 1), pose(1, 0.9, 2, 0.14)];
/** Below this size it is a dot, whatever its shape. */
const ROUND_BELOW = 0.35;

/** The user's silhouette, which grows, hollows and parts in its own shape. Its own holes get no rim, so eyes stay eyes. */
export function ownShape(drawing: Bitmap): BoldShape {
  const { body, holes } = tracedApart(drawing);
  const slimness = Math.min(drawing.width, drawing.height) / Math.max(drawing.width, drawing.height);
  return {
    // Hollowing would erase holes such as eyes, so a drawing that has any stays whole for longer.
    life: () => (holes.length ? LIFE.with(3, pose(1, 0, 1)) : LIFE),
    draw(sketch, { size, hole, gap }, { thickness }) {
      if (size < ROUND_BELOW && !hole) sketch.fill(WHITE_HOT, disc(snapped(sketch, size * slimness)));
      else {
        const own = snapped(sketch, size);
        for (const piece of placedPieces(body, drawing, own, sketch.roundness)) sketch.piece(WHITE_HOT, piece);
        for (const piece of placedPieces(holes, drawing, own, sketch.roundness)) sketch.cut(piece);
      }
      if (gap >= PARTS_FROM) cutCross(sketch, gap * size * slimness);
      // With holes of its own, it has less room for bands.
      return {
        isFine: size > 0.9 && gap < PARTS_FROM,
        rims: holes.length ? 1 : 2,
        hole: hole && Math.max(0.01, 1 - (1 - hole) * thickness),
      };
    },
  };
}

import type { Look } from '../life.ts';
import type { Pose } from '../poses.ts';
import type { Path, Sketch, Stroke } from '../sketch.ts';

/** A silhouette in any pose, and the poses that it goes through unless it is given others. */
export interface BoldShape {
  life(look: Look): readonly Pose[];
  /** Fills the silhouette at `WHITE_HOT`, or less where it is cooler. */
  draw(sketch: Sketch, pose: Pose, look: Look): Finish;
  /** Its points reach into the corners of its box. */
  fillsCorners?(look: Look): boolean;
}

/** What is left for the contour to do: the most bands round its core, and how much of it to hollow. */
export interface Finish {
  readonly rims: number;
  readonly hole?: number;
  /** Its lines of one pixel are meant, and must not be blunted. */
  readonly isFine?: boolean;
}

/** Below this gap, a shape is still one mass. */
export const PARTS_FROM = 0.1;

/** No tip is narrower than this, in pixels from its middle. */
const BLUNT = 0.76;

/** A stroke whose `profile` runs from 0 to 1 of its `width`, and whose ends are blunt. */
export function blunt(
  { pixel }: Sketch,
  path: Path,
  from: number,
  to: number,
  width: number,
  profile: (share: number) => number,
): Stroke {
  const least = BLUNT * pixel;
  return { path, from, to, width: (share) => least + Math.max(0, width - least) * profile(share) };
}

/** Round at the end that its `belly` is nearer to, and pointed at the other. */
export function drop(share: number, belly: number): number {
  const isHead = belly > 0.5 ? share > belly : share < belly;
  const along = share > belly ? (share - belly) / (1 - belly) : (belly - share) / (belly || 1);
  return isHead ? Math.sqrt(Math.max(0, 1 - along * along)) : (1 - along) * (1 + 0.7 * along);
}

/** The nearest radius that ends on the edge of a pixel, since only such a circle is clean. */
export const snapped = ({ pixel }: Sketch, radius: number): number =>
  Math.max(1 - (Math.round((1 - radius) / pixel) + 0.06) * pixel, 0.98 * pixel);

/** Cuts through the center, `half` to each side: up and down, and unless it lies flat, across too. */
export function cutCross(sketch: Sketch, half: number, isFlat = sketch.roundness < 0.75): void {
  const own = Math.max(sketch.pixel * 0.75, half);
  sketch.cut([-own, -2, own, -2, -own, 2, own, 2]);
  if (!isFlat) sketch.cut([-2, -own, -2, own, 2, -own, 2, own]);
}

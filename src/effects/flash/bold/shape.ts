import { bandFor } from '../../../render/bold/style.ts';
import { type Look, WHITE_HOT } from '../life.ts';
import type { Pose } from '../poses.ts';
import { disc } from '../rays.ts';
import { lens, type Path, type Sketch, type Stroke } from '../sketch.ts';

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
  /** Its tips may end in one pixel. */
  readonly isPointed?: boolean;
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

/** The nearest radius that ends on the edge of a pixel, since only such a circle is clean. */
export const snapped = ({ pixel }: Sketch, radius: number): number =>
  Math.max(1 - (Math.round((1 - radius) / pixel) + 0.02) * pixel, 0.98 * pixel);

/** A disc that is clean even when squashed, less so many pixels at its sides. */
export function oval(sketch: Sketch, radius: number, inset = 0): Stroke {
  const { pixel, roundness } = sketch;
  const [wide, tall] = [1, roundness].map((share) =>
    Math.max(0, snapped(sketch, radius * share) - Math.ceil(inset * share) * pixel),
  );
  return { ...disc(tall / roundness), width: disc(wide).width };
}

/** Cuts a round hole in the middle, and leaves room round it for a rim and a hot lip. */
export function openHole(sketch: Sketch, radius: number): void {
  sketch.fill(WHITE_HOT, oval(sketch, radius + 2 * bandFor(2 / sketch.pixel) * sketch.pixel));
  sketch.streak(0, oval(sketch, radius));
}

/** The outer end of a ray, from `gap` on, as a kite that thins as it leaves. */
export function dart(sketch: Sketch, path: Path, gap: number, width: number, belly: number): Stroke {
  const from = Math.min(gap, 1 - (2.6 * sketch.pixel) / path.length);
  return blunt(sketch, path, from, 1, width * (1 - gap) + 0.5 * sketch.pixel, (share) => lens(share, belly, 0.1));
}

/** Cuts through the center, `half` to each side: up and down, and unless it lies flat, across too. */
export function cutCross(sketch: Sketch, half: number, isFlat = sketch.roundness < 0.75): void {
  const own = Math.max(sketch.pixel * 0.75, half);
  sketch.cut([-own, -2, own, -2, -own, 2, own, 2]);
  if (!isFlat) sketch.cut([-2, -own, -2, own, 2, -own, 2, own]);
}

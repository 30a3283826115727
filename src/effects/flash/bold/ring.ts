import { clamp, sine } from '../../../pixels/math.ts';
import { bandFor } from '../../../render/bold/style.ts';
import { chanceOf, WHITE_HOT } from '../life.ts';
import { pose } from '../poses.ts';
import { circle, disc } from '../rays.ts';
import { polar, type Stroke } from '../sketch.ts';
import { type BoldShape, cutCross, oval, PARTS_FROM, snapped } from './shape.ts';

/** The smallest of several rings is this much smaller than the first. */
const NESTED = 0.8;
/** Below this spread, in turns, a hollow one is a crescent with pointed ends. */
const CRESCENT_BELOW = 0.48;

/** A disc less the bottom that its spread will not reach, so that only what shows is fitted to the box. */
function topOf(whole: Stroke, spread: number, margin: number): Stroke {
  const from = Math.max(-1, Math.min(0, sine(Math.min(1, spread) / 2 + 0.25)) - margin);
  return { ...whole, from, width: (share) => whole.width(1 - ((1 - share) * (1 - from)) / 2) };
}

/** A disc that hollows as it grows, and parts into four brackets. */
export const ring: BoldShape = {
  life({ seed }) {
    const haste = chanceOf(seed, -2)(0, -0.05, 0.05);
    return [
      pose(0.36 + haste, 0, -1),
      pose(0.62 + haste, 0.3, -1),
      pose(0.86, 0.44 + haste),
      pose(1, 0.66),
      pose(1, 0.78, 1),
      pose(1, 0.88, 1.4, 0.26 + haste),
    ];
  },
  draw(sketch, { size, hole, heat, gap }, { spread = 1, count = 1, thickness }) {
    const { pixel, roundness } = sketch;
    const radius = Math.min(1, snapped(sketch, Math.max(size, (1.5 * pixel) / roundness)));
    const wall = hole ? Math.min(0.99, (1 - hole) * Math.sqrt(thickness)) : 1;
    const rings = hole ? Math.min(count, Math.floor((size * roundness) / pixel / 3.4)) : 1;
    const thick = Math.round((wall * radius) / pixel);
    const isCrescent = spread < CRESCENT_BELOW;
    const isThinnest = hole > 0 && thick * roundness <= 1;
    // The thinnest wall of a whole ring follows the contour, which keeps it unbroken.
    const followsContour = isThinnest && spread >= 1;
    if (rings <= 1) {
      // Each band is a clean circle of its own, a whole number of pixels inside the last.
      const bands = isThinnest ? 1 : hole ? Math.min(thick, 3) : clamp(thick - 1, 2, 3);
      const band = clamp(Math.floor(thick / 3), 1, bandFor(2 / pixel));
      for (let index = 0; index < bands; index++) {
        // Where there is room for only two, a white one comes before the middle one.
        const level = index && bands < 3 && heat < 0.5 ? WHITE_HOT : WHITE_HOT - 2 + index;
        sketch.fill(level, topOf(oval(sketch, radius, index * band), spread, pixel / radius));
      }
      if (hole && isCrescent) sketch.streak(0, disc(radius - pixel, [0, (Math.max(1, thick - 1) * pixel) / roundness]));
      else if (hole && !followsContour) sketch.streak(0, oval(sketch, radius, Math.max(2, thick)));
    }
    for (let index = 0; rings > 1 && index < rings; index++) {
      const width = Math.max(0.8 * pixel, (Math.min(wall, 0.5) * size) / rings / 2);
      const path = circle(radius * (1 - (index / rings) * NESTED) - width, 1);
      sketch.fill(WHITE_HOT, { path, from: 0, to: 1, width: () => width });
    }
    // A dome keeps the row that it stands on.
    const foot = pixel * 0.45;
    // What lies outside its spread is cut away, in wedges that overlap.
    for (let wedge = 0; spread < 1 && wedge < 4; wedge++) {
      const [from, to] = [wedge, Math.min(4, wedge + 1.1)].map((step) => spread / 2 + (step * (1 - spread)) / 4);
      sketch.cut([0, foot, 0, foot, ...polar(from, 3), ...polar(to, 3)]);
    }
    if (gap >= PARTS_FROM) cutCross(sketch, gap * size * Math.min(1, spread * 2), spread < 0.75 || undefined);
    if (rings > 1) return { rims: 1 };
    return { rims: 0, isPointed: true, isFine: radius < 1.9 * pixel, hole: Number(followsContour) };
  },
};

import { boundsOf, createBitmap, crop } from '../../pixels/bitmap.ts';
import { FAR, STEP, spreadDistances } from '../../pixels/distances.ts';
import { fail } from '../../pixels/errors.ts';
import { clamp, sine } from '../../pixels/math.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import type { Art, Bitmap } from '../../pixels/types.ts';
import { chanceOf, hottest, keyed, type Shape } from './life.ts';
import { lens, OVERHANG } from './sketch.ts';

/** How much larger than the drawing it ends. */
export const SWELL = 1.12;
const SIZE = [0.6, 1, 1, 1, 1.06, SWELL];
/** A larger one is worked out in cells of several pixels. */
const MOST_CELLS = 256;

/** The part of a picture's first frame that counts as a mask, as 1 and 0. */
export function cutOut(art: Art): Bitmap {
  const coverage = coverageOf(art);
  const whole = measure(art, 0, (color) => coverage(color) >> 7);
  const bounds = boundsOf(whole);
  return bounds.width ? crop(whole, bounds) : fail('nothing in it is opaque or bright, so it has no shape');
}

/** How much a pixel counts at a distance from its center. It is round, so that enlarged slopes are not stairs. */
const weightAt = (distance: number): number =>
  distance < 0.5 ? 0.75 - distance * distance : ((1.5 - distance) * (1.5 - distance)) / 2;

/** The drawing at another size, with a clear border. At its own size, no pixel changes. */
function resized({ width, height, data }: Bitmap, across: number, down: number): Bitmap {
  const target = createBitmap({ width: across + 2, height: down + 2 });
  for (let y = 0; y < down; y++) {
    const v = ((y + 0.5) * height) / down - 0.5;
    for (let x = 0; x < across; x++) {
      const u = ((x + 0.5) * width) / across - 0.5;
      let cover = 0;
      for (let row = Math.round(v) - 1; row <= Math.round(v) + 1; row++)
        for (let column = Math.round(u) - 1; column <= Math.round(u) + 1; column++)
          if (data[clamp(row, 0, height - 1) * width + clamp(column, 0, width - 1)])
            cover += weightAt(Math.abs(row - v)) * weightAt(Math.abs(column - u));
      target.data[(y + 1) * target.width + x + 1] = cover >= 0.5 ? 1 : 0;
    }
  }
  return target;
}

/** Swells, cools from its foot, and burns away upward in strands. */
export function silhouette(drawing: Bitmap): Shape {
  return (sketch, beat, { seed, thickness }) => {
    const longest = Math.max(drawing.width, drawing.height);
    const room = (2 * (1 / sketch.pixel - OVERHANG)) / SWELL;
    // A whole multiple of the drawing is cleaner, where it is nearly as large.
    const side = room > longest && room % longest < Math.max(2, room * 0.1) ? room - (room % longest) : room;
    const pixels = Math.ceil(side / MOST_CELLS);
    const scale = (side * keyed(beat, SIZE)) / longest / pixels;
    const [across, down] = [drawing.width, drawing.height * sketch.roundness].map((n) =>
      Math.max(1, Math.round(n * scale)),
    );
    const { width, height, data } = resized(drawing, across, down);
    const depths = Int16Array.from(data, (inside) => inside * FAR);
    spreadDistances(depths, width);

    const top = hottest(beat);
    const isLarge = Math.max(across, down) >= 24;
    const line = Math.max(1, Math.round((Math.max(across, down) / 44) * thickness)) * STEP + (isLarge ? 1 : 0);
    const chance = chanceOf(seed, -1);
    const strands = clamp(Math.round(Math.sqrt(across) * 0.9), 2, 12);
    // Below this share of its height it has cooled, and below the next it has burned away.
    const [cooled, burned] = [keyed(beat, [2, 1.05, 0.62, 0.4, 0.3, 0.25]), keyed(beat, [2, 2, 2, 1, 0.8, 0.5, 0])];
    const solid = keyed(beat, [2, 2, 2, 1.25, 0.72, 0.45, 0]);
    const levelAt = (x: number, y: number): number => {
      const depth = depths[y * width + x];
      if (!depth) return 0;
      const v = y / height;
      // It parts into wavy upright strands, each of its own length.
      const place = (x / width) * strands + chance(0, 0, 1) + 0.22 * sine(v * 1.4 + beat * 0.2 + chance(1, 0, 1));
      const offCenter = Math.abs((place % 1) - 0.5) * 2;
      const lag = v + offCenter * 0.2 + chance(Math.floor(place) + 3, -0.2, 0.04);
      const below = y + Math.round(line / STEP) + (isLarge ? 1 : 0);
      const isUnderside = below >= height - 1 || (isLarge && !depths[below * width + x]);
      const level = Math.max(1, top - Number(isUnderside && v > 0.2) - Number(lag > cooled));
      if (beat < 2.5) return beat < 1.5 ? Math.max(top - 1, level) : level;
      const isOutline = depth <= line && lag < burned - 0.1 && beat < 4.5;
      return isOutline || offCenter < solid * lens(clamp(lag / burned, 0, 1), 0.35, 1) || lag < solid - 0.9 ? level : 0;
    };

    const cell = pixels * sketch.pixel;
    const [left, upper] = [-(width >> 1) - 0.5, -(height >> 1) - 0.5];
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1, start = 1, level = 0; x < width; x++) {
        const next = levelAt(x, y);
        if (next === level) continue;
        if (level)
          sketch.block(level, (left + start) * cell, (upper + y) * cell, (left + x) * cell, (upper + y + 1) * cell);
        [start, level] = [x, next];
      }
    }
  };
}

import { boundsOf, createBitmap, crop } from '../../pixels/bitmap.ts';
import { FAR, spreadDistances } from '../../pixels/distances.ts';
import { fail } from '../../pixels/errors.ts';
import { markedIn } from '../../pixels/figure.ts';
import { clamp, sine } from '../../pixels/math.ts';
import type { Art, Bitmap } from '../../pixels/types.ts';
import { chanceOf, hottest, keyed, type Shape } from './life.ts';
import { lens, OVERHANG, type Path, type Sketch } from './sketch.ts';

/** How much larger than the drawing it ends. */
export const SWELL = 1.12;
const SIZE = [0.6, 1, 1, 1, 1.06, SWELL];
/** How far it has turned from the drawing into a flame. */
const MELTED = [0, 0, 0, 0.45, 1, 1.5];
const [WISPS_FROM, GONE_FROM] = [3.6, 4.7];
/** Where each wisp rises, from -1 to 1 across the drawing, and its length. */
const WISPS = [
  [0.1, 1.3],
  [-0.55, 0.9],
  [0.65, 0.7],
];
/** A larger one is worked out in cells of several pixels. */
const MOST_CELLS = 256;

/** The part of a picture's first frame that counts as a mask, as 1 and 0. */
export function cutOut(art: Art): Bitmap {
  const whole = markedIn(art);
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

/** The last of it curls up and away. It stays within the drawing, which reaches `half` across and `tall` down. */
function drawWisps(sketch: Sketch, time: number, seed: number, half: number, tall: number): void {
  const [from, to] = [keyed(time - 4, [0, 0.4, 0.95]), keyed(time - 4, [0.36, 1])];
  for (const [index, [across, length]] of WISPS.entries()) {
    const phase = chanceOf(seed, index)(0, 0, 1);
    const path: Path = {
      length,
      at: (along, aside) => [
        half * across + Math.min(half, tall) * 0.17 * sine(along * 1.4 + phase) + aside,
        tall * (0.7 - along * (0.75 + length * 0.7)),
      ],
    };
    const width = (share: number): number =>
      (Math.min(half, tall) * 0.12 * length + 0.5 * sketch.pixel) * lens(share, 0.35, 0.3);
    sketch.fill(Math.max(1, hottest(time) - 1), { path, from, to, width });
    if (!index)
      sketch.fill(hottest(time), { path, from: from + (to - from) * 0.15, to, width: (share) => width(share) * 0.7 });
  }
}

/** Swells, cools from its foot, and melts upward into a flame. */
export function silhouette(drawing: Bitmap): Shape {
  return (sketch, time, { seed, thickness }) => {
    const longest = Math.max(drawing.width, drawing.height);
    const room = (2 * (1 / sketch.pixel - OVERHANG)) / SWELL;
    // A whole multiple of the drawing is cleaner, where it is nearly as large.
    const side = room > longest && room % longest < Math.max(2, room * 0.1) ? room - (room % longest) : room;
    const pixels = Math.ceil(side / MOST_CELLS);
    const scale = (side * keyed(time, SIZE)) / longest / pixels;
    const [across, down] = [drawing.width, drawing.height * sketch.roundness].map((n) =>
      Math.max(1, Math.round(n * scale)),
    );
    const { width, height, data } = resized(drawing, across, down);
    const depths = Int16Array.from(data, (inside) => inside * FAR);
    spreadDistances(depths, width);

    const top = hottest(time);
    const isLarge = Math.max(across, down) >= 24;
    const deepest = depths.reduce((most, depth) => Math.max(most, depth), 0);
    const chance = chanceOf(seed, -1);
    const tongues = isLarge ? 4.2 : 2.6;
    const melted = keyed(time, MELTED);
    const levelAt = (x: number, y: number): number => {
      const v = y / height;
      // It sways, its foot lifts, and its top is drawn into unequal tongues.
      const column = x + Math.round(width * melted * 0.07 * sine(v * 1.1 + time * 0.35 + chance(1, 0, 1)));
      const place = (column / width) * tongues + chance(0, 1, 2);
      const lick = (1 - Math.abs((place % 1) - 0.5) * 2) ** 2 * chance(Math.floor(place) + 3, 0.8, 1.2);
      const row = y + Math.round(height * melted * (0.36 * v - 0.36 * (1 - lick) * Math.max(0, 1 - v * 2.2)));
      const isInside = column > 0 && column < width && row > 0 && row < height;
      const depth = isInside ? depths[row * width + column] : 0;
      const worn = (deepest * Math.max(0, melted - 0.45) * Math.max(0, v + melted - 1.36) * 4) / thickness;
      if (depth <= worn) return 0;
      const isUnderside = v > 0.2 && !depths[(row + Math.max(1, Math.round(down / 16))) * width + column];
      const isCooled = time > 1.5 && depth < worn + deepest * keyed(time, [0, 0, 0.8, 0.9, 0.6]) * v;
      return Math.max(1, top - Number(isUnderside || isCooled));
    };
    const cell = pixels * sketch.pixel;
    if (time >= (isLarge ? WISPS_FROM : GONE_FROM))
      drawWisps(sketch, time, seed, (across * cell) / 2, (down * cell) / 2 / sketch.roundness);
    if (time >= GONE_FROM) return;

    const [left, upper] = [-(width >> 1) - 0.5, -(height >> 1) - 0.5];
    for (let y = 1; y < height - 1; y++) {
      for (let x = 1, start = 1, level = 0; x < width; x++) {
        const next = levelAt(x, y);
        if (next === level) continue;
        const [from, to, above, below] = [left + start, left + x, upper + y, upper + y + 1].map((at) => at * cell);
        if (level) sketch.piece(level, [from, above, from, below, to, above, to, below]);
        [start, level] = [x, next];
      }
    }
  };
}

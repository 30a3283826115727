import { brightest } from '../../color/lit-colors.ts';
import { createBitmap, paste } from '../../pixels/bitmap.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import { alpha, channels, rgba } from '../../pixels/rgba.ts';
import type { Art, Bitmap, Color } from '../../pixels/types.ts';
import { AnimatedPlane, placeOnCanvas } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import type { Lamp } from './lamp.ts';

/** How far light spills from a single pixel, and from a patch that fills the square of `NEAR` around it. */
const LEAST_REACH = 2.5;
const MOST_REACH = 9;
const NEAR = 3;
/** The level right beside a glowing pixel. It is under that of full light. */
const SPILL = { flat: 110, smooth: 150 };
/** How much white is in the light that spills. */
const PALLOR = 0.15;

export interface Glow {
  /** 255 where the picture shines by itself. */
  readonly shining: AnimatedPlane;
  readonly spill: Lamp;
}

/** The light around the pixels that are set. A large patch reaches further than a speck. */
function spillFrom({ width, height, data }: Bitmap, strongest: number): Bitmap {
  const spill = createBitmap({ width, height });
  const around = (x: number, y: number, reach: number, visit: (i: number, distance: number) => void): void => {
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
      for (let column = Math.max(0, x - reach); column <= Math.min(width - 1, x + reach); column++) {
        visit(row * width + column, Math.sqrt((column - x) ** 2 + (row - y) ** 2));
      }
    }
  };
  data.forEach((isSet, i) => {
    if (!isSet) return;
    spill.data[i] = strongest;
    if (data[i - 1] && data[i + 1] && data[i - width] && data[i + width]) return;
    const [x, y] = [i % width, Math.floor(i / width)];
    let company = 0;
    around(x, y, NEAR, (near) => {
      if (data[near]) company++;
    });
    const reach = LEAST_REACH + (MOST_REACH - LEAST_REACH) * Math.min(1, company / (2 * NEAR * (NEAR + 1)));
    around(x, y, Math.floor(reach), (near, distance) => {
      const left = Math.max(0, 1 - (distance - 1) / reach);
      spill.data[near] = Math.max(spill.data[near], Math.round(strongest * Math.min(1, left * left)));
    });
  });
  return spill;
}

/** The color of the picture where it shines, the brighter pixels counting for more. */
function colorOfGlow({ picture, width }: Context, shining: Bitmap): Color {
  const sums = [1, 1, 1];
  const { art, x = 0, y = 0 } = picture ?? {};
  shining.data.forEach((isSet, i) => {
    const [column, row] = [(i % width) - x, Math.floor(i / width) - y];
    if (!isSet || !art || column < 0 || row < 0 || column >= art.width || row >= art.height) return;
    const pixel = art.frames[0][row * art.width + column];
    const color = art.palette ? art.palette[pixel] : pixel;
    for (const [channel, value] of channels(color).entries())
      sums[channel] += value * alpha(color) * Math.max(...channels(color));
  });
  const [r, g, b] = sums.map((total) => Math.round(255 * (PALLOR + ((1 - PALLOR) * total) / Math.max(...sums))));
  return brightest(rgba(r, g, b));
}

export function glowFrom(context: Context, map: Art): Glow {
  const coverage = coverageOf(map);
  const { x, y } = placeOnCanvas(context, map);
  const onCanvas = (frame: number): Bitmap => {
    const page = createBitmap(context);
    paste(
      page,
      measure(map, frame, (color) => (coverage(color) < 128 ? 0 : 255)),
      x,
      y,
    );
    return page;
  };
  // The light spills beyond a map that is smaller than the canvas.
  const wide = { ...map, width: context.width, height: context.height };
  return {
    shining: new AnimatedPlane(context, wide, onCanvas),
    spill: {
      color: colorOfGlow(context, onCanvas(0)),
      spill: new AnimatedPlane(context, wide, (frame) => spillFrom(onCanvas(frame), SPILL[context.style])),
      aim() {},
    },
  };
}

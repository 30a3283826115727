// A halo is drawn once for each pose and radius, on a bitmap that is the sprite's with a margin all round.

import { BLEND_MODES, over } from '../../color/mix.ts';
import { boundsOf, createBitmap } from '../../pixels/bitmap.ts';
import { fromHex, WHITE } from '../../pixels/rgba.ts';
import type { Bitmap, Color } from '../../pixels/types.ts';
import { roll } from '../../render/particles/chance.ts';
import type { Wash } from '../../render/wash.ts';

export interface HaloShape {
  /** It is drawn round each pose, and not round all of a tag's together. */
  readonly followsPose: boolean;
  /** Its radius, as a share of the figure's longer side. */
  readonly usual: number;
  /** How far past its radius it may go, as a share of the figure's longer side. */
  readonly bulge: number;
  washes(color: Color): Wash[];
  /** For each level from 0, the x and y by which it shifts what is behind it. */
  readonly shifts?: readonly (readonly [x: number, y: number])[];
  /** The levels round a figure, which is 1 where it is and 0 elsewhere. */
  draw(figure: Bitmap, radius: number, seed: number): Bitmap;
}

function painted(size: Bitmap, levelAt: (x: number, y: number, i: number) => number): Bitmap {
  const levels = createBitmap(size);
  for (let y = 0, i = 0; y < size.height; y++)
    for (let x = 0; x < size.width; x++, i++) levels.data[i] = levelAt(x, y, i);
  return levels;
}

const screened = (color: Color, shares: readonly number[]): Wash[] =>
  shares.map((share) => ({ color, share, mode: BLEND_MODES.screen }));

const outline: HaloShape = {
  followsPose: true,
  usual: 0.11,
  bulge: 0,
  washes: (color) => screened(color, [0.12, 0.26, 0.48, 0.9]),
  draw(figure, radius) {
    const { width, data } = figure;
    // The rows to the nearest pixel of the figure in the same column.
    const rows = Uint16Array.from(data, (inside) => (inside ? 0 : radius + 1));
    for (let i = width; i < rows.length; i++) rows[i] = Math.min(rows[i], rows[i - width] + 1);
    for (let i = rows.length - width - 1; i >= 0; i--) rows[i] = Math.min(rows[i], rows[i + width] + 1);
    return painted(figure, (x, _, i) => {
      let least = rows[i] * rows[i];
      for (let step = 1; step <= radius && step * step < least; step++) {
        const nearer = Math.min(
          x >= step ? rows[i - step] : radius + 1,
          x + step < width ? rows[i + step] : radius + 1,
        );
        least = Math.min(least, step * step + nearer * nearer);
      }
      if (least <= 1) return least * 4;
      const share = (Math.sqrt(least) - 1) / (radius - 0.6);
      return share > 1 ? 0 : radius < 4 ? (share < 0.6 ? 3 : 2) : share < 0.3 ? 3 : share < 0.64 ? 2 : 1;
    });
  },
};

const bubble: HaloShape = {
  followsPose: false,
  usual: 0.06,
  bulge: 0.5,
  washes: (color) => [...screened(color, [0.1, 0.24, 0.45]), { color, share: 0.9 }, { color: WHITE, share: 1 }],
  draw(figure, radius) {
    const box = boundsOf(figure);
    const [middleX, middleY] = [box.x + (box.width - 1) / 2, box.y + (box.height - 1) / 2];
    const distance = (x: number, y: number): number => Math.sqrt((x - middleX) ** 2 + (y - middleY) ** 2);
    const from = (i: number): number => distance(i % figure.width, Math.floor(i / figure.width));
    const size =
      Math.floor(figure.data.reduce((most, inside, i) => (inside ? Math.max(most, from(i)) : most), 0) + radius) + 0.4;
    return painted(figure, (x, y) => {
      const depth = size - distance(x, y);
      if (depth < 1.2) return depth < 0 ? 0 : 4;
      // How far round it is from the upper left, where the light comes from.
      const side = (x - middleX - (y - middleY)) / distance(x, y) / Math.SQRT2;
      const isLit = x - middleX + y - middleY < 0;
      const inArc = Math.abs(depth - 1.4 - size * 0.13) < Math.max(0.62, size * 0.045 * (1.3 - 2 * Math.abs(side)));
      if (inArc && isLit && ((side > -0.45 && side < 0.2) || (size > 14 && side > 0.34 && side < 0.48))) return 5;
      if (inArc && !isLit && size > 14 && Math.abs(side) < 0.4) return 3;
      return depth < 1.2 + size * 0.05 ? 3 : depth < size * (isLit ? 0.22 : 0.34) ? 2 : 1;
    });
  },
};

/** The levels of a block. */
const [FRONT, FACET, SHADED, EDGE, GLINT, SLANTED] = [1, 2, 3, 4, 5, 6];

const DEEP = fromHex('202890');

const block: HaloShape = {
  followsPose: false,
  usual: 0.1,
  bulge: 0,
  washes: (color) => [
    { color, share: 0.2 },
    { color: over(color, WHITE, 0.5), share: 0.45 },
    { color: over(color, DEEP, 0.4), share: 0.45 },
    { color: over(color, WHITE, 0.4), share: 1 },
    { color: WHITE, share: 0.8 },
    { color, share: 0.32 },
  ],
  shifts: [
    [0, 0],
    [0, 0],
    [1, 1],
    [-1, 1],
    [0, 0],
    [1, 0],
    [1, -1],
  ],
  draw(figure, radius, seed) {
    const box = boundsOf(figure);
    const [left, top] = [box.x - radius, box.y - radius];
    const [width, height] = [box.width + 2 * radius, box.height + radius + Math.min(radius, 2)];
    const [chipLeft, chipRight] = [1.1 + roll(seed, 0, 0) * 0.6, 1.7 + roll(seed, 0, 1) * 0.6].map((share) =>
      Math.round(share * radius),
    );
    const lean = (radius * 0.6) / height;
    /** Pixels to the top, the left and the right, or less than 0 outside. */
    const depths = (x: number, y: number): number[] => {
      const narrow = Math.round((height - y) * lean);
      return [
        Math.min(y, x - narrow + y - chipLeft, width - 1 - x + y - chipRight),
        x - narrow,
        width - 1 - x - (narrow >> 1),
      ];
    };
    const isIn = (x: number, y: number): boolean => y < height && Math.min(...depths(x, y)) >= 0;
    const [bevel, side] = [Math.max(2, radius * 0.7), Math.min(width, height)];
    return painted(figure, (column, row) => {
      const [x, y] = [column - left, row - top];
      if (!isIn(x, y)) return 0;
      if (!(isIn(x - 1, y) && isIn(x + 1, y) && isIn(x, y - 1) && isIn(x, y + 1))) return EDGE;
      const slant = (x + y - chipLeft - Math.round(side * 0.2)) / Math.max(1.6, side * 0.055);
      if ((slant >= 0 && slant < 1.2) || (side > 28 && slant >= 2 && slant < 2.6)) return GLINT;
      if (side < 24) return FRONT;
      const [fromTop, fromLeft, fromRight] = depths(x, y);
      if (Math.min(fromTop, fromLeft) < Math.min(bevel, fromRight)) return FACET;
      if (fromRight < bevel || width - x + height - y < side * 0.5) return SHADED;
      // Two wedges cut across its face.
      const [across, down] = [x / width, y / height];
      return down > 0.5 + across * 0.7 || down < across * 1.5 - 0.75 ? SLANTED : FRONT;
    });
  },
};

export const HALO_SHAPES = { outline, bubble, block };

import { gcd } from '../pixels/math.ts';
import type { Carried } from '../pixels/types.ts';

/** Resolutions are rounded when they are stored, so sides that differ by less than this share are equal. */
const SQUARE_WITHIN = 0.01;
const FRACTION_WITHIN = 0.002;
/** Aseprite has a byte for each side. */
const LARGEST = 255;

/** A pixel's shape in the smallest whole numbers. Square, missing and absurd ones give nothing. */
export function pixelRatio(width: number, height: number): Pick<Carried, 'ratio'> {
  if (!(width > 0 && height > 0) || Math.abs(width / height - 1) < SQUARE_WITHIN) return {};
  const common = gcd(width, height);
  if (Math.max(width, height) / common <= LARGEST) return { ratio: [width / common, height / common] };
  for (let down = 1; down <= LARGEST; down++) {
    const across = Math.round((down * width) / height);
    if (across <= LARGEST && Math.abs((across * height) / (down * width) - 1) < FRACTION_WITHIN)
      return { ratio: [across, down] };
  }
  return {};
}

/** Dots across and down for a pixel's shape, where a square one has `dots` each way. */
export function resolution({ ratio: [width, height] = [1, 1] }: Carried, dots: number): number[] {
  return [dots * height, dots * width];
}

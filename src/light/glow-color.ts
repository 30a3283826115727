import { brightest } from '../color/lit-colors.ts';
import { alpha, channels, rgba } from '../pixels/rgba.ts';
import type { Art, Bitmap, Color } from '../pixels/types.ts';

/** How much white is in the light that spills. */
const PALLOR = 0.15;

/** The color of the art where it shines, the brighter pixels counting for more. The art lies at `x`, `y` of `shining`. */
export function colorOfGlow(shining: Bitmap, art: Art | undefined, x = 0, y = 0): Color {
  const sums = [1, 1, 1];
  shining.data.forEach((isSet, i) => {
    const [column, row] = [(i % shining.width) - x, Math.floor(i / shining.width) - y];
    if (!isSet || !art || column < 0 || row < 0 || column >= art.width || row >= art.height) return;
    const pixel = art.frames[0][row * art.width + column];
    const color = art.palette ? art.palette[pixel] : pixel;
    for (const [channel, value] of channels(color).entries())
      sums[channel] += value * alpha(color) * Math.max(...channels(color));
  });
  const [r, g, b] = sums.map((total) => Math.round(255 * (PALLOR + ((1 - PALLOR) * total) / Math.max(...sums))));
  return brightest(rgba(r, g, b));
}

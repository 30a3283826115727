import { rgba } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';
import { type Lab, LINEAR } from './oklab.ts';

/** The nearest sRGB value. A search, unlike a power, gives the same byte in every engine. */
function toByte(light: number): number {
  let byte = 0;
  for (let step = 128; step > 0; step >>= 1) {
    if (light * 2 > LINEAR[byte + step - 1] + LINEAR[byte + step]) byte += step;
  }
  return byte;
}

const cube = (value: number): number => value * value * value;

/** An opaque color. Channels beyond sRGB are clipped. */
export function fromLab({ l, a, b }: Lab): Color {
  const long = cube(l + 0.3963377774 * a + 0.2158037573 * b);
  const medium = cube(l - 0.1055613458 * a - 0.0638541728 * b);
  const short = cube(l - 0.0894841775 * a - 1.291485548 * b);
  return rgba(
    toByte(4.0767416621 * long - 3.3077115913 * medium + 0.2309699292 * short),
    toByte(-1.2684380046 * long + 2.6097574011 * medium - 0.3413193965 * short),
    toByte(-0.0041960863 * long - 0.7034186147 * medium + 1.707614701 * short),
  );
}

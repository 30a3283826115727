import { blue, green, red } from '../pixels/rgba.ts';
import type { Color } from '../pixels/types.ts';

/** Lightness from 0 to 1, and two axes of hue. Equal distances look about equally large. */
export interface Lab {
  readonly l: number;
  readonly a: number;
  readonly b: number;
}

/** The light that each sRGB value stands for. */
export const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => {
  const value = byte / 255;
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
});

/** Engines differ in the last bit, so it is rounded to give the same bytes in all. */
const cubeRoot = (value: number): number => Math.fround(Math.cbrt(value));

export function linearToLab(r: number, g: number, b: number): Lab {
  const long = cubeRoot(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const medium = cubeRoot(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const short = cubeRoot(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return {
    l: 0.2104542553 * long + 0.793617785 * medium - 0.0040720468 * short,
    a: 1.9779984951 * long - 2.428592205 * medium + 0.4505937099 * short,
    b: 0.0259040371 * long + 0.7827717662 * medium - 0.808675766 * short,
  };
}

export function toLab(color: Color): Lab {
  return linearToLab(LINEAR[red(color)], LINEAR[green(color)], LINEAR[blue(color)]);
}

/** How a fine pattern of two colors looks from afar. */
export function patternLab(first: Color, second: Color, share: number): Lab {
  const mixed = (channel: (color: Color) => number): number =>
    LINEAR[channel(first)] * (1 - share) + LINEAR[channel(second)] * share;
  return linearToLab(mixed(red), mixed(green), mixed(blue));
}

export function luminance(color: Color): number {
  return 0.2126 * LINEAR[red(color)] + 0.7152 * LINEAR[green(color)] + 0.0722 * LINEAR[blue(color)];
}

export function squaredDistance(p: Lab, q: Lab): number {
  const l = p.l - q.l;
  const a = p.a - q.a;
  const b = p.b - q.b;
  return l * l + a * a + b * b;
}

export function chroma({ a, b }: Lab): number {
  return Math.sqrt(a * a + b * b);
}

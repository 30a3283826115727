import { sequence } from '../pixels/math.ts';
import { alpha, blue, CLEAR, green, red, rgba } from '../pixels/rgba.ts';
import type { Color, Palette, Photo, Picture } from '../pixels/types.ts';
import { Matcher } from './matcher.ts';
import { addSwatch, pickColors, type Swatches } from './planner.ts';

const SAMPLES = 30_000;
const REFINEMENTS = 4;

const isSolid = (color: Color): boolean => alpha(color) >= 128;

function sample(photo: Photo): Swatches {
  const swatches: Swatches = new Map();
  const area = photo.width * photo.height;
  const total = area * photo.frames.length;
  // An irrational stride never falls in step with the rows.
  const stride = total <= SAMPLES ? 1 : total / SAMPLES + Math.SQRT1_2;
  for (let at = 0; at < total; at += stride) {
    const color = photo.frames[Math.floor(at / area)][Math.floor(at % area)];
    if (isSolid(color)) addSwatch(swatches, color | 0xff000000, 1);
  }
  return swatches;
}

/** One round of k-means: each color moves to the mean of the samples nearest to it. */
function refine(palette: Palette, swatches: Swatches): Palette {
  const samples = [...swatches];
  const sums = Array.from(palette, () => ({ r: 0, g: 0, b: 0, weight: 0 }));
  new Matcher(palette, sequence(palette.length)).match([...swatches.keys()]).forEach((slot, index) => {
    const [color, weight] = samples[index];
    const sum = sums[slot];
    sum.r += red(color) * weight;
    sum.g += green(color) * weight;
    sum.b += blue(color) * weight;
    sum.weight += weight;
  });
  return palette.map((color, slot) => {
    const { r, g, b, weight } = sums[slot];
    return weight ? rgba(Math.round(r / weight), Math.round(g / weight), Math.round(b / weight)) : color;
  });
}

/** Reduces true color to at most `count` slots, undithered. Alpha becomes all or nothing. */
export function quantize(photo: Photo, count: number): Picture {
  const holes = photo.frames.some((frame) => !frame.every(isSolid));
  const swatches = sample(photo);
  let colors: Palette = Uint32Array.from(
    swatches.size ? pickColors(swatches, [], count - Number(holes)) : [0xff000000],
  );
  for (let round = 0; round < REFINEMENTS; round++) colors = refine(colors, swatches);
  const matcher = new Matcher(colors, sequence(colors.length));
  const frames = photo.frames.map((frame) => {
    const slots = new Uint8Array(frame.length);
    for (let start = 0; start < frame.length; start += 1 << 18) {
      slots.set(matcher.match(frame.subarray(start, start + (1 << 18))), start);
    }
    if (holes) for (let i = 0; i < frame.length; i++) if (!isSolid(frame[i])) slots[i] = colors.length;
    return slots;
  });
  return { ...photo, frames, palette: holes ? Uint32Array.of(...colors, CLEAR) : colors, trueColor: true };
}

import { measure, usesColor } from '../pixels/picture.ts';
import { alpha, blue, CLEAR, green, red, rgba, withAlpha } from '../pixels/rgba.ts';
import type { Color, Palette, Photo, Picture } from '../pixels/types.ts';
import { countColors, isPhoto } from './drawn-art.ts';
import { Matcher } from './matcher.ts';
import { mergedTo } from './merge.ts';
import { addSwatch, pickColors, type Swatches } from './planner.ts';

const SAMPLES = 30_000;
const REFINEMENTS = 4;
/** Pixels matched at a time. */
const BATCH = 1 << 18;

/** Alpha in sixteen steps, and one more for what is faint but still shows. */
const FAINT = 4;
const stepped = (color: Color): number => Math.round(alpha(color) / 17) * 17 || (alpha(color) > FAINT / 2 ? FAINT : 0);

function countVisible({ frames }: Photo): number {
  let visible = 0;
  for (const frame of frames) for (let i = 0; i < frame.length; i++) if (alpha(frame[i]) > FAINT / 2) visible++;
  return visible;
}

function sample(photo: Photo, visible: number): Swatches {
  const swatches: Swatches = new Map();
  const area = photo.width * photo.height;
  // A small subject on a large transparent canvas needs the samples as much as a full picture does.
  // An irrational stride never falls in step with the rows.
  const stride = visible <= SAMPLES ? 1 : visible / SAMPLES + Math.SQRT1_2;
  for (let frame = 0, at = 0; frame < photo.frames.length; frame++) {
    const colors = photo.frames[frame];
    for (; at < (frame + 1) * area; at += stride) {
      const color = colors[Math.floor(at - frame * area)];
      if (alpha(color)) addSwatch(swatches, withAlpha(color, stepped(color)), 1);
    }
  }
  return swatches;
}

/** Gives each color's slot: the nearest among those whose alpha is nearest. A run of one color is matched once. */
function slotFinder(palette: Palette): (colors: Uint32Array) => Uint8Array {
  const alphas = [...new Set(palette.map(alpha))];
  const visible = alphas.some(Boolean) ? alphas.filter(Boolean) : alphas;
  const nearest = Uint8Array.from({ length: 256 }, (_, own) =>
    (own > FAINT / 2 ? visible : alphas).reduce((p, q) => (Math.abs(q - own) < Math.abs(p - own) ? q : p)),
  );
  const matchers = alphas.map(
    (level) =>
      new Matcher(
        palette,
        [...palette.keys()].filter((slot) => alpha(palette[slot]) === level),
      ),
  );
  return (colors) => {
    const slots = new Uint8Array(colors.length);
    for (let start = 0; start < colors.length; start += BATCH) {
      const end = Math.min(colors.length, start + BATCH);
      const runs = [start];
      for (let i = start + 1; i < end; i++) if (colors[i] !== colors[i - 1]) runs.push(i);
      matchers.forEach((matcher, index) => {
        const places = runs.filter((i) => nearest[alpha(colors[i])] === alphas[index]);
        const matched = matcher.match(places.map((i) => colors[i]));
        for (let i = 0; i < places.length; i++) slots[places[i]] = matched[i];
      });
      for (let i = start + 1; i < end; i++) if (colors[i] === colors[i - 1]) slots[i] = slots[i - 1];
    }
    return slots;
  };
}

/** One round of k-means: each color moves to the mean of the samples nearest to it. */
function refine(palette: Palette, swatches: Swatches): Palette {
  const samples = [...swatches];
  const sums = Array.from(palette, () => ({ r: 0, g: 0, b: 0, weight: 0 }));
  slotFinder(palette)(Uint32Array.from(swatches.keys())).forEach((slot, index) => {
    const [color, weight] = samples[index];
    const sum = sums[slot];
    sum.r += red(color) * weight;
    sum.g += green(color) * weight;
    sum.b += blue(color) * weight;
    sum.weight += weight;
  });
  return palette.map((color, slot) => {
    const { r, g, b, weight } = sums[slot];
    return weight ? rgba(Math.round(r / weight), Math.round(g / weight), Math.round(b / weight), alpha(color)) : color;
  });
}

/** Reduces true color to at most `count` slots, each the mean of many colors. */
export function averageColors(photo: Photo, count: number): Picture {
  const visible = countVisible(photo);
  const holes = visible < photo.width * photo.height * photo.frames.length ? [CLEAR] : [];
  const swatches = sample(photo, visible);
  let palette: Palette = Uint32Array.of(...pickColors(swatches, [], count - holes.length), ...holes);
  for (let round = 0; round < REFINEMENTS; round++) palette = refine(palette, swatches);
  return { ...photo, frames: photo.frames.map(slotFinder(palette)), palette, trueColor: true };
}

/** Keeps as many colors exactly as there is room for, in the order in which they appear. */
function mergeColors(photo: Photo, counts: Swatches, count: number): Picture {
  const holes = usesColor(photo, (color) => !alpha(color)) ? [CLEAR] : [];
  const merged = mergedTo(counts, count - holes.length);
  const palette = Uint32Array.of(...new Set(merged.values()), ...holes);
  const slots = new Map(Array.from(merged, ([color, kept]) => [color, palette.indexOf(kept)]));
  const frames = photo.frames.map(
    (_, frame) => measure(photo, frame, (color) => slots.get(color) ?? palette.length - 1).data,
  );
  return { ...photo, frames, palette, trueColor: true };
}

export const isTranslucent = (photo: Photo): boolean => usesColor(photo, (color) => alpha(color) % 255 > 0);

/** Reduces true color to at most `count` slots, undithered. Drawn art and soft sprites keep their own colors. */
export function quantize(photo: Photo, count: number): Picture {
  const counts = !isPhoto(photo) || isTranslucent(photo) ? countColors(photo) : undefined;
  return counts ? mergeColors(photo, counts, count) : averageColors(photo, count);
}

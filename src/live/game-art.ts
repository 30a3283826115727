// A game's pictures, as the light takes them.

import { adopt } from '../color/adopt.ts';
import { mapPhoto } from '../color/map-photo.ts';
import { Matcher } from '../color/matcher.ts';
import { addSwatch, pickColors, type Swatches } from '../color/planner.ts';
import { quantize } from '../color/quantize.ts';
import { isArt } from '../options/file-fields.ts';
import { isRecord } from '../options/validate.ts';
import { createBitmap, paste } from '../pixels/bitmap.ts';
import { fail, quote } from '../pixels/errors.ts';
import { checkSize } from '../pixels/limits.ts';
import { sequence } from '../pixels/math.ts';
import { countSlots, DEFAULT_DURATION, freeSlots, indexExactly, measure, usesColor } from '../pixels/picture.ts';
import { alpha, BLACK, CLEAR, clearSlot, withAlpha, withClearSlot } from '../pixels/rgba.ts';
import type { Art, Bitmap, Color, Palette, Picture, Size } from '../pixels/types.ts';

/** Four bytes a pixel, as `ImageData` holds them. */
export interface Rgba extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type GameArt = Art | Rgba;

/** Pictures are cut into squares of this side, to be surveyed as one. */
const TILE = 64;

export const isRgba = (value: unknown): value is Rgba => isRecord(value) && ArrayBuffer.isView(value.data);

export function checkRgba(image: Rgba): void {
  if (!isRgba(image)) fail(`expected { width, height, data }, such as an ImageData, not ${quote(image)}`);
  const { width, height, data } = image;
  if (data.length !== width * height * 4)
    fail(`a ${width}x${height} picture needs ${width * height * 4} bytes, four a pixel, and this has ${data.length}`);
}

export function asArt(given: GameArt): Art {
  if (isArt(given)) return given;
  if (!isRgba(given)) fail(`expected a decoded picture or { width, height, data }, not ${quote(given)}`);
  const { width, height, data } = given;
  checkRgba(given);
  checkSize(width, height);
  const frames = [new Uint32Array(Uint8Array.from(data).buffer)];
  return indexExactly({ width, height, frames, durations: [DEFAULT_DURATION] });
}

/** Every color that shows in the pictures, as if opaque, with the number of its pixels. */
export function colorsIn(pictures: readonly Art[]): Swatches {
  const colors: Swatches = new Map();
  const add = (color: Color, count: number): void => addSwatch(colors, withAlpha(color, 255), alpha(color) && count);
  for (const art of pictures) {
    if (art.palette) {
      const counts = countSlots(art.frames);
      for (const [slot, color] of art.palette.entries()) add(color, counts[slot]);
    } else for (const frame of art.frames) for (const color of frame) add(color, 1);
  }
  return colors;
}

/** One palette for all colors, in which the first picture's keep their slots. Where they do not fit, it has a choice of them. */
function paletteFor([first]: readonly Art[], colors: Swatches): Palette {
  const own = Array.from(first.palette ?? [], (color) => (alpha(color) ? withAlpha(color, 255) : color));
  const free = first.palette ? freeSlots(first.palette, countSlots(first.frames)) : sequence(256);
  const kept = own.filter((_, slot) => !free.includes(slot));
  const missing = [...colors.keys(), ...(kept.every(alpha) ? [CLEAR] : [])].filter((color) => !kept.includes(color));
  if (missing.length > free.length) return Uint32Array.of(...pickColors(colors, [], 255), CLEAR);
  for (const [index, color] of missing.entries()) own[free[index]] = color;
  return Uint32Array.from(own, (color) => color ?? BLACK);
}

/** The art in at most 256 slots, as a scene has it. */
export function indexed(art: Art, target?: Palette): Picture {
  if (art.palette) return target && art.trueColor ? adopt(art, target) : art;
  if (!target) return quantize(art, 256);
  const palette = usesColor(art, (color) => alpha(color) < 255) ? withClearSlot(target) : target;
  return mapPhoto(art, { palette, background: CLEAR, dither: false, x: 0, y: 0 });
}

/** The slot of each color in a palette, or else of the nearest. */
export function slotsIn(palette: Palette, colors: readonly Color[], among = sequence(palette.length)): number[] {
  const visible = among.filter((slot) => alpha(palette[slot]));
  const opaqueFirst = visible.toSorted((p, q) => alpha(palette[q]) - alpha(palette[p]));
  const exact = new Map(opaqueFirst.toReversed().map((slot) => [withAlpha(palette[slot], 255), slot]));
  const nearest = new Matcher(palette, visible).match(colors);
  return colors.map((color, index) => exact.get(color) ?? nearest[index]);
}

/** All the pictures as one, with a frame for each square of them. */
export function joined(pictures: readonly Art[], colors: Swatches): Picture {
  const palette = paletteFor(pictures, colors);
  const clear = clearSlot(palette);
  const listed = [...colors.keys()];
  const slotOf = new Map(slotsIn(palette, listed).map((slot, index) => [listed[index], slot]));
  const frames: Uint8Array[] = [];
  for (const art of pictures) {
    for (const frame of art.frames.keys()) {
      const slots = measure(art, frame, (color) =>
        alpha(color) ? (slotOf.get(withAlpha(color, 255)) ?? clear) : clear,
      );
      frames.push(...tilesOf(slots, clear));
    }
  }
  return { width: TILE, height: TILE, palette, frames, durations: frames.map(() => DEFAULT_DURATION) };
}

function tilesOf(whole: Bitmap, clear: number): Uint8Array[] {
  const across = Math.ceil(whole.width / TILE);
  return sequence(across * Math.ceil(whole.height / TILE)).map((index) => {
    const tile = createBitmap({ width: TILE, height: TILE });
    tile.data.fill(clear);
    paste(tile, whole, -(index % across) * TILE, -Math.floor(index / across) * TILE);
    return tile.data;
  });
}

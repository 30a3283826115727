import { remap } from './bitmap.ts';
import { carry, IN_PLACE } from './carried.ts';
import { fail, quote } from './errors.ts';
import { withFrames } from './frames.ts';
import { checkPicture, LIMITS } from './limits.ts';
import { sequence } from './math.ts';
import { alpha, CLEAR, luma } from './rgba.ts';
import type { Art, Bitmap, Color, Palette, Photo, Picture, Tag } from './types.ts';

/** The time of a frame whose file gives none. */
export const DEFAULT_DURATION = 100;

export function still({ width, height, data }: Bitmap, palette: Palette): Picture {
  return { width, height, palette, frames: [data], durations: [DEFAULT_DURATION] };
}

/** Indexes true color exactly, in order of first appearance. With over 256 colors it stays as it is. */
export function indexExactly(photo: Photo): Art {
  const slots = new Map<Color, number>();
  const frames: Uint8Array[] = [];
  for (const colors of photo.frames) {
    const frame = new Uint8Array(colors.length);
    let slot = 0;
    for (let i = 0; i < colors.length; i++) {
      if (i === 0 || colors[i] !== colors[i - 1]) {
        const color = alpha(colors[i]) ? colors[i] : CLEAR;
        slot = slots.get(color) ?? slots.size;
        if (slot === 256) return photo;
        if (slot === slots.size) slots.set(color, slot);
      }
      frame[i] = slot;
    }
    frames.push(frame);
  }
  return { ...photo, frames, palette: Uint32Array.from(slots.keys()), trueColor: true };
}

/** How many pixels of all frames use each slot. */
export function countSlots(frames: readonly Uint8Array[]): Uint32Array {
  const counts = new Uint32Array(256);
  for (const frame of frames) for (let i = 0; i < frame.length; i++) counts[frame[i]]++;
  return counts;
}

/** Where a palette's padding starts: a final run of two or more identical entries that no pixel uses. */
function paddingStart(palette: Palette, counts: Uint32Array): number {
  const rgb = (slot: number): number => palette[slot] & 0xffffff;
  let start = palette.length;
  while (start > 0 && rgb(start - 1) === rgb(palette.length - 1)) {
    if (counts[start - 1] && alpha(palette[start - 1])) break;
    start--;
  }
  return palette.subarray(start).filter(alpha).length >= 2 ? start : palette.length;
}

/** The slots that effects may fill: padding, and those past the end. The transparent slot is never one. */
export function freeSlots(palette: Palette, counts: Uint32Array): number[] {
  const start = paddingStart(palette, counts);
  return sequence(256).filter((slot) => slot >= palette.length || (slot >= start && alpha(palette[slot]) > 0));
}

function measureColors(colors: Uint32Array, byteOf: (color: Color) => number): Uint8Array {
  const bytes = new Uint8Array(colors.length);
  for (let i = 0; i < colors.length; i++)
    bytes[i] = i && colors[i] === colors[i - 1] ? bytes[i - 1] : byteOf(colors[i]);
  return bytes;
}

/** One byte for each pixel of a frame, from its color. */
export function measure(art: Art, frame: number, byteOf: (color: Color) => number): Bitmap {
  const data = art.palette
    ? remap(art.frames[frame], Uint8Array.from(art.palette, byteOf))
    : measureColors(art.frames[frame], byteOf);
  return { width: art.width, height: art.height, data };
}

export function usesColor(art: Art, test: (color: Color) => boolean): boolean {
  if (!art.palette) return art.frames.some((frame) => frame.some(test));
  return art.palette.some((color, slot) => test(color) && art.frames.some((frame) => frame.includes(slot)));
}

/** A sprite is a picture in which some pixel really is transparent. */
export function isSprite(art: Art): boolean {
  return usesColor(art, (color) => alpha(color) === 0);
}

/** Brightness, with transparent as black. */
export function brightness(color: Color): number {
  return Math.round((luma(color) * alpha(color)) / 255);
}

/** How a mask's colors count: by alpha if it has transparent pixels, so that any ink works, or else by brightness. */
export function coverageOf(mask: Art): (color: Color) => number {
  return isSprite(mask) ? alpha : brightness;
}

/** The frames numbered in `order`, with what they carry, and without the tags, play count and grid of the whole. */
export function pickFrames<T extends Art>(art: T, order: readonly number[]): T {
  const { tags: _tags, plays: _plays, grid: _grid, ...rest } = art;
  return {
    ...withFrames(rest as T, order.length, (frame) => art.frames[order[frame]]),
    ...carry(art, IN_PLACE, order),
    durations: order.map((frame) => art.durations[frame]),
  };
}

/** Each frame flipped left to right. */
export function mirrored<T extends Art>(art: T): T {
  return withFrames(art, art.frames.length, (frame) => {
    const pixels = art.frames[frame].slice();
    for (let row = 0; row < pixels.length; row += art.width) pixels.subarray(row, row + art.width).reverse();
    return pixels;
  });
}

/** One turn of a tag's loop. */
export function playOrder(tag: Tag): number[] {
  const order = sequence(tag.to - tag.from + 1).map((step) => tag.from + step);
  if (tag.direction.endsWith('reverse')) order.reverse();
  if (tag.direction.startsWith('pingpong')) order.push(...order.slice(1, -1).reverse());
  return order;
}

function playedLength({ from, to, direction, repeat = Infinity }: Tag): number {
  return direction.startsWith('pingpong') && to > from ? (to - from) * repeat + 1 : (to - from + 1) * repeat;
}

/** Whether a tag comes to an end. One that would take more frames than a file can have counts as a loop. */
export const stops = (tag: Tag): boolean => playedLength(tag) <= LIMITS.frames;

/** Every frame that a tag shows until it stops, or one turn if it never does. */
export function playedFrames(tag: Tag): number[] {
  const turn = playOrder(tag);
  return stops(tag) ? sequence(playedLength(tag)).map((step) => turn[step % turn.length]) : turn;
}

/** The tag of this name or, failing that, of this name in any letter case. */
export function tagNamed(
  { possibleTags = [], tags = possibleTags }: Pick<Art, 'tags' | 'possibleTags'>,
  name: string,
): Tag | undefined {
  return tags.find((tag) => tag.name === name) ?? tags.find((tag) => tag.name.toLowerCase() === name.toLowerCase());
}

/** The frames of one tag, as it plays. One with a repeat count is played to its end, and then stops. */
export function selectTag<T extends Art>(art: T, name: string): T {
  const tags = art.tags ?? art.possibleTags ?? [];
  const tag = tagNamed(art, name);
  if (!tag) {
    fail(`no tag ${quote(name)}; the picture has ${tags.map((t) => quote(t.name)).join(', ') || 'no tags'}`);
  }
  const order = playedFrames(tag);
  checkPicture(art.width, art.height, order.length);
  const played: Tag = { ...tag, from: 0, to: order.length - 1, direction: 'forward', ...(stops(tag) && { repeat: 1 }) };
  return { ...pickFrames(art, order), tags: [played], whole: true, ...(stops(tag) && { plays: 1 }) };
}

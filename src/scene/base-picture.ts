import { adopt } from '../color/adopt.ts';
import { isPhoto } from '../color/drawn-art.ts';
import { FEWEST_KEPT } from '../color/grow-palette.ts';
import { mapPhoto } from '../color/map-photo.ts';
import { Matcher } from '../color/matcher.ts';
import { mergedTo } from '../color/merge.ts';
import { averageColors, isTranslucent, quantize } from '../color/quantize.ts';
import { createBitmap, paste, remap, sameSize } from '../pixels/bitmap.ts';
import { failOption } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { countSlots, freeSlots, still, usesColor } from '../pixels/picture.ts';
import { alpha, BLACK, clearSlot, withAlpha, withClearSlot } from '../pixels/rgba.ts';
import type { Bitmap, Color, Palette, Picture } from '../pixels/types.ts';
import type { Layout } from './layout.ts';

export function failFullPalette(): never {
  return failOption('background', 'none of the 256 slots can be spared for transparency; give a background color');
}

/** The palette with a transparent slot. A full one gives up a duplicate, or else a slot that no pixel uses. */
export function ensureClearSlot(palette: Palette, isUsed: (slot: number) => boolean): Palette {
  const extended = withClearSlot(palette);
  if (clearSlot(extended) >= 0) return extended;
  const unused = sequence(256).filter((slot) => !isUsed(slot));
  const spare = unused.findLast((slot) => palette.indexOf(palette[slot]) < slot) ?? unused.at(-1);
  if (spare === undefined) failFullPalette();
  return palette.with(spare, withAlpha(palette[spare], 0));
}

/** A picture with no slot to spare goes onto the scene's palette first, which may have room. */
function withRoomIn(picture: Picture, target: Palette): Picture {
  if (clearSlot(picture.palette) >= 0 || countSlots(picture.frames).includes(0)) return picture;
  const slots = Uint8Array.from(new Matcher(target, sequence(target.length)).match(picture.palette));
  return { ...picture, palette: target, frames: picture.frames.map((frame) => remap(frame, slots)) };
}

/** True color that fills a palette merges its two closest colors, and the background takes the slot that this frees. */
function withBackgroundSlot(picture: Picture, background: Color): Picture {
  const { palette, frames } = picture;
  if (palette.length < 256 || clearSlot(palette) >= 0 || palette.includes(background)) return picture;
  const counts = countSlots(frames);
  const merged = mergedTo(new Map(Array.from(palette, (color, slot) => [color, counts[slot]])), 255);
  const slots = Uint8Array.from(palette, (color) => palette.indexOf(merged.get(color) ?? color));
  const freed = slots.findIndex((to, slot) => to !== slot);
  return { ...picture, palette: palette.with(freed, background), frames: frames.map((frame) => remap(frame, slots)) };
}

/** With `needsSlot`, the background needs a slot beside the picture's. */
function indexed({ picture, background, target, settings, layers, style }: Layout, needsSlot: boolean): Picture {
  if (!picture) return still(createBitmap({ width: 1, height: 1 }), Uint32Array.of(background));
  const { art, x, y } = picture;
  const needsClear = needsSlot && !alpha(background);
  if (art.palette) {
    if (!target) return art.trueColor && needsSlot && !settings.lock ? withBackgroundSlot(art, background) : art;
    const own = art.trueColor ? adopt(art, target) : art;
    return needsClear ? withRoomIn(own, target) : own;
  }
  if (!target) {
    const isSoft = isPhoto(art) || (style === 'smooth' && !isTranslucent(art));
    const count =
      isSoft && !settings.lock && layers.length > 0 ? FEWEST_KEPT : needsClear || (needsSlot && !isSoft) ? 255 : 256;
    return isSoft && !isTranslucent(art) ? averageColors(art, count) : quantize(art, count);
  }
  const hasHoles = !alpha(background) && usesColor(art, (color) => alpha(color) < 255);
  const palette = hasHoles
    ? ensureClearSlot(target, (slot) => usesColor(art, (color) => color === target[slot]))
    : target;
  return mapPhoto(art, {
    palette,
    background,
    dither: settings.dither === 'ordered' && (style === 'smooth' || isPhoto(art)),
    x,
    y,
  });
}

/** The first picture on its canvas, in its own slots. */
export class BasePicture {
  readonly palette: Palette;
  /** The picture alone, in those slots. */
  readonly picture: Picture;
  /** Pixels of each slot, over all frames. */
  readonly counts: Uint32Array;
  /** The slot of the picture that became transparent for the margin, or -1. */
  readonly givenUp: number = -1;
  /** A layer takes pixels away, so the background must have a slot even with no margin. */
  readonly isErased: boolean;
  private readonly layout: Layout;
  private readonly frames: readonly Bitmap[];
  private readonly page?: Bitmap;
  private shown = -1;

  constructor(layout: Layout) {
    const { width = 1, height = 1 } = layout.picture?.art ?? {};
    const margin = layout.width * layout.height - Math.min(width, layout.width) * Math.min(height, layout.height);
    this.isErased = Boolean(layout.hidesPicture) || layout.layers.some((layer) => layer.effect.erases?.(layer));
    const picture = indexed(layout, margin > 0 || this.isErased);
    this.layout = layout;
    this.picture = picture;
    this.palette = picture.palette;
    this.frames = picture.frames.map((data) => ({ width, height, data }));
    this.counts = countSlots(layout.hidesPicture ? [] : picture.frames);
    this.page = sameSize(picture, layout) && !layout.hidesPicture ? undefined : createBitmap(layout);
    if (margin === 0 && !this.isErased) return;
    const [palette, slot] = this.marginSlot();
    if (!alpha(palette[slot]) && palette[slot] !== this.palette[slot]) this.givenUp = slot;
    this.palette = palette;
    this.page?.data.fill(slot);
    this.counts[slot] = Math.min(0xffffffff, this.counts[slot] + Math.max(1, margin * picture.frames.length));
  }

  pixels(frame: number): Uint8Array {
    if (!this.page) return this.frames[frame].data;
    if (this.shown !== frame && !this.layout.hidesPicture)
      paste(this.page, this.frames[frame], this.layout.picture?.x ?? 0, this.layout.picture?.y ?? 0);
    this.shown = frame;
    return this.page.data;
  }

  /** The slot for the canvas around the picture, and the palette that has it. */
  private marginSlot(): [Palette, number] {
    const { palette, counts } = this;
    const { background, settings, target, reserved, hidesPicture } = this.layout;
    if (!alpha(background) || clearSlot(palette) >= 0) {
      // The picture's own colors all stay, so only a duplicate will do.
      const isKept = (slot: number): boolean =>
        counts[slot] > 0 ||
        reserved.includes(slot) ||
        (!target && !hidesPicture && palette.indexOf(palette[slot]) === slot);
      const withClear = ensureClearSlot(palette, isKept);
      return [withClear, clearSlot(withClear)];
    }
    if (palette.includes(background)) return [palette, palette.indexOf(background)];
    const [free] =
      !settings.lock || target ? freeSlots(palette, counts).filter((slot) => !reserved.includes(slot)) : [];
    if (free === undefined) return [palette, new Matcher(palette, sequence(palette.length)).match([background])[0]];
    return [Uint32Array.from(Object.assign([...palette], { [free]: background }), (color) => color ?? BLACK), free];
  }
}

import type { Moment } from '../../options/time.ts';
import { createBitmap } from '../../pixels/bitmap.ts';
import { measure } from '../../pixels/picture.ts';
import type { Art, Bitmap, Color } from '../../pixels/types.ts';
import type { Context } from '../context.ts';

/** A picture's coverage, from 0 to 255, one frame at a time. */
export class Shape {
  readonly art: Art;
  /** The frame last loaded. */
  readonly bitmap: Bitmap;
  /** Counts the times that the bitmap has changed. */
  version = 0;
  private readonly order: Uint16Array;
  private readonly coverage: (color: Color) => number;
  private readonly bySlot?: Uint8Array;
  private readonly isPaintable: boolean;
  private loaded = -1;

  /** A still that is `paintable` is read afresh every time, since a game may have painted into it. */
  constructor(context: Context, art: Art, coverage: (color: Color) => number, paintable: boolean) {
    this.art = art;
    this.bitmap = createBitmap(art);
    this.order = context.framesOf(art);
    this.coverage = coverage;
    this.bySlot = art.palette && Uint8Array.from(art.palette, coverage);
    this.isPaintable = paintable && art.frames.length === 1 && art.palette !== undefined;
  }

  poseAt({ frame }: Moment): number {
    return this.order[frame];
  }

  load(pose: number): Bitmap {
    const { art, bitmap, bySlot } = this;
    if (pose === this.loaded && !this.isPaintable) return bitmap;
    let changed = this.loaded < 0 ? 1 : 0;
    this.loaded = pose;
    const pixels = bySlot ? art.frames[pose] : measure(art, pose, this.coverage).data;
    for (let i = 0; i < pixels.length; i++) {
      const coverage = bySlot ? bySlot[pixels[i]] : pixels[i];
      changed |= coverage ^ bitmap.data[i];
      bitmap.data[i] = coverage;
    }
    if (changed) this.version++;
    return bitmap;
  }
}

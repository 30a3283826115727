import { Plane } from '../kernels/plane.ts';
import type { Moment } from '../options/time.ts';
import { createBitmap, paste, sameSize } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import type { Art, Bitmap, Size } from '../pixels/types.ts';
import type { Context } from './context.ts';

/** An input with more pixels than this, over all its frames, is worked out again for each frame that is shown. */
const MOST_KEPT = 16_000_000;

/** Where a map or mask lies. It must be as large as the canvas, or as the picture. */
export function placeOnCanvas(context: Context, art: Art): { x: number; y: number } {
  const { picture } = context;
  if (sameSize(art, context)) return { x: 0, y: 0 };
  if (picture && sameSize(art, picture.art)) return picture;
  if (sameSize(art, context.stage)) return context.stage;
  const named = (size: Size): string => `${size.width}x${size.height}`;
  return fail(
    `it is ${named(art)}, but must be ${named(picture?.art ?? context)} like the ${picture ? 'picture' : 'canvas'}`,
  );
}

/** `make`, with its results kept for every frame of `art` unless they would take too much memory. */
export function perFrame<T>(art: Art, make: (frame: number) => T): (frame: number) => T {
  if (art.frames.length > 1 && art.width * art.height * art.frames.length > MOST_KEPT) return make;
  const kept = art.frames.map((_, frame) => make(frame));
  return (frame) => kept[frame];
}

/** A plane that shows one bitmap for each frame of an input, in step with the scene. */
export class AnimatedPlane {
  readonly plane: Plane;
  private readonly bitmapOf: (frame: number) => Bitmap;
  private readonly order: Uint16Array;
  private readonly page?: Bitmap & { x: number; y: number };
  private shown = -1;

  /** With a `margin`, the plane is the whole canvas, and has that value around the input. */
  constructor(context: Context, art: Art, bitmapOf: (frame: number) => Bitmap, margin?: number) {
    if (margin !== undefined && !sameSize(art, context)) {
      const { x, y } = placeOnCanvas(context, art);
      this.page = { ...createBitmap(context), x, y };
      this.page.data.fill(margin);
    }
    this.bitmapOf = perFrame(art, bitmapOf);
    this.order = context.framesOf(art);
    this.plane = new Plane(context.workspace, this.page ?? art);
  }

  at({ frame }: Moment): Plane {
    if (this.shown !== this.order[frame]) {
      this.shown = this.order[frame];
      const { page } = this;
      const bitmap = this.bitmapOf(this.shown);
      if (page) paste(page, bitmap, page.x, page.y);
      this.plane.bytes.set((page ?? bitmap).data);
    }
    return this.plane;
  }
}

import { Plane } from '../kernels/plane.ts';
import { createBitmap, paste, sameSize } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import type { Art, Bitmap, Size } from '../pixels/types.ts';
import type { Stage } from './pass.ts';

/** Where a map or mask lies. It must be as large as the canvas, or as the picture. */
export function placeOnCanvas(stage: Stage, art: Art): { x: number; y: number } {
  const { picture } = stage;
  if (sameSize(art, stage)) return { x: 0, y: 0 };
  if (picture && sameSize(art, picture.art)) return picture;
  const named = (size: Size): string => `${size.width}x${size.height}`;
  return fail(
    `it is ${named(art)}, but must be ${named(picture?.art ?? stage)} like the ${picture ? 'picture' : 'canvas'}`,
  );
}

/** A plane that shows one bitmap for each frame of an input, in step with the loop. */
export class AnimatedPlane {
  readonly plane: Plane;
  private readonly bitmaps: readonly Bitmap[];
  private readonly order: Uint16Array;
  private readonly page?: Bitmap & { x: number; y: number };
  private shown = -1;

  /** With a `margin`, the plane is the whole canvas, and has that value around the input. */
  constructor(stage: Stage, art: Art, bitmapOf: (frame: number) => Bitmap, margin?: number) {
    if (margin !== undefined && !sameSize(art, stage)) {
      const { x, y } = placeOnCanvas(stage, art);
      this.page = { ...createBitmap(stage), x, y };
      this.page.data.fill(margin);
    }
    this.bitmaps = art.frames.map((_, frame) => bitmapOf(frame));
    this.order = stage.framesOf(art);
    this.plane = new Plane(stage.workspace, this.page ?? art);
  }

  at(frame: number): Plane {
    if (this.shown !== this.order[frame]) {
      this.shown = this.order[frame];
      const { page } = this;
      if (page) paste(page, this.bitmaps[this.shown], page.x, page.y);
      this.plane.bytes.set((page ?? this.bitmaps[this.shown]).data);
    }
    return this.plane;
  }
}

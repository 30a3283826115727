import { Plane } from '../../kernels/plane.ts';
import { crop, sameSize } from '../../pixels/bitmap.ts';
import { fail } from '../../pixels/errors.ts';
import type { Art, Bitmap, Size } from '../../pixels/types.ts';
import type { Stage } from './stage.ts';

/** A plane that shows one bitmap for each frame of an input, in step with the loop. */
export class Reel {
  readonly plane: Plane;
  private readonly bitmaps: readonly Bitmap[];
  private readonly order: Uint16Array;
  private shown = -1;

  constructor(stage: Stage, art: Art, bitmapOf: (frame: number) => Bitmap) {
    this.bitmaps = art.frames.map((_, frame) => bitmapOf(frame));
    this.order = stage.framesOf(art);
    this.plane = new Plane(stage.workspace, this.bitmaps[0]);
  }

  at(frame: number): Plane {
    if (this.shown !== this.order[frame]) {
      this.shown = this.order[frame];
      this.plane.bytes.set(this.bitmaps[this.shown].data);
    }
    return this.plane;
  }
}

/** Lays a map or mask on the canvas. It must be as large as the canvas, or as the picture. */
export function alignToCanvas(stage: Stage, bitmap: Bitmap): Bitmap {
  const { picture, width, height } = stage;
  if (sameSize(bitmap, stage)) return bitmap;
  if (picture && sameSize(bitmap, picture.art)) return crop(bitmap, { x: -picture.x, y: -picture.y, width, height });
  const named = (size: Size): string => `${size.width}x${size.height}`;
  return fail(
    `it is ${named(bitmap)}, but must be ${named(picture?.art ?? stage)} like the ${picture ? 'picture' : 'canvas'}`,
  );
}

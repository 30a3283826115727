import { colorOfGlow } from '../../light/glow-color.ts';
import { createBitmap, paste } from '../../pixels/bitmap.ts';
import { coverageOf, measure } from '../../pixels/picture.ts';
import type { Art, Bitmap, Color } from '../../pixels/types.ts';
import { AnimatedPlane, placeOnCanvas } from '../animated-plane.ts';
import type { Context } from '../context.ts';

export interface Glow {
  readonly color: Color;
  /** 255 where the picture shines by itself. */
  shining(): AnimatedPlane;
  /** The light around that, by the smooth style's rule. */
  spill(spillOf: (shining: Bitmap) => Bitmap): AnimatedPlane;
}

export function glowFrom(context: Context, map: Art, color?: Color): Glow {
  const { picture, width, height } = context;
  const coverage = coverageOf(map);
  const { x, y } = placeOnCanvas(context, map);
  const onCanvas = (frame: number): Bitmap => {
    const page = createBitmap(context);
    const marked = measure(map, frame, (ink) => (coverage(ink) < 128 ? 0 : 255));
    paste(page, marked, x, y);
    return page;
  };
  // The light spills beyond a map that is smaller than the canvas.
  const wide = { ...map, width, height };
  return {
    color: color ?? colorOfGlow(onCanvas(0), picture?.art, picture?.x, picture?.y),
    shining: () => new AnimatedPlane(context, wide, onCanvas),
    spill: (spillOf) => new AnimatedPlane(context, wide, (frame) => spillOf(onCanvas(frame))),
  };
}

import { Plane } from '../kernels/plane.ts';
import type { Moment } from '../options/time.ts';
import { covers } from '../pixels/math.ts';
import { coverageOf, measure } from '../pixels/picture.ts';
import type { Art, Bitmap } from '../pixels/types.ts';
import { AnimatedPlane, placeOnCanvas } from './animated-plane.ts';
import type { Context } from './context.ts';
import type { Pass } from './pass.ts';
import { around } from './pass.ts';

/** 255 inside a mask and 0 outside it, with its soft edges dithered. */
export function stencil(context: Context, mask: Art): AnimatedPlane {
  const coverage = coverageOf(mask);
  const { x, y } = placeOnCanvas(context, mask);
  const inside = (frame: number): Bitmap => {
    const bitmap = measure(mask, frame, coverage);
    const { width, data } = bitmap;
    for (let i = 0; i < data.length; i++) {
      const isIn = context.dither ? covers(data[i], x + (i % width), y + Math.floor(i / width)) : data[i] >= 128;
      data[i] = isIn ? 255 : 0;
    }
    return bitmap;
  };
  return new AnimatedPlane(context, mask, inside, 0);
}

/** The pass, changing nothing where `inside` is 0. */
export function masked<P extends Pass>(context: Context, pass: P, inside: AnimatedPlane): P {
  const { screen } = context;
  const saved = new Plane(context.workspace, context);
  const limited = around(pass, (moment, draw) => {
    saved.bytes.set(screen.bytes);
    draw();
    screen.choose(inside.at(moment), screen, saved);
  });
  if (pass.kind === 'move' || !pass.hide) return limited;
  const hide = (moment: Moment, exposed: Plane): void => {
    saved.bytes.set(exposed.bytes);
    pass.hide?.(moment, exposed);
    exposed.choose(inside.at(moment), exposed, saved);
  };
  return { ...limited, hide };
}

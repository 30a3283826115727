import { Plane } from '../kernels/plane.ts';
import { covers } from '../pixels/math.ts';
import { coverageOf, measure } from '../pixels/picture.ts';
import type { Art, Bitmap } from '../pixels/types.ts';
import { AnimatedPlane, placeOnCanvas } from './animated-plane.ts';
import type { Pass, Stage } from './pass.ts';

/** 255 inside a mask and 0 outside it, with its soft edges dithered. */
export function stencil(stage: Stage, mask: Art): AnimatedPlane {
  const coverage = coverageOf(mask);
  const { x, y } = placeOnCanvas(stage, mask);
  const inside = (frame: number): Bitmap => {
    const bitmap = measure(mask, frame, coverage);
    const { width, data } = bitmap;
    for (let i = 0; i < data.length; i++) {
      const isIn = stage.dither ? covers(data[i], x + (i % width), y + Math.floor(i / width)) : data[i] >= 128;
      data[i] = isIn ? 255 : 0;
    }
    return bitmap;
  };
  return new AnimatedPlane(stage, mask, inside, 0);
}

/** The pass, changing nothing where `inside` is 0. */
export function masked(stage: Stage, pass: Pass, inside: AnimatedPlane): Pass {
  const lamps = pass.lamps?.map((lamp) => ({ ...lamp, mask: inside }));
  if (!pass.draw) return { ...pass, lamps };
  const saved = new Plane(stage.workspace, stage);
  return {
    ...pass,
    lamps,
    draw(frame) {
      saved.bytes.set(stage.screen.bytes);
      pass.draw?.(frame);
      stage.screen.choose(inside.at(frame), stage.screen, saved);
    },
    hide:
      pass.hide &&
      ((frame, exposed) => {
        saved.bytes.set(exposed.bytes);
        pass.hide?.(frame, exposed);
        exposed.choose(inside.at(frame), exposed, saved);
      }),
  };
}

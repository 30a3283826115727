// A tint treats a sprite's pixels by where they are: on its rim or inside, and how near to its feet.

import { boundsOf } from '../../pixels/bitmap.ts';
import { measure } from '../../pixels/picture.ts';
import { alpha } from '../../pixels/rgba.ts';
import type { Art, Bitmap } from '../../pixels/types.ts';

/** Where each step of a fade begins, as a share of the figure's height. */
const FADE_STEPS = [0.58, 0.74, 0.88];

export interface Part {
  readonly isRim: boolean;
  /** 0 at the head, and 1 at the feet. */
  readonly low: number;
}

export class Parts {
  readonly list: readonly Part[];
  private readonly hasRim: boolean;
  private readonly steps: readonly number[];

  constructor(hasRim: boolean, fades: boolean) {
    this.hasRim = hasRim;
    this.steps = fades ? FADE_STEPS : [];
    const lows = [0, ...this.steps.map((_, step) => (step + 1) / this.steps.length)];
    this.list = (hasRim ? [false, true] : [false]).flatMap((isRim) => lows.map((low) => ({ isRim, low })));
  }

  /** Each pixel's place in the list, counted from 1, or 0 where the frame is clear. */
  of(art: Art, frame: number): Bitmap {
    const shape = measure(art, frame, (own) => Math.sign(alpha(own)));
    if (this.list.length === 1) return shape;
    const { width, height, data } = shape;
    const figure = boundsOf(shape);
    const parts = data.map((inside, i) => {
      if (!inside) return 0;
      const [x, y] = [i % width, Math.floor(i / width)];
      const isRim = !(x > 0 && data[i - 1] && x < width - 1 && data[i + 1] && data[i - width] && data[i + width]);
      const step = this.steps.filter((start) => y + 0.5 - figure.y > start * figure.height).length;
      return 1 + step + (this.hasRim && isRim ? this.steps.length + 1 : 0);
    });
    return { width, height, data: parts };
  }
}

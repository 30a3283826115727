import { PUFF_SIZE } from '../../../kernels/constants.ts';
import { smoothKernels } from '../../../kernels/wasm.ts';
import type { Context } from '../../../render/context.ts';
import { LevelPlane } from '../../../render/particles/level-plane.ts';
import { ShapeList } from '../../../render/particles/shape-list.ts';

/** In the smooth style, each flat color and the next have this many levels between them. */
export const SMOOTH_SHADES = 4;

/** A ball of smoke or fire. It never fades: a round bite grows into it from one side, and leaves a crescent. */
export class Puff {
  x = 0;
  y = 0;
  radius = 0;
  /** Where it is brightest, in radii from its middle. Its level is `peak` there, and `falloff` less a radius away. */
  lightX = 0;
  lightY = 0;
  peak = 0;
  falloff = 0;
  /** The level below which it does not go. */
  lowest = 1;
  /** How much of it is gone, from 0 to 1, and the direction from which. */
  bitten = 0;
  biteX = 0;
  biteY = 0;
}

/** Paints puffs, each over those before it. */
export class Puffs {
  readonly levels: LevelPlane;
  private readonly list: ShapeList<Float32Array>;
  private readonly shades: number;
  private readonly colors: number;

  /** `colors` is how many flat colors the levels stand for. */
  constructor(context: Context, colors: number) {
    this.levels = new LevelPlane(context, true);
    this.list = new ShapeList(context.workspace, Float32Array, PUFF_SIZE, (address, count) => {
      const { plane } = this.levels;
      smoothKernels().paintPuffs(plane.at(0, 0), plane.stride, plane.width, plane.height, address, count);
    });
    this.shades = SMOOTH_SHADES;
    this.colors = colors;
  }

  add(puff: Puff): void {
    const { radius, bitten } = puff;
    const { shades, levels } = this;
    const x = puff.x - levels.left;
    const y = puff.y - levels.top;
    if (radius < 0.6 || bitten >= 1) return;
    levels.touch((x - radius - 1) | 0, (y - radius - 1) | 0, (x + radius + 2) | 0, (y + radius + 2) | 0);
    const at = this.list.add();
    const { numbers } = this.list;
    const biteDistance = radius * (1.05 - 0.8 * bitten);
    numbers[at] = x;
    numbers[at + 1] = y;
    numbers[at + 2] = radius;
    numbers[at + 3] = x + puff.lightX * radius;
    numbers[at + 4] = y + puff.lightY * radius;
    numbers[at + 5] = (puff.peak - 1.5) * shades + 1.5;
    numbers[at + 6] = (puff.falloff * shades) / (radius * radius);
    numbers[at + 7] = (puff.lowest - 1) * shades + 1;
    numbers[at + 8] = (this.colors - 1) * shades + 1;
    numbers[at + 9] = x + puff.biteX * biteDistance;
    numbers[at + 10] = y + puff.biteY * biteDistance;
    numbers[at + 11] = bitten > 0 ? radius * (0.2 + 0.85 * Math.sqrt(bitten)) : 0;
  }

  finish(): void {
    this.list.flush();
    this.levels.finish();
  }
}

import type { Box } from '../../kernels/plane.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../../render/context.ts';
import type { ColorList } from '../../render/particles/color-lists.ts';
import type { LevelColors } from '../../render/particles/level-pass.ts';
import type { TablePass } from '../../render/pass.ts';
import type { Stripe } from './char.ts';
import type { Front } from './front.ts';

/** Sparks fly this many times as high as the flames. */
export const SPARK_REACH = 2;

/** The flames along a front, and the sparks that it leaves. */
export interface FrontFire {
  readonly passes: readonly TablePass[];
  bounds(box: Box): void;
  update(): void;
}

/** How a style draws what burns. `height` is the flames'. */
export interface BurnStyle {
  /** A sprite burns by its pose, and sinks into flames that start at its feet. */
  readonly burnsFigures?: boolean;
  /** From the front outward. */
  stripes(height: number): readonly Stripe[];
  bands(colors: ColorList, height: number): Color[];
  fire(context: Context, front: Front, height: number, bands: LevelColors): FrontFire;
}

// How a bold explosion lies in its box.

import type { Filled } from '../../options/fields.ts';
import { sine } from '../../pixels/math.ts';
import type { Position } from '../../pixels/types.ts';
import { betweenPixels, isBold, stretchOf } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import { outlineOf } from '../../render/fields.ts';
import { usualTurn } from '../../render/particles/source.ts';
import type { EXPLOSION } from './description.ts';

export interface BoldFit {
  /** Multiplies its radius, across and down, so that it ends at the far edge of a pixel. */
  readonly stretch: Position;
  /** 1 where its center is on the left or top edge of its pixel. */
  readonly between: Position;
  /** The outline also runs between its balls. */
  readonly hasCreases: boolean;
}

/** How much it is stretched: as its preset is, or to fill an empty canvas. */
function stretchFor(layer: Filled<typeof EXPLOSION.fields>, context: Context): Position {
  const { box, picture, stage } = context;
  if (box || picture || (layer.radius ?? layer.at) !== undefined || usualTurn(layer) % 0.25) return stretchOf(context);
  const [across, down] = [stage.width, stage.height].map((side) => Math.max(1, side - 2 - 2 * outlineOf(layer)));
  return { x: Math.max(1, across / down), y: Math.max(1, down / across) };
}

/** Gives `undefined` if an explosion of this radius is not bold. */
export function boldFit(
  layer: Filled<typeof EXPLOSION.fields>,
  context: Context,
  radius: number,
  stands = false,
): BoldFit | undefined {
  if (!isBold(context, 2 * radius + 1)) return undefined;
  const scale = stretchFor(layer, context);
  // What stands is measured from the ground, and not from its middle.
  const rising = stands ? (sine(usualTurn(layer)) ** 2 > 0.5 ? 'x' : 'y') : undefined;
  const between = { ...betweenPixels(context, layer.at !== undefined), ...(rising && { [rising]: 0 }) };
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    axis === rising ? scale[axis] : (Math.floor(radius * scale[axis]) + (between[axis] ? 0.99 : 0.49)) / radius,
  );
  return { stretch: { x, y }, between, hasCreases: layer.outline !== undefined };
}

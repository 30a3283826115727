import { over } from '../color/mix.ts';
import { colorOf } from '../options/fields.ts';
import { boundsOf } from '../pixels/bitmap.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { markedIn } from '../pixels/figure.ts';
import { WHITE } from '../pixels/rgba.ts';
import type { Art } from '../pixels/types.ts';
import { placeOnCanvas } from '../render/animated-plane.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { washPass } from '../render/wash.ts';
import { MIRROR } from './mirror/description.ts';
import { fromAbove } from './mirror/from-above.ts';
import { SQUASH, WATER_COLOR, waterBelow } from './mirror/water.ts';

const USUAL_LINE = 0.7;

/** The top of the mask, or the foot of a sprite that has room below it. */
function usualLine(context: Context, mask?: Art): number {
  const { stage, picture } = context;
  if (mask) {
    const { y } = boundsOf(markedIn(mask));
    return Math.max(1, y + underOption(['mask'], () => placeOnCanvas(context, mask)).y - stage.y);
  }
  const foot = picture?.isSprite ? picture.y + picture.art.height - stage.y : stage.height;
  return foot < stage.height ? foot : Math.floor(stage.height * USUAL_LINE);
}

export const mirror = defineEffect(MIRROR, {
  canvas({ line }, picture) {
    if (!picture?.isSprite || line !== undefined) return undefined;
    const { width, height } = picture.art;
    const below = Math.ceil(height * SQUASH);
    return { width, height: height + below, below };
  },
  prepare(layer, context) {
    const { stage, tracks, scenery, lighting } = context;
    const { mask } = layer as { mask?: Art };
    if (scenery && mask && layer.line === undefined && (lighting.get('standing') || !lighting.get('far')))
      return { passes: fromAbove(layer, mask, context, scenery) };
    const given = layer.line ?? usualLine(context, mask);
    if (given >= stage.height) failOption('line', `it must be above the canvas's bottom, which is ${stage.height}`);
    const line = stage.y + given;
    const ripple = tracks.follow(() => layer.ripple);
    const { reflect, shade } = waterBelow(context, line, ripple);
    const water = colorOf(layer.color ?? WATER_COLOR);
    const washes = [
      { color: water, share: 1 },
      { color: water, share: 1.3 },
      { color: over(water, WHITE, 0.72), share: 1.8 },
    ];
    const tinting = washPass(
      context,
      washes,
      () => layer.opacity,
      (table, moment) => table.apply(context.screen, shade(moment), 0, line),
    );
    return { passes: [{ kind: 'move', claims: [], draw: reflect }, tinting] };
  },
});

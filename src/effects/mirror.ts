import { over } from '../color/mix.ts';
import { amount, color, colorOf, main, number, orElse } from '../options/fields.ts';
import { boundsOf } from '../pixels/bitmap.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { markedIn } from '../pixels/figure.ts';
import { LIMITS } from '../pixels/limits.ts';
import { WHITE } from '../pixels/rgba.ts';
import type { Art } from '../pixels/types.ts';
import { placeOnCanvas } from '../render/animated-plane.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { veilPass } from '../render/veil.ts';
import { SQUASH, waterBelow } from './mirror/water.ts';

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

export const mirror = defineEffect({
  name: 'mirror',
  about: 'Water that reflects all that is above it, and ripples',
  examples: ['desert.png --line 58 -o lake.gif', 'hall.png --line 76 --ripple 0 --color "#302040" -o polished.gif'],
  fields: {
    line: main({
      ...number(
        'Its first row. By default the top of the mask, or the lowest three tenths are water',
        1,
        LIMITS.side,
        true,
      ),
      hint: 'Y',
    }),
    color: orElse(main(color("The water's color")), '#2460b0'),
    opacity: orElse(main(amount('How much that color hides the reflection', 0, 1)), 0.4),
    ripple: orElse(main(amount('The furthest a pixel sways. At 0 it is still, and has no glints', 0, 16)), 2),
  },
  moves: (layer) => layer.ripple !== 0,
  canvas({ line }, picture) {
    if (!picture?.isSprite || line !== undefined) return undefined;
    const { width, height } = picture.art;
    const below = Math.ceil(height * SQUASH);
    return { width, height: height + below, below };
  },
  create(layer, context) {
    const { stage, tracks } = context;
    const given = layer.line ?? usualLine(context, (layer as { mask?: Art }).mask);
    if (given >= stage.height) failOption('line', `it must be above the canvas's bottom, which is ${stage.height}`);
    const line = stage.y + given;
    const ripple = tracks.follow(() => layer.ripple);
    const { reflect, shade } = waterBelow(context, line, ripple);
    const water = colorOf(layer.color);
    const veils = [
      { color: water, share: 1 },
      { color: water, share: 1.3 },
      { color: over(water, WHITE, 0.72), share: 1.8 },
    ];
    const tinting = veilPass(
      context,
      veils,
      () => layer.opacity,
      (table, moment) => table.apply(context.screen, shade(moment), 0, line),
    );
    return { passes: [{ kind: 'move', claims: [], draw: reflect }, tinting] };
  },
});

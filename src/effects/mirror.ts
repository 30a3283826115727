import { over } from '../color/mix.ts';
import { Plane } from '../kernels/plane.ts';
import { amount, color, colorOf, main, number, orElse } from '../options/fields.ts';
import type { Moment } from '../options/time.ts';
import { boundsOf } from '../pixels/bitmap.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { markedIn } from '../pixels/figure.ts';
import { LIMITS } from '../pixels/limits.ts';
import { sequence } from '../pixels/math.ts';
import { WHITE } from '../pixels/rgba.ts';
import type { Art } from '../pixels/types.ts';
import { placeOnCanvas } from '../render/animated-plane.ts';
import type { Context } from '../render/context.ts';
import { defineEffect } from '../render/effect.ts';
import { Offsets } from '../render/offsets.ts';
import { GOLDEN, roll, wave } from '../render/particles/chance.ts';
import { veilPass } from '../render/veil.ts';

/** The reflection is this much as tall as what it shows. */
const SQUASH = 0.85;
const USUAL_LINE = 0.7;
const [WATER, DEEP, GLINT] = [1, 2, 3];
/** One glint to so many pixels of water. */
const GLINT_AREA = 170;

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
    const { width, height, stage, tracks, seed } = context;
    const given = layer.line ?? usualLine(context, (layer as { mask?: Art }).mask);
    if (given >= stage.height) failOption('line', `it must be above the canvas's bottom, which is ${stage.height}`);
    const line = stage.y + given;
    const size = { width, height: height - line };
    const ripple = tracks.follow(() => layer.ripple);
    const offsets = new Offsets(context, size, width);
    const plane = new Plane(context.workspace, size);
    const scale = Math.sqrt(size.height);
    const glints = sequence(Math.ceil((width * size.height) / GLINT_AREA / Math.max(1, scale / 6))).map((index) => ({
      x: roll(seed, index, 0) * width,
      y: Math.floor(size.height * ((index * GOLDEN + roll(seed, index, 1) * 0.1) % 1)),
      length: scale * (0.3 + 0.6 * roll(seed, index, 2)),
      phase: roll(seed, index, 3),
    }));

    const reflect = ({ phase }: Moment): void => {
      const { values } = offsets;
      for (let row = 0; row < size.height; row++) {
        // Ripples grow longer and higher toward the viewer.
        const along = Math.sqrt(row + 2) * 0.95;
        const sway = 0.7 * wave(along - 2 * phase) + 0.3 * wave(along * 0.43 + phase);
        values[row * 2] = Math.round(sway * ripple.value * (0.35 + (0.9 * row) / size.height));
        values[row * 2 + 1] = -1 - row - Math.floor(row / SQUASH);
      }
      offsets.apply(0, line);
    };
    const shade = ({ phase }: Moment): void => {
      const { bytes } = plane;
      for (let row = 0; row < size.height; row++) {
        const depth = row / size.height + (ripple.value ? 0.14 * wave(Math.sqrt(row + 2) * 0.95 - 2 * phase) : 0);
        bytes.fill(row === 0 ? GLINT : depth > 0.6 ? DEEP : WATER, row * width, (row + 1) * width);
      }
      for (let index = 0; index < glints.length && ripple.value > 0; index++) {
        const glint = glints[index];
        const age = (phase + glint.phase) % 1;
        const half = glint.length * (0.5 + glint.y / size.height) * wave(age * 0.7);
        const left = Math.max(0, Math.round(glint.x + age * 3 - half)) | 0;
        const right = Math.min(width, Math.round(glint.x + age * 3 + half)) | 0;
        if (right - left > 1) bytes.fill(GLINT, glint.y * width + left, glint.y * width + right);
      }
    };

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
      (table, moment) => {
        shade(moment);
        table.apply(context.screen, plane, 0, line);
      },
    );
    return { passes: [{ kind: 'move', claims: [], draw: reflect }, tinting] };
  },
});

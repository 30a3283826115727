// What stands in front of a source's flames: the sprite, or the letters.

import { over } from '../../color/mix.ts';
import type { ScenePalette } from '../../color/scene-palette.ts';
import type { Compositor } from '../../kernels/compositor.ts';
import type { Moment } from '../../options/time.ts';
import { measure } from '../../pixels/picture.ts';
import { alpha, fromHex } from '../../pixels/rgba.ts';
import type { Bitmap, Color } from '../../pixels/types.ts';
import { AnimatedPlane } from '../animated-plane.ts';
import type { Context } from '../context.ts';
import { masked } from '../mask.ts';
import type { TablePass } from '../pass.ts';
import type { LevelColors } from './level-pass.ts';
import { levelPass } from './level-pass.ts';
import type { PlacedSource } from './placed-source.ts';
import type { SourceOptions } from './source.ts';

/** Letters are outlined in this, tinted by their darkest color. */
const OUTLINE = fromHex('140812');
const OUTLINE_TINT = 0.16;
/** How far along the colors each stripe of the letters is, from their tops down. */
const STRIPE_HEATS = [1, 1, 0.75, 0.75, 0.5];

/** What rises from the picture's own shape goes behind it. */
export function behindSource(context: Context, source: PlacedSource, pass: TablePass): TablePass {
  if (source.kind !== 'shape') return pass;
  const open = (frame: number): Bitmap => measure(source.art, frame, (color) => (alpha(color) < 128 ? 255 : 0));
  return masked(context, pass, new AnimatedPlane(context, source.art, open, 255));
}

/** The pass that draws a source's letters, if it has any, in the brightest of `colors` and outlined in a dark shade. */
export function lettersOf(
  context: Context,
  source: PlacedSource,
  options: SourceOptions,
  colors: LevelColors,
): TablePass[] {
  if (source.kind !== 'text') return [];
  const { art, anchor = [0, 0] } = source;
  const outline = over(OUTLINE, colors.wanted[0], OUTLINE_TINT);
  const withOutline = (own: readonly Color[]): Color[] => [
    outline,
    ...STRIPE_HEATS.map((heat) => own[Math.round(heat * (own.length - 1))]),
  ];
  const inks = {
    wanted: withOutline(colors.wanted),
    inPalette: (palette: ScenePalette) => withOutline(colors.inPalette(palette)),
  };
  const plane = new AnimatedPlane(context, art, () => ({ ...art, data: art.frames[0] }));
  const at = context.tracks.follow(() => options.at);
  const show = (table: Compositor, moment: Moment): void => {
    if (options.at !== undefined && !at.given) return;
    table.apply(
      context.screen,
      plane.at(moment),
      at.given ? at.x - anchor[0] : source.x,
      at.given ? at.y - anchor[1] : source.y,
    );
  };
  return [levelPass(context, inks, undefined, show)];
}

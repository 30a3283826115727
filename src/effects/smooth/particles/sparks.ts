import type { Motion } from '../../../options/motion.ts';
import type { Context } from '../../../render/context.ts';
import type { Drawing } from '../../../render/effect.ts';
import { graded } from '../../../render/particles/color-lists.ts';
import type { EmitterLayer } from '../../../render/particles/emitter/drawing.ts';
import { lettersOf } from '../../../render/particles/in-front.ts';
import { type LevelColors, levelPass } from '../../../render/particles/level-pass.ts';
import { Pace } from '../../../render/particles/pace.ts';
import { type PlacedSource, sourceChecks } from '../../../render/particles/placed-source.ts';
import { SourceBirths } from '../../../render/particles/source-births.ts';
import { Stream } from '../../../render/particles/stream.ts';
import { SMOOTH_SHADES } from './puffs.ts';
import { SparkStream, sparkMargins } from './spark-stream.ts';

/** Sparks in the air from a spot, and from each stretch of any other source. */
const FROM_A_SPOT = 8;
const FROM_A_STRETCH = 4;

export function smoothSparks(
  layer: EmitterLayer & { readonly amount: Motion<number> },
  source: PlacedSource,
  context: Context,
  bands: LevelColors,
): Drawing {
  const { tallest, kind } = source;
  const colors = graded(bands, SMOOTH_SHADES);
  // Each spark has a path of its own, so no number of them can strobe.
  const pace = new Pace(kind === 'point' ? FROM_A_SPOT : FROM_A_STRETCH, 500 + 130 * Math.sqrt(tallest), 4);
  const spacing = Math.max(4, 2.2 * Math.sqrt(tallest));
  const scatter = kind === 'point' ? (layer.width ?? tallest * 0.2) / 2 : kind === 'edge' ? spacing / 2 : 1;
  const margins = sparkMargins(tallest, scatter);
  const births = new SourceBirths(context, source, layer, pace, { spacing, width: 0, margins, turnsAsOne: true });
  const stream = new SparkStream(context, new Stream(births, pace, context.seed), births.flight, colors.wanted.length);
  const given = context.tracks.follow(() => layer.amount);
  stream.scatter = scatter;
  const opacity = context.tracks.followShare(() => layer.opacity);
  return {
    passes: [
      ...lettersOf(context, source, layer, bands),
      levelPass(context, colors, opacity, (table) => stream.levels.show(table)),
    ],
    ...sourceChecks(source, layer, context),
    bounds: (box) => births.bounds(box),
    update(moment, live) {
      births.update(moment, live);
      stream.amount = given.value;
      stream.draw(births.area);
    },
  };
}

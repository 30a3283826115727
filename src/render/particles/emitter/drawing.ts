// A layer that is one emitter on a source.

import type { Filled } from '../../../options/fields.ts';
import { extent, type Motion } from '../../../options/motion.ts';
import { Progress, type Span } from '../../../options/time.ts';
import { clamp } from '../../../pixels/math.ts';
import { girthOf, isBold } from '../../bold/style.ts';
import type { Context } from '../../context.ts';
import type { Drawing } from '../../effect.ts';
import { type OUTLINE_FIELDS, outlineOf } from '../../fields.ts';
import { Burst } from '../burst.ts';
import { Direction } from '../chance.ts';
import { behindSource, lettersOf } from '../in-front.ts';
import { type LevelColors, levelPass } from '../level-pass.ts';
import { outlinePasses, withOutline } from '../outline.ts';
import { Pace } from '../pace.ts';
import { type PlacedSource, sourceChecks } from '../placed-source.ts';
import type { SourceOptions } from '../source.ts';
import { SourceBirths } from '../source-births.ts';
import { Stream } from '../stream.ts';
import { checkWork, Emission } from './emission.ts';
import { emitterMargins } from './margins.ts';
import { MarkPainter } from './mark-painter.ts';
import type { Emitter } from './record.ts';
import { type ParticleShape, SHAPES } from './shapes.ts';

export interface SourceEmitter extends Emitter {
  /** Milliseconds that a particle of a stream lives. Without it, they are one burst that fills the layer's time. */
  readonly life?: number;
  /** The share of that time over which a burst's particles are born. */
  readonly stagger?: number;
  /** The most that a stream bears in a frame. Like particles that come faster seem to stand still. */
  readonly birthsAFrame?: number;
  /** Pixels between the source's roots, and the width of a spot that has several. */
  readonly spacing: number;
  readonly row?: number;
  /** Nothing shows below a spot, as if it stood on the ground. */
  readonly ground?: boolean;
  /** The particles are drawn once for each, with its changes, as a flame's body is and then its core. */
  readonly shells?: readonly Partial<Emitter>[];
}

export type EmitterLayer = SourceOptions & Span & Filled<typeof OUTLINE_FIELDS> & { readonly amount?: Motion<number> };

export interface EmitterDrawing extends Drawing {
  readonly births: SourceBirths;
  readonly pace: Pace;
}

export function emitterDrawing(
  layer: EmitterLayer,
  source: PlacedSource,
  context: Context,
  emitter: SourceEmitter,
  colors: LevelColors,
): EmitterDrawing {
  const { tracks, seed } = context;
  const { life, spacing, row = 0 } = emitter;
  const { isCloud, merges }: ParticleShape = SHAPES[emitter.shape];
  const isUpright = layer.angle === undefined && (source.kind !== 'edge' || source.quarters === 0);
  const girth = girthOf(context, layer);
  // A stream that is stretched lengthwise needs more puffs to stay in one piece.
  const count = Math.round(emitter.count * (life && isCloud ? clamp(0.75 / girth, 1, 3) : 1));
  const pace = new Pace(count, life ?? 1, emitter.birthsAFrame ?? Number.POSITIVE_INFINITY);
  const shells = (emitter.shells ?? [{}]).map((shell) => ({ ...emitter, ...shell }));
  const usual = emitterMargins(shells, source.tallest, isUpright);
  const margins = { ...usual, beside: usual.beside * Math.max(1, girth) };
  const births = new SourceBirths(context, source, layer, pace, {
    spacing,
    width: row,
    margins,
    isAbrupt: true,
    isOnce: !life,
  });
  checkWork(emitter, births.count, source.tallest, context);
  const progress = new Progress(layer);
  const supply = life ? new Stream(births, pace, seed) : new Burst(births, count, progress, emitter, tracks);
  const bold = isBold(context);
  const hasCreases = bold && layer.outline !== undefined;
  const brush = new MarkPainter(context, colors.wanted.length, bold ? { hasCreases } : undefined);
  const frontFirst = !hasCreases && (merges || !emitter.tail);
  const emissions = shells.map((shell) => new Emission(shell, supply, births.flight, brush, frontFirst));
  if (frontFirst) emissions.reverse();
  // Lift points up the canvas, so that a sideways jet's smoke rises. On the ground or in an upright preset, it turns too.
  const turnsWhole = emitter.ground || context.box?.facing === 0;
  const ownUp = turnsWhole ? context.transform?.direction() : undefined;
  const turn = tracks.follow(() => ownUp ?? 0);
  const up = new Direction();
  const foot = { x: 0, y: 0 };
  // For particles thrown sideways, lift runs across their path, so it stretches with `girth`.
  const isSideways = (extent(layer.angle ?? 0)[0] - (ownUp ? extent(ownUp)[0] : 0)) % 180 !== 0;
  for (const emission of emissions) Object.assign(emission, { up, girth, lift: isSideways ? girth : 1 });
  const amount = tracks.follow(() => layer.amount ?? 1);
  const opacity = tracks.followShare(() => layer.opacity);
  const own = [
    ...outlinePasses(context, layer, brush.levels, opacity),
    levelPass(context, colors, opacity, (table) => brush.levels.show(table)),
  ];
  const letters = lettersOf(context, source, layer, colors);
  return {
    // A cloud would hide its source.
    passes: isCloud ? [...own.map((pass) => behindSource(context, source, pass)), ...letters] : [...letters, ...own],
    ...sourceChecks(source, layer, context),
    births,
    pace,
    bounds(box) {
      births.bounds(box);
      withOutline(box, outlineOf(layer));
    },
    update(moment, live) {
      births.update(moment, live);
      progress.seek(moment);
      up.follow(turn);
      const stands = emitter.ground && source.kind === 'point';
      if (stands && up.cosine === 1) births.area.bottom = Math.min(births.area.bottom, births.now.top + 1);
      brush.levels.cover(births.area);
      for (let i = 0; i < emissions.length; i++) {
        emissions[i].amount = amount.value;
        emissions[i].draw();
      }
      brush.finish();
      foot.x = births.now.left;
      foot.y = births.now.top;
      if (stands) brush.levels.clearBelow(foot, up);
    },
  };
}

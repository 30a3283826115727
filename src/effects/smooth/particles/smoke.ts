import { extent, type Motion } from '../../../options/motion.ts';
import type { Context } from '../../../render/context.ts';
import type { Drawing } from '../../../render/effect.ts';
import { graded } from '../../../render/particles/color-lists.ts';
import type { EmitterLayer } from '../../../render/particles/emitter/drawing.ts';
import { behindSource, lettersOf } from '../../../render/particles/in-front.ts';
import { type LevelColors, levelPass } from '../../../render/particles/level-pass.ts';
import { outlinePasses } from '../../../render/particles/outline.ts';
import { type PlacedSource, sourceChecks } from '../../../render/particles/placed-source.ts';
import { SourceBirths } from '../../../render/particles/source-births.ts';
import { Stream } from '../../../render/particles/stream.ts';
import { Plume, plumeMargins, puffRadius, smokePace } from './plume.ts';
import { SMOOTH_SHADES } from './puffs.ts';

export function smoothSmoke(
  layer: EmitterLayer & { readonly amount: Motion<number> },
  source: PlacedSource,
  context: Context,
  tones: LevelColors,
): Drawing {
  const { tallest, kind } = source;
  const pace = smokePace(tallest);
  const grown = puffRadius(tallest);
  const mouth =
    kind === 'point' ? Math.min(grown, (layer.width ?? grown * 0.7) / 2) : grown * (kind === 'edge' ? 1 : 0.45);
  const births = new SourceBirths(context, source, layer, pace, {
    spacing: grown * 2.1,
    width: layer.width ?? 0,
    margins: plumeMargins(tallest, extent(layer.amount)[1], layer.width ?? 0),
    turnsAsOne: true,
  });
  const plume = new Plume(context, new Stream(births, pace, context.seed), births.flight, tones.wanted.length, mouth);
  plume.scatter = kind === 'edge' ? grown * 0.7 : 0;
  const given = context.tracks.follow(() => layer.amount);
  const opacity = context.tracks.followShare(() => layer.opacity);
  const pass = levelPass(context, graded(tones, SMOOTH_SHADES), opacity, (table) => plume.puffs.levels.show(table));
  return {
    passes: [
      ...[...outlinePasses(context, layer, plume.puffs.levels, opacity), pass].map((own) =>
        behindSource(context, source, own),
      ),
      ...lettersOf(context, source, layer, tones),
    ],
    ...sourceChecks(source, layer, context),
    bounds: (box) => births.bounds(box),
    update(moment, live) {
      births.update(moment, live);
      plume.amount = given.value;
      plume.draw(births.area);
    },
  };
}

// A jet's drops leave small, long and fast. Then they slow, swell, curl up and tear.

import { sine } from '../../pixels/math.ts';
import { isBold } from '../../render/bold/style.ts';
import type { Context } from '../../render/context.ts';
import type { Drawing } from '../../render/effect.ts';
import { castFromFlames } from '../../render/flames/cast.ts';
import { castOf } from '../../render/particles/cast-light.ts';
import { flatBands, rampColors } from '../../render/particles/color-lists.ts';
import { emitterDrawing, type SourceEmitter } from '../../render/particles/emitter/drawing.ts';
import { type PlacedSource, sourceChecks } from '../../render/particles/placed-source.ts';
import type { Fire } from './fields.ts';
import { flatFire } from './flat-fire.ts';

/** Drops fill at most this fan by swelling. Any more of it they fill by parting. */
const WIDEST_DROP = 44;

function drops({ width, turbulence = 1 }: Fire, spread: number, { tallest }: PlacedSource): SourceEmitter {
  const size = Math.max(2.6 / tallest, 0.055 + 0.58 * sine(Math.min(spread, WIDEST_DROP) / 720));
  const mouth = Math.min(1.5, Math.max(2, width ? width / 2 : tallest * 0.04) / tallest / size);
  const body = [0, 0.3, 0.58, 0.82, 1, 1, 0.85, 0.5].map((share, step) =>
    step < 4 ? mouth + (1 - mouth) * share : share,
  );
  const fan = Math.max(spread * 0.75, spread - WIDEST_DROP * 0.25);
  const within = (shares: readonly number[]): number[] => shares.map((share, step) => share * body[step]);
  return {
    shape: 'flame',
    count: Math.round((tallest < 24 ? 9 : tallest < 80 ? 16 : 22) * Math.max(1, spread / WIDEST_DROP) ** 0.5),
    life: 260 + 42 * Math.sqrt(tallest),
    spacing: tallest * size * 2,
    size,
    spread: fan,
    variety: 0.3 + 0.25 * turbulence,
    tail: 0.08,
    travel: [0, 0.22, 0.42, 0.58, 0.72, 0.84, 0.94, 1.02],
    grow: body,
    heat: [0.58, 0.52, 0.48, 0.44, 0.4, 0.36, 0.28, 0.15],
    wear: [0, 0, 0, 0, 0.12, 0.4, 0.62, 0.85],
    lift: [0, 0, 0, 0.005, 0.02, 0.05, 0.1].map((share) => share * Math.min(1, spread / WIDEST_DROP)),
    sway: [0, 0.01 * turbulence, 0.025 * turbulence],
    shells: [
      {},
      {
        spread: fan * 0.85,
        grow: within([0.9, 0.8, 0.74, 0.7, 0.62, 0.45, 0.15, 0]),
        heat: [0.85, 0.8, 0.72, 0.62, 0.55, 0.5],
      },
      {
        spread: fan * 0.6,
        grow: within([0.7, 0.58, 0.5, 0.42, 0.25, 0, 0, 0]),
        heat: [1.1, 1.05, 0.85, 0.7, 0.7],
        wear: 0,
      },
    ],
  };
}

export function jet(layer: Fire, spread: number, source: PlacedSource, context: Context): Drawing {
  if (isBold(context)) return { ...sourceChecks(source, layer, context), ...flatFire(layer, source, context) };
  const bands = flatBands(layer.colors, source.tallest, layer.bands);
  const drawing = emitterDrawing(layer, source, context, drops(layer, spread, source), rampColors(bands));
  const opacity = context.tracks.followShare(() => layer.opacity);
  const light = castOf(layer, context, opacity, bands[bands.length >> 1]);
  return { ...drawing, lamps: light && castFromFlames(context, drawing, light) };
}

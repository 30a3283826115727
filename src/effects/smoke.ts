import { girthOf, isBold } from '../render/bold/style.ts';
import { defineEffect } from '../render/effect.ts';
import { colorsIn, rampColors, resampled } from '../render/particles/color-lists.ts';
import { emitterDrawing, type SourceEmitter } from '../render/particles/emitter/drawing.ts';
import { canvasForSource, type PlacedSource, placeSource } from '../render/particles/placed-source.ts';
import { SMOKE, SMOKES } from './smoke/description.ts';
import { SMOOTH } from './smooth/late.ts';

const MOST_COLORS = 48;

/** Puffs that swell as they rise, part, and tear into wisps. */
function plume({ tallest, kind }: PlacedSource, girth: number, width?: number): SourceEmitter {
  const radius = 1 + tallest * (kind === 'point' ? 0.21 * Math.min(1.2, girth) : 0.25);
  const mouth = kind === 'edge' ? 0.9 : Math.min(0.9, width ? width / 2 / radius : 0.3);
  return {
    // Puffs that ran together along a whole edge would be one flat slab.
    shape: kind === 'point' ? 'puff' : 'ball',
    count: tallest < 20 ? 6 : tallest < 80 ? 9 : 11,
    life: 600 + 190 * Math.sqrt(tallest),
    birthsAFrame: 0.5,
    spacing: radius * 1.6,
    row: width,
    size: radius / tallest,
    scatter: kind === 'edge' ? 0.1 : 0.01 * Math.min(1, girth),
    spread: 23,
    variety: kind === 'point' ? 0.62 : 0.45,
    travel: [0, 0.14, 0.32, 0.52, 0.72, 0.86, 0.95, 1],
    grow: [mouth * 0.8, mouth * 0.6 + 0.3, mouth * 0.3 + 0.62, 1, 1, 0.9, 0.75, 0.5],
    heat: [0.96, 0.92, 0.9, 0.82, 0.68],
    wear: [0, 0, 0, 0, 0.12, 0.45, 0.68, 0.9],
    sway: [0, 0.05, 0.06],
    // Small puffs behind the large ones stray to the other side.
    shells: tallest < 28 ? undefined : [{ spread: -33, grow: [0, 0, 0.25, 0.42, 0.45, 0.4, 0.28, 0.1], wear: 0 }, {}],
  };
}

/** A bold plume is a few round puffs that swell, part and wear to curls, so that each is easy to follow. */
const BOLD_PLUME: Partial<SourceEmitter> = {
  shape: 'ball',
  count: 4,
  variety: 0.15,
  spread: 24,
  travel: [0, 0.14, 0.32, 0.52, 0.7, 0.86, 0.96],
  grow: [0.3, 0.56, 0.76, 0.86, 0.86, 0.8, 0.6],
  heat: 1,
  wear: [0, 0, 0, 0.1, 0.45, 0.7, 0.95],
  sway: [0, 0.03, 0.01],
};

export const smoke = defineEffect(SMOKE, {
  canvas: canvasForSource,
  prepare(layer, context) {
    const source = placeSource(layer, context);
    const own = colorsIn(layer.colors, SMOKES);
    const tones = rampColors(resampled(own, Math.min(MOST_COLORS, own.length)));
    const usual = plume(source, girthOf(context, layer), layer.width);
    const shells = usual.shells && [{ spread: -26, grow: [0, 0.2, 0.42, 0.46, 0.36, 0.2, 0], wear: 0 }, {}];
    const emitter = isBold(context) ? { ...usual, ...BOLD_PLUME, shells } : usual;
    return context.style === 'smooth'
      ? SMOOTH.get().smoothSmoke(layer, source, context, tones)
      : emitterDrawing(layer, source, context, emitter, tones);
  },
});

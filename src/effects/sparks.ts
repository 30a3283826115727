import { defineEffect } from '../render/effect.ts';
import { flameBands, rampColors } from '../render/particles/color-lists.ts';
import { emitterDrawing, type SourceEmitter } from '../render/particles/emitter/drawing.ts';
import { risingSparks } from '../render/particles/emitter/sparks.ts';
import { canvasForSource, type PlacedSource, placeSource } from '../render/particles/placed-source.ts';
import { SMOOTH } from './smooth/late.ts';
import { SPARKS } from './sparks/description.ts';

function rising({ tallest, kind }: PlacedSource, width = tallest * 0.2): SourceEmitter {
  const spacing = Math.max(4, 2.2 * Math.sqrt(tallest));
  const scatter = kind === 'point' ? width / 2 : kind === 'edge' ? spacing / 2 : 1;
  return { ...risingSparks(kind === 'point' ? 8 : 4, tallest, scatter), life: 500 + 130 * Math.sqrt(tallest), spacing };
}

export const sparks = defineEffect(SPARKS, {
  canvas: canvasForSource,
  prepare(layer, context) {
    const source = placeSource(layer, context);
    const bands = rampColors(flameBands(layer.colors, Number.POSITIVE_INFINITY));
    return context.style === 'smooth'
      ? SMOOTH.get().smoothSparks(layer, source, context, bands)
      : emitterDrawing(layer, source, context, rising(source, layer.width), bands);
  },
});

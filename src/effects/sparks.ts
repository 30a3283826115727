import { amount, main, orElse } from '../options/fields.ts';
import { defineEffect } from '../render/effect.ts';
import { flameBands, flameColors, rampColors } from '../render/particles/color-lists.ts';
import { emitterDrawing, type SourceEmitter } from '../render/particles/emitter/drawing.ts';
import { risingSparks } from '../render/particles/emitter/sparks.ts';
import { canvasForSource, type PlacedSource, placeSource } from '../render/particles/placed-source.ts';
import { SOURCE_FIELDS } from '../render/particles/source.ts';
import { smoothSparks } from './smooth/particles/sparks.ts';

function rising({ tallest, kind }: PlacedSource, width = tallest * 0.2): SourceEmitter {
  const spacing = Math.max(4, 2.2 * Math.sqrt(tallest));
  const scatter = kind === 'point' ? width / 2 : kind === 'edge' ? spacing / 2 : 1;
  return { ...risingSparks(kind === 'point' ? 8 : 4, tallest, scatter), life: 500 + 130 * Math.sqrt(tallest), spacing };
}

export const sparks = defineEffect({
  name: 'sparks',
  about: 'Sparks that rise, sway and go out',
  examples: ['hall.png --amount 2 -o embers.gif', 'camp.png --at 64,70 --height 50 --wind 0.3 -o sparks.gif'],
  standsAlone: 'black',
  keepsOwnTime: true,
  trails: true,
  fields: {
    ...SOURCE_FIELDS,
    amount: main(orElse({ ...amount('How many there are: 2 is twice the usual', 0, 1000), slider: [0, 8, 0.1] }, 1)),
    colors: orElse(flameColors, 'fire'),
  },
  moves: () => true,
  canvas: canvasForSource,
  create(layer, context) {
    const source = placeSource(layer, context);
    const bands = rampColors(flameBands(layer.colors, Number.POSITIVE_INFINITY));
    return context.style === 'smooth'
      ? smoothSparks(layer, source, context, bands)
      : emitterDrawing(layer, source, context, rising(source, layer.width), bands);
  },
});

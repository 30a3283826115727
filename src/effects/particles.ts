// The emitter itself, as an effect: its fields are its record.

import { clamp } from '../pixels/math.ts';
import { girthOf } from '../render/bold/style.ts';
import { defineEffect } from '../render/effect.ts';
import { colorsIn, FLAMES, rampColors } from '../render/particles/color-lists.ts';
import { emitterDrawing, type SourceEmitter } from '../render/particles/emitter/drawing.ts';
import { isLit, SHAPES } from '../render/particles/emitter/shapes.ts';
import { asSpot, canvasForSource, type PlacedSource, placeSource } from '../render/particles/placed-source.ts';
import type { Particles } from './particles/description.ts';
import { PARTICLES } from './particles/description.ts';

const BURST_CANVAS = { width: 64, height: 64 };

/** A ring that is not told how to wear is this hollow. */
const HOLLOW = 0.7;

function emitterOf(layer: Particles, { tallest, kind }: PlacedSource, girth: number): SourceEmitter {
  // In a preset that is stretched across them, they are larger.
  const radius = (layer.radius ?? Math.min(8, tallest / 10)) * clamp(girth, 1, isLit(SHAPES[layer.shape]) ? 1.3 : 1.1);
  const spacing = Math.max(4, radius * 2, 4 * Math.sqrt(tallest));
  return {
    ...layer,
    life: layer.burst ? undefined : layer.life * 1000,
    spacing,
    size: radius / tallest,
    scatter: (kind === 'point' ? (layer.width ?? 0) : kind === 'edge' ? spacing : 0) / 2 / tallest,
    spread: layer.spread ?? (layer.burst ? 360 : 30),
    swirl: [layer.swirl ?? 0].flat().map((degrees) => (layer.flip ? -degrees : degrees)),
    wear: layer.wear ?? (layer.shape === 'ring' ? HOLLOW : 0),
  };
}

export const particles = defineEffect(PARTICLES, {
  canvas: (layer, picture) => canvasForSource(layer, picture) ?? (layer.burst && !picture ? BURST_CANVAS : undefined),
  prepare(layer, context) {
    const placed = placeSource(layer, context);
    const source = layer.burst ? asSpot(placed, layer, context, 'middle') : placed;
    return emitterDrawing(
      layer,
      source,
      context,
      emitterOf(layer, source, girthOf(context, layer)),
      rampColors(colorsIn(layer.colors, FLAMES)),
    );
  },
});

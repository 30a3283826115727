import { amount, main, orElse } from '../options/fields.ts';
import { defineEffect } from '../render/effect.ts';
import { colorList, colorsIn, type NamedLists, rampColors, resampled } from '../render/particles/color-lists.ts';
import { emitterDrawing, type SourceEmitter } from '../render/particles/emitter/drawing.ts';
import { OUTLINE_FIELDS } from '../render/particles/outline.ts';
import { canvasForSource, type PlacedSource, placeSource } from '../render/particles/placed-source.ts';
import { SOURCE_FIELDS } from '../render/particles/source.ts';
import { smoothSmoke } from './smooth/particles/smoke.ts';

/** From the shaded underside to the lit top. */
const SMOKES: NamedLists = {
  gray: '4c4658 736c7e 9f98a6',
  black: '1c1824 332d3e 524a5c',
  white: 'a4aec6 d2d9e6 fbfdff',
  fire: '5c1a24 962626 d9481e',
  ice: '6c94c4 a4d2e4 e2f8fa',
  poison: '4a3068 5a8440 a4c844',
  holy: 'c49c5c ecd08c fff6d4',
  arcane: '402c84 8444b8 d878d8',
  shadow: '181024 30204a 523874',
  blue: '34467e 5474b0 8cb0dc',
  green: '2c5a3c 4f9040 94c85a',
  pink: '842c68 c85494 f49cc0',
  purple: '44306e 7050a4 a884d0',
};

const MOST_COLORS = 48;

/** Puffs that swell as they rise, part, and tear into wisps. */
function plume({ tallest, kind }: PlacedSource, width?: number): SourceEmitter {
  const radius = 1 + tallest * (kind === 'point' ? 0.21 : 0.25);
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
    scatter: kind === 'edge' ? 0.1 : 0.01,
    spread: 23,
    variety: kind === 'point' ? 0.62 : 0.45,
    travel: [0, 0.14, 0.32, 0.52, 0.72, 0.86, 0.95, 1],
    grow: [mouth * 0.8, mouth * 0.6 + 0.3, mouth * 0.3 + 0.62, 1, 1, 0.9, 0.75, 0.5],
    heat: [0.96, 0.92, 0.9, 0.82, 0.68],
    wear: [0, 0, 0, 0, 0.12, 0.45, 0.68, 0.9],
    sway: [0, 0.05, 0.06],
    // Small puffs behind the large ones stray to the other side.
    coats: tallest < 28 ? undefined : [{ spread: -33, grow: [0, 0, 0.25, 0.42, 0.45, 0.4, 0.28, 0.1], wear: 0 }, {}],
  };
}

export const smoke = defineEffect({
  name: 'smoke',
  about: 'Smoke that billows and widens',
  examples: [
    'camp.png --at 64,66 --height 56 --wind 0.25 -o smoke.gif',
    'hall.png --height 30 --colors green -o gas.gif',
  ],
  standsAlone: 'black',
  keepsOwnTime: true,
  trails: true,
  fields: {
    ...SOURCE_FIELDS,
    amount: main(orElse({ ...amount('How thick it is: 2 is twice the usual', 0, 1000), slider: [0, 4, 0.05] }, 1)),
    colors: orElse(colorList(SMOKES, 'from shade to light'), 'gray'),
    ...OUTLINE_FIELDS,
  },
  moves: () => true,
  canvas: canvasForSource,
  create(layer, context) {
    const source = placeSource(layer, context);
    const own = colorsIn(layer.colors, SMOKES);
    const tones = rampColors(resampled(own, Math.min(MOST_COLORS, own.length)));
    return context.style === 'smooth'
      ? smoothSmoke(layer, source, context, tones)
      : emitterDrawing(layer, source, context, plume(source, layer.width), tones);
  },
});

import { amount, main, orElse } from '../options/fields.ts';
import { defineEffect } from '../render/effect.ts';
import { flameBands, flameColors, graded, rampColors } from '../render/particles/color-lists.ts';
import { lettersOf } from '../render/particles/in-front.ts';
import { levelPass } from '../render/particles/level-pass.ts';
import { Pace } from '../render/particles/pace.ts';
import { canvasForSource, placeSource, sourceChecks } from '../render/particles/placed-source.ts';
import { shadesIn } from '../render/particles/puffs.ts';
import { SOURCE_FIELDS } from '../render/particles/source.ts';
import { SourceBirths } from '../render/particles/source-births.ts';
import { SparkStream, sparkMargins } from '../render/particles/spark-stream.ts';
import { Stream } from '../render/particles/stream.ts';

/** Sparks in the air from a spot, and from each stretch of any other source. */
const FROM_A_SPOT = 8;
const FROM_A_STRETCH = 4;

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
    const { tallest, kind } = source;
    const bands = rampColors(flameBands(layer.colors, Number.POSITIVE_INFINITY));
    const colors = graded(bands, shadesIn(context));
    // Each spark has a path of its own, so no number of them can strobe.
    const pace = new Pace(kind === 'point' ? FROM_A_SPOT : FROM_A_STRETCH, 500 + 130 * Math.sqrt(tallest), 4);
    const spacing = Math.max(4, 2.2 * Math.sqrt(tallest));
    const scatter = kind === 'point' ? (layer.width ?? tallest * 0.2) / 2 : kind === 'edge' ? spacing / 2 : 1;
    const margins = sparkMargins(tallest, scatter);
    const births = new SourceBirths(context, source, layer, pace, { spacing, width: 0, margins });
    const stream = new SparkStream(
      context,
      new Stream(births, pace, context.seed),
      births.flight,
      colors.wanted.length,
    );
    const given = context.tracks.follow(() => layer.amount);
    stream.scatter = scatter;
    const opacity = context.tracks.followShare(() => layer.opacity);
    return {
      passes: [
        ...lettersOf(context, source, layer, bands),
        levelPass(context, colors, opacity, (table) => stream.levels.show(table)),
      ],
      ...sourceChecks(source, layer, context),
      reach: (box) => births.reach(box),
      update(moment, live) {
        births.update(moment, live);
        stream.amount = given.value;
        stream.draw(births.area);
      },
    };
  },
});

import { amount, main, orElse } from '../options/fields.ts';
import { extent } from '../options/motion.ts';
import { defineEffect } from '../render/effect.ts';
import {
  colorList,
  colorsIn,
  graded,
  type NamedLists,
  rampColors,
  resampled,
} from '../render/particles/color-lists.ts';
import { behindSource, lettersOf } from '../render/particles/in-front.ts';
import { levelPass } from '../render/particles/level-pass.ts';
import { canvasForSource, placeSource, sourceChecks } from '../render/particles/placed-source.ts';
import { shadesIn } from '../render/particles/puffs.ts';
import { SOURCE_FIELDS } from '../render/particles/source.ts';
import { SourceBirths } from '../render/particles/source-births.ts';
import { Stream } from '../render/particles/stream.ts';
import { Plume, plumeMargins, puffRadius, smokePace } from './smoke/plume.ts';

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
  },
  moves: () => true,
  canvas: canvasForSource,
  create(layer, context) {
    const source = placeSource(layer, context);
    const { tallest, kind } = source;
    const own = colorsIn(layer.colors, SMOKES);
    const tones = rampColors(resampled(own, Math.min(MOST_COLORS, own.length)));
    const pace = smokePace(tallest);
    const grown = puffRadius(tallest);
    const mouth =
      kind === 'point' ? Math.min(grown, (layer.width ?? grown * 0.7) / 2) : grown * (kind === 'edge' ? 1 : 0.45);
    const births = new SourceBirths(context, source, layer, pace, {
      spacing: grown * 2.1,
      width: layer.width ?? 0,
      margins: plumeMargins(tallest, extent(layer.amount)[1]),
    });
    const plume = new Plume(context, new Stream(births, pace, context.seed), births.flight, tones.wanted.length, mouth);
    plume.scatter = kind === 'edge' ? grown * 0.7 : 0;
    const given = context.tracks.follow(() => layer.amount);
    const opacity = context.tracks.followShare(() => layer.opacity);
    const pass = levelPass(context, graded(tones, shadesIn(context)), opacity, (table) =>
      plume.puffs.levels.show(table),
    );
    return {
      passes: [behindSource(context, source, pass), ...lettersOf(context, source, layer, tones)],
      ...sourceChecks(source, layer, context),
      reach: (box) => births.reach(box),
      update(moment, live) {
        births.update(moment, live);
        plume.amount = given.value;
        plume.draw(births.area);
      },
    };
  },
});

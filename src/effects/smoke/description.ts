import { amount, main, needing, orElse } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { OUTLINE_FIELDS } from '../../render/fields.ts';
import { colorList, type NamedLists } from '../../render/particles/color-lists.ts';
import { ON_A_SPOT, SOURCE_FIELDS } from '../../render/particles/source.ts';

/** From the shaded underside to the lit top. */
export const SMOKES: NamedLists = {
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

export const SMOKE = describeEffect({
  name: 'smoke',
  about: 'Smoke that billows and widens',
  examples: [
    'camp.png --at 64,66 --height 56 --wind 0.25 -o smoke.gif',
    'hall.png --height 30 --colors green -o gas.gif',
  ],
  standsAlone: 'black',
  keepsOwnTime: true,
  hasSmooth: () => true,
  trails: true,
  fields: {
    ...SOURCE_FIELDS,
    // Flat puffs start as wide as this from a shape too.
    width: needing(
      {
        ...ON_A_SPOT,
        isMet: (options, scene) =>
          ON_A_SPOT.isMet(options, scene) ||
          (!scene.isSmooth && Boolean(options.text ?? options.from instanceof Object)),
      },
      SOURCE_FIELDS.width,
    ),
    amount: main(orElse({ ...amount('How thick it is: 2 is twice the usual', 0, 1000), slider: [0, 4, 0.05] }, 1)),
    colors: orElse(colorList(SMOKES, 'from shade to light'), 'gray'),
    ...OUTLINE_FIELDS,
  },
  moves: () => true,
});

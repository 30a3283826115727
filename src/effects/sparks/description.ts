import { amount, main, needing, orElse } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { OUTLINE_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';
import { SOURCE_FIELDS } from '../../render/particles/source.ts';

export const SPARKS = describeEffect({
  name: 'sparks',
  about: 'Sparks that rise, sway and go out',
  examples: ['hall.png --amount 2 -o embers.gif', 'camp.png --at 64,70 --height 50 --wind 0.3 -o sparks.gif'],
  standsAlone: 'black',
  shinesFrom: () => 1,
  keepsOwnTime: true,
  hasSmooth: () => true,
  trails: true,
  fields: {
    ...SOURCE_FIELDS,
    amount: main(orElse({ ...amount('How many there are: 2 is twice the usual', 0, 1000), slider: [0, 8, 0.1] }, 1)),
    colors: orElse(flameColors, 'fire'),
    ...OUTLINE_FIELDS,
    outline: needing({ unless: 'in the smooth style', isMet: (_, { isSmooth }) => !isSmooth }, OUTLINE_FIELDS.outline),
  },
  moves: () => true,
});

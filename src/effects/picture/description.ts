import { amount, flag, main, needing, orElse, point, required } from '../../options/fields.ts';
import { picture as file } from '../../options/file-fields.ts';
import { describeEffect } from '../../render/effect.ts';

export const PICTURE = describeEffect({
  name: 'picture',
  about: 'A plain picture or sprite',
  examples: ['hall.png ghost.gif --at 20,30 -o visitor.gif'],
  standsAlone: 'black',
  isArt: true,
  fields: {
    picture: required(main(file('The picture to draw', 'overlay'))),
    at: point('Its top left corner. By default it is centered', 'corner'),
    opacity: orElse(main(amount('How much of it shows', 0, 1)), 1),
    shadow: needing(
      { unless: 'without a light', isMet: (_, { isLit }) => isLit },
      flag('Its opaque part casts a shadow, as a wall does'),
    ),
    stands: flag('It stands on its lowest row, for lamps, the sun, water and fog'),
  },
});

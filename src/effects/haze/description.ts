import { amount, LENGTH, main, number, orElse } from '../../options/fields.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { describeEffect } from '../../render/effect.ts';

export const HAZE = describeEffect({
  name: 'haze',
  about: 'A heat shimmer. It moves pixels, and needs no new colors',
  examples: ['desert.png --height 52 -o mirage.gif'],
  fields: {
    strength: orElse(
      main({ ...amount('The furthest a pixel moves sideways', 0, 64), ...LENGTH, slider: [0, 16, 0.1] }),
      2,
    ),
    height: main({
      ...amount('How far up from the bottom it reaches. By default all the way', 0, LIMITS.side),
      ...LENGTH,
    }),
    wavelength: orElse({ ...number('The height of a ripple', 2, 512, true), ...LENGTH }, 10),
    speed: orElse(number('Ripples that rise past in a loop', -50, 50, true), 3),
  },
  moves: () => true,
});

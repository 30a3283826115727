import { amount, color, main, orElse, pixels, sideways } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';

export const FOG = describeEffect({
  name: 'fog',
  about: 'Flat banks of fog that drift, and tile sideways',
  examples: ['camp.png -o misty.gif', 'hall.png --height 30 --color "#90e070" --wind -0.5 -o fumes.gif'],
  standsAlone: 'none',
  isSeeThrough: true,
  usesHeights: true,
  fields: {
    height: main(
      pixels(
        'How far up from the bottom it reaches. By default nearly half way, or with `standing` it lies all over the ground',
      ),
    ),
    color: orElse(main(color('Its color')), '#dce4f0'),
    wind: orElse(main(sideways('Drifts it left or right')), 0.3),
    opacity: orElse(main(amount('How much its thickest part hides', 0, 1)), 0.65),
  },
  moves: () => true,
});

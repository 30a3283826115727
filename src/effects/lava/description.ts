import { amount, LENGTH, main, number, orElse } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { flameColors } from '../../render/particles/color-lists.ts';

export const LAVA = describeEffect({
  name: 'lava',
  about: 'Molten rock that heaves and bubbles, and tiles both ways',
  examples: ['--size 32x32 -o lava.gif', 'hall.png --height 18 -o flooded.gif'],
  standsAlone: 'none',
  shinesFrom: () => 3,
  fields: {
    height: main({
      ...number('Makes it a pool this deep, seen from the side. By default it fills the canvas', 1, 4096, true),
      ...LENGTH,
    }),
    width: main({
      ...number("How wide its plates of crust are, or a pool's waves. By default it suits the canvas", 4, 512, true),
      ...LENGTH,
    }),
    colors: orElse(flameColors, 'fire'),
    opacity: orElse(amount('How much of it shows', 0, 1), 1),
  },
  moves: () => true,
});

import { amount, color, LENGTH, main, number, orElse } from '../../options/fields.ts';
import { LIMITS } from '../../pixels/limits.ts';
import { describeEffect } from '../../render/effect.ts';

export const MIRROR = describeEffect({
  name: 'mirror',
  about: 'Water that reflects all that is above it, and ripples',
  examples: ['desert.png --line 58 -o lake.gif', 'hall.png --line 76 --ripple 0 --color "#302040" -o polished.gif'],
  usesHeights: true,
  fields: {
    line: main({
      ...number(
        'Its first row. By default the top of the mask, or the lowest three tenths are water. With a mask and `standing`, things reflect about their own feet instead',
        1,
        LIMITS.side,
        true,
      ),
      unit: 'row',
      hint: 'Y',
    }),
    color: main(
      color("The water's color. By default blue, or the picture's own where things reflect about their feet"),
    ),
    opacity: orElse(main(amount('How much that color hides the reflection', 0, 1)), 0.4),
    ripple: orElse(
      main({ ...amount('The furthest a pixel sways. At 0 it is still, and has no glints', 0, 16), ...LENGTH }),
      2,
    ),
  },
  moves: (layer) => layer.ripple !== 0,
});

import { amount, color, type Filled, main, number, orElse } from '../../options/fields.ts';
import { extent } from '../../options/motion.ts';
import { describeEffect } from '../../render/effect.ts';
import { SUBJECT_FIELDS } from '../../render/fields.ts';
import { colorList, FLAMES } from '../../render/particles/color-lists.ts';

const fields = {
  color: main(color('The color to mix in, by default white. With a ramp, that becomes shades of this color')),
  ramp: colorList(FLAMES, 'from dark to light, in which the shading is redrawn'),
  amount: main(
    amount(
      'How much is mixed in. By default 0.5 of a color, all of a ramp, and none if neither is given but the opacity or rim is',
      0,
      1,
    ),
  ),
  opacity: main(orElse(amount('How much of the picture shows', 0, 1), 1)),
  rim: color('Lights its outermost pixels in this color'),
  fade: orElse(number('How far it fades toward its feet', 0, 1), 0),
  ...SUBJECT_FIELDS,
};

export type Tint = Filled<typeof fields>;

export const TINT = describeEffect({
  name: 'tint',
  about: 'Mixes a color into the picture, redraws it in a ramp, or fades it',
  examples: [
    "ghost.gif --color '#80c0ff' --opacity 0.6 -o spirit.png",
    `ghost.gif --amount '{"keys": [1, 0]}' --plays 1 -o hit.png`,
    "keeper.gif --ramp ice --rim '#ffffff' -o iced.gif",
  ],
  fields,
  recolors: true,
  erases: (layer) => !layer.sprite && (extent(layer.opacity)[0] < 1 || layer.fade > 0),
});

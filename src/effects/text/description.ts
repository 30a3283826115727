import { amount, color, main, orElse, point, required, withRole, text as words } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { FONT_FIELDS } from '../../render/fields.ts';

export const TEXT = describeEffect({
  name: 'text',
  about: 'Plain letters',
  examples: ['hall.png --text "PRESS START" --font-size 8 --at 80,84 -o start.png'],
  standsAlone: 'black',
  isArt: true,
  fields: {
    text: required(main(withRole('text', words('The letters. A newline starts a new line')))),
    ...FONT_FIELDS,
    at: point("The text's center. By default that of the canvas"),
    color: orElse(main(color('The color of the letters')), '#ffffff'),
    outline: orElse(color('The color of their outline', ['none']), '#000000'),
    opacity: orElse(amount('How much of it shows', 0, 1), 1),
  },
});

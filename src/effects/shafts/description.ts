import { amount, angle, color, main, orElse, pixels, withUnit } from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import { describeEffect } from '../../render/effect.ts';

export const SHAFTS = describeEffect({
  name: 'shafts',
  about: 'Beams of light that sway',
  examples: ['falls.png -o sunny.gif', 'hall.png --angle 200 --color "#a0c0ff" --length 90 -o moonlit.gif'],
  standsAlone: 'none',
  isSeeThrough: true,
  fields: {
    angle: orElse(main(angle('Where the light goes, in degrees clockwise from up')), 155),
    color: orElse(main(color('The color of the light')), '#ffe8a8'),
    from: main(
      withUnit(
        'map',
        picture(
          'A mask of the windows that it comes through. By default it comes from outside the canvas',
          'paintable',
        ),
      ),
    ),
    walls: withUnit('map', picture("A mask of what stops it. By default the scene's walls", 'paintable')),
    length: pixels('How far it goes. By default most of the way across'),
    opacity: orElse(main(amount('How strong its brightest part is', 0, 1)), 0.45),
  },
  moves: () => true,
});

import { amount, choice, LENGTH, labeled, main, number, orElse, point, required } from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import { describeEffect } from '../../render/effect.ts';

export const GLASS = describeEffect({
  name: 'glass',
  about: 'A see-through picture',
  examples: [
    'hall.png ghost.gif -o haunted.gif',
    'hall.png ghost.gif --at 20,30 --mode screen --opacity 0.8 --lock -o glow.gif',
  ],
  isArt: true,
  fields: {
    picture: required(main(picture('The overlay', 'overlay'))),
    at: point('Its top left corner. By default it is centered', 'corner'),
    opacity: orElse(main(amount('How much of it shows', 0, 1)), 0.5),
    mode: labeled(
      'Blending',
      orElse(main(choice('How it mixes with what is under it', ['normal', 'multiply', 'add', 'screen'])), 'normal'),
    ),
    refract: main({ ...number('How far its edges and facets bend what is behind it', 0, 32), ...LENGTH }),
    table: labeled('Blending table', picture('A repainted tranmap, which then decides every mix', 'tranmap')),
  },
});

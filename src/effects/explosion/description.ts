import { angle, choice, main, mirroring, needing, orElse, pixels, point, withRole } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { CAST_FIELDS, OUTLINE_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';

const fields = {
  shape: main(
    orElse(choice('Its build. Each has a timing of its own', ['ball', 'ground', 'mushroom', 'ring', 'puff']), 'ball'),
  ),
  at: point("Its center, or the foot of a ground blast or a mushroom. By default it is in the canvas's middle"),
  radius: main(withRole('radius', pixels('How far it reaches. By default it fills an empty canvas'))),
  angle: angle('Where it points, in degrees clockwise from up'),
  flip: needing(
    { unless: 'to a smooth ball', isMet: ({ shape }, { isSmooth }) => !(isSmooth && shape === 'ball') },
    mirroring('Mirrors it'),
  ),
  colors: orElse(flameColors, 'fire'),
  ...OUTLINE_FIELDS,
  ...CAST_FIELDS,
};

export const EXPLOSION = describeEffect({
  name: 'explosion',
  about: 'A flash, a fireball and smoke, which play once',
  examples: ['--size 48x48 --seed 7 -o boom.json', 'hall.png --at 110,56 --radius 30 --cast 90 -o blast.gif'],
  standsAlone: 'none',
  shinesFrom: ({ shape }) => (shape === 'puff' ? undefined : 3),
  oneShotFrames: 18,
  keepsOwnTime: true,
  hasSmooth: ({ shape }) => shape === 'ball',
  light: 'cast',
  fields,
});

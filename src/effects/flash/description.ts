import type { Need } from '../../options/fields.ts';
import {
  angle,
  flag,
  main,
  mirroring,
  needing,
  number,
  orElse,
  pixels,
  point,
  withRole,
} from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import type { Art } from '../../pixels/types.ts';
import { describeEffect } from '../../render/effect.ts';
import { CAST_FIELDS, OUTLINE_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';
import { isFrames, poseCountOf } from './life.ts';
import { POSES } from './poses.ts';

const forShapes = (...shapes: string[]): Need => ({
  unless: `unless the shape is one of ${shapes.join(', ')}`,
  isMet: ({ shape }) => shapes.includes(shape as string),
});

export const FLASH = describeEffect({
  name: 'flash',
  about: 'A ring, slash, star, burst, bolt or your own shape, which snaps out white, cools and breaks up',
  examples: [
    '--shape slash --size 48x48 --angle 90 -o slash.json',
    'hall.png --shape bolt --at 110,80 --radius 76 --colors blue --cast 90 -o strike.gif',
  ],
  standsAlone: 'none',
  shinesFrom: () => 1,
  oneShotFrames: (layer) => poseCountOf(layer) + 1,
  keepsOwnTime: true,
  surrounds: true,
  light: 'cast',
  fields: {
    shape: orElse(
      main(
        picture('What it looks like, or a picture: your own silhouette, or frames to redraw', 'silhouette', [
          'ring',
          'slash',
          'star',
          'burst',
          'bolt',
        ]),
      ),
      'burst',
    ),
    at: point("Its center: a slash sweeps round it, and a bolt strikes it. By default it is in the canvas's middle"),
    radius: main(withRole('radius', pixels('How far it reaches. By default it fills an empty canvas'))),
    angle: main(orElse(angle('Where it points, in degrees clockwise from up'), 0)),
    spread: needing(forShapes('ring', 'slash', 'star', 'burst'), {
      ...number('The degrees that it covers. By default all round, and 245 for a slash', 0, 720),
      hint: 'DEG',
    }),
    count: needing(
      forShapes('ring', 'slash', 'star', 'burst', 'bolt'),
      number("How many rings, claws, points, petals or bolts it has. By default the shape's usual", 1, 32, true),
    ),
    thickness: orElse(number('How heavy its strokes are: 2 is twice the usual', 0.1, 4), 1),
    belly: needing(
      forShapes('slash', 'burst', 'bolt'),
      number('Where a slash, a petal or a bolt is widest, from its tail at 0 to its head at 1', 0, 1),
    ),
    curl: needing(
      forShapes('slash', 'star', 'burst'),
      orElse(number('Winds a slash into a spiral, and bends the points of a star or a burst', -1, 1), 0),
    ),
    pair: { ...number('Draws it and its mirror image, this many degrees apart', 0, 360), hint: 'DEG' },
    flip: mirroring('Mirrors it, so that a slash sweeps the other way'),
    gather: flag('Starts with three frames in which light falls inward'),
    impact: flag('Adds a dark frame at the hit'),
    poses: needing(
      { unless: 'with frames of your own', isMet: ({ shape }) => !isFrames(shape as Art | string) },
      POSES,
    ),
    colors: { ...flameColors, about: `${flameColors.about}. By default fire, or those of your frames` },
    ...OUTLINE_FIELDS,
    ...CAST_FIELDS,
    squash: orElse(number('Flattens it along its angle: a ring lies on the ground, and a slash straightens', 0, 1), 0),
  },
});

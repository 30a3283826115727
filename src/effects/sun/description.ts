import { LONGEST_SHADOW } from '../../light/sun-state.ts';
import { amount, angle, main, orElse } from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { LIGHTING_FIELDS } from '../../render/lighting/fields.ts';

/** Clouds cross their whole tile in one loop, which takes this long at a pixel a frame. */
const CLOUDY_FRAMES = 256;

export const SUN = describeEffect({
  name: 'sun',
  about: 'The shadows of things that stand, and of clouds',
  examples: [
    'green.png --standing green-standing.png --clouds 0.3 -o afternoon.gif',
    'green.png --standing green-standing.png --angle 240 --length 1.5 --ambient 0.75 -o morning.png',
  ],
  fields: {
    angle: main(angle('Where the shadows point: 0 is up, 90 is right. By default they swing as the ambient changes')),
    length: main(
      amount(
        "A shadow's length over its thing's height. By default 0.5, and more as the ambient falls",
        0,
        LONGEST_SHADOW,
      ),
    ),
    clouds: orElse(main(amount('How much of the ground the drifting shadows of clouds cover', 0, 1)), 0),
  },
  sceneFields: LIGHTING_FIELDS,
  light: 'sun',
  moves: ({ clouds }) => clouds !== 0,
  usualFrames: ({ clouds }) => (clouds === 0 ? undefined : CLOUDY_FRAMES),
});

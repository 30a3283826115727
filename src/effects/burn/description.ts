import {
  color,
  type Filled,
  flag,
  LENGTH,
  labeled,
  main,
  needing,
  number,
  orElse,
  point,
  text,
  withRole,
} from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { FONT_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';
import { STARTS } from './order.ts';

const fields = {
  from: labeled(
    'Where it catches',
    main(
      orElse(
        picture('Where it catches: a side, the center, the edges, or the bright part of a mask', 'paintable', STARTS),
        'bottom',
      ),
    ),
  ),
  reverse: main(flag('Makes it appear out of the flames')),
  colors: orElse(flameColors, 'fire'),
  height: { ...number('How high the flames are. By default it suits what burns', 1, 1024, true), ...LENGTH },
  text: withRole('text', text('Letters to draw and burn, in place of the picture')),
  ...FONT_FIELDS,
  color: needing('text', orElse(color('The color of those letters'), '#ffffff')),
  sprite: picture('A sprite to draw and burn, in place of the picture'),
  at: point("The center of those letters or that sprite. By default the canvas's"),
};

export type Burn = Filled<typeof fields>;

export const BURN = describeEffect({
  name: 'burn',
  about: 'The picture or some text chars and burns away, once',
  examples: ['ghost.gif --scale 3 -o death.gif', '--text "LEVEL 2" --from left --reverse -o level.gif'],
  standsAlone: 'none',
  shinesFrom: () => 1,
  oneShotFrames: 30,
  keepsOwnTime: true,
  hasSmooth: () => true,
  fields,
  erases: (layer) => (layer.text ?? layer.sprite) === undefined,
});

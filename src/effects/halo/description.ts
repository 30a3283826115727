import {
  amount,
  choice,
  color,
  type Filled,
  flag,
  LENGTH,
  main,
  needing,
  orElse,
  text,
  withRole,
} from '../../options/fields.ts';
import { describeEffect } from '../../render/effect.ts';
import { FONT_FIELDS, SUBJECT_FIELDS } from '../../render/fields.ts';

const WIDEST = 128;

const fields = {
  color: orElse(main(color('The color of the light')), '#ffd878'),
  radius: main({
    ...withRole('radius', amount('How far it goes past the figure. By default it suits its size', 1, WIDEST)),
    ...LENGTH,
    slider: [1, 32, 1] as const,
  }),
  shape: orElse(
    main(choice('It follows the outline, or encloses the figure', ['outline', 'bubble', 'block'])),
    'outline',
  ),
  opacity: orElse(main(amount('How strong it is', 0, 1)), 1),
  text: withRole('text', text('Letters to draw with a halo, in place of the picture')),
  ...FONT_FIELDS,
  ...SUBJECT_FIELDS,
  at: { ...SUBJECT_FIELDS.at, about: "The center of those letters or that sprite. By default the canvas's" },
  lightOnly: needing(
    { unless: 'without sprite or text', isMet: ({ sprite, text }) => (sprite ?? text) !== undefined },
    flag('Leaves its sprite out, for one that another layer draws'),
  ),
};

export type Halo = Filled<typeof fields>;

const enclosesPicture = ({ text, sprite }: Halo): boolean => (text ?? sprite) === undefined;

export const HALO = describeEffect({
  name: 'halo',
  about: 'Light round a sprite or text, in flat steps: a glow, a bubble or a block of ice',
  examples: ['keeper.gif --radius 5 -o blessed.png', 'slime.gif --shape bubble --color "#70c8ff" -o shielded.png'],
  standsAlone: 'none',
  shinesFrom: ({ shape }) => (shape === 'block' ? undefined : 1),
  surrounds: true,
  isSeeThrough: true,
  enclosesPicture,
  holdsPose: (layer) => layer.shape === 'block' && enclosesPicture(layer),
  fields,
});

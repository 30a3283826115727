import {
  choice,
  color,
  type Field,
  flag,
  type Given,
  labeled,
  main,
  needing,
  number,
  orElse,
  point,
  positionSchema,
} from '../options/fields.ts';
import { picture, size } from '../options/file-fields.ts';
import type { Point } from '../options/motion.ts';
import { numberSchema, wordSchema } from '../options/motion-schema.ts';
import { PALETTE_FIELDS } from '../options/palette-fields.ts';
import { oneOf } from '../options/validate.ts';
import { LIMITS } from '../pixels/limits.ts';
import { LIGHTING_FIELDS } from '../render/lighting/fields.ts';

const count = numberSchema(1, 65_535, true);
const forever = wordSchema(['forever']);

const plays: Field<number | 'forever'> = {
  kind: 'number',
  about: 'How often it plays. By default once if it has a one-shot, and otherwise as often as the picture does',
  label: 'Times it plays',
  hint: 'N|forever',
  choices: ['forever'],
  schema: oneOf([count, forever], (input) => (typeof input === 'string' && !/^\d/.test(input) ? forever : count)),
};

const { palette, ...paletteRules } = PALETTE_FIELDS;

const swap: typeof palette = {
  ...palette,
  about: 'Replaces the colors slot for slot with those of this palette, and keeps every index',
  label: 'Swap colors',
};

/** The options of a whole scene. */
export const SETTINGS = {
  style: main(
    choice(
      'Few colors and clean shapes; the same, but fat and even; or soft gradients. By default flat, and smooth for a photo',
      ['flat', 'bold', 'smooth'],
    ),
  ),
  keepFlat: flag('Effects of 24 pixels or less stay flat, and do not turn bold'),
  like: picture("One of your game's own effects, whose colors, outline and style every layer takes", 'silhouette'),
  likeGrid: size("The size of that picture's cells, where they cannot be guessed"),
  frames: main(number('Frames in the loop. By default 48, or what suits an animated input', 1, LIMITS.frames, true)),
  fps: main(labeled('Frames a second', number('Frames a second. By default 25', 0.1, 240))),
  speed: {
    ...number('Plays everything this many times as fast, with the same frames', 0.01, 100),
    slider: [0.25, 4, 0.25] as const,
  },
  plays,
  size: labeled(
    'Canvas size',
    size("The canvas. By default the picture's size; text and burning sprites get room for their flames"),
  ),
  pivot: {
    ...point("The point that a sheet is held by, and that directions turn round. By default the first layer's place"),
    role: undefined,
    movable: false,
    live: undefined,
    schema: positionSchema,
  } as Field<Point>,
  phases: flag('For a loop: three tags, start, loop and stop, which join with no jump'),
  directions: {
    ...number(
      'Draws it afresh at this many angles round its pivot, as tags angle0, angle45 and so on. 0 is up',
      1,
      360,
      true,
    ),
    slider: [1, 32, 1] as const,
  },
  facing: needing('directions', {
    ...number("Where it points as it is drawn, for directions. By default the first layer's angle", -360, 360),
    label: 'Points toward',
    hint: 'DEG',
  }),
  variants: {
    ...number('Draws this many takes that differ in shape, as tags variant0, variant1 and so on', 1, 256, true),
    slider: [1, 16, 1] as const,
  },
  scale: orElse({ ...number('Whole-number enlargement', 1, LIMITS.side, true), slider: [1, 8, 1] }, 1),
  seed: orElse(number('The same seed always gives the same bytes', 0, 0xffffffff, true), 1),
  background: main(
    color(
      'Behind a scene with no opaque picture. By default none for a sprite or with phases, directions or variants, and otherwise black',
      ['none'],
    ),
  ),
  palette,
  swap,
  ...paletteRules,
  ramps: needing({ unless: 'without light', isMet: (_, { isLit }) => isLit }, paletteRules.ramps),
  ...LIGHTING_FIELDS,
};

export type Settings = Given<typeof SETTINGS>;

import * as v from 'valibot';
import { USUAL_SHINE } from '../light/lamp-state.ts';
import { MOST_COLORS } from '../light/rows.ts';
import { LONGEST_SHADOW } from '../light/sun-state.ts';
import { WORLD_REACH } from '../light/world-bytes.ts';
import {
  color,
  colorSchema,
  type Field,
  flag,
  type Given,
  number,
  oneOrMany,
  orElse,
  slotsSchema,
} from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import type { Point } from '../options/motion.ts';
import { numberSchema, pairSchema } from '../options/motion-schema.ts';
import { PALETTE_FIELDS } from '../options/palette-fields.ts';
import { SLOTS_PATTERN } from '../options/slots.ts';
import { oneOf } from '../options/validate.ts';
import { LIMITS } from '../pixels/limits.ts';
import type { Art } from '../pixels/types.ts';
import { LIGHTING_FIELDS, SQUASH } from '../render/lighting/fields.ts';
import type { LiveColor } from './checked.ts';
import { type GameArt, isRgba } from './game-art.ts';
import type { Carrier } from './live-lamp.ts';

export const isSlots = (item: unknown): boolean => typeof item === 'number' || SLOTS_PATTERN.test(String(item));

/** The same picture, which may also be given as RGBA. */
function orRgba(field: Field<Art>): Field<GameArt> {
  return {
    ...field,
    schema: oneOf([field.schema], (input) => (isRgba(input) ? v.unknown() : field.schema)),
  } as Field<GameArt>;
}

const colors: Field<string | readonly string[]> = {
  kind: 'list',
  about: `The lamps' colors, up to ${MOST_COLORS}; give it once for each. A lamp of another color makes new tables`,
  hint: 'COLOR',
  schema: oneOrMany(colorSchema()),
};

const glow: Field<number | string | readonly (number | string)[]> = {
  kind: 'list',
  about: 'Colors that never darken, or slots of the first picture; give it once for each',
  hint: 'COLOR|A-B,C',
  schema: oneOrMany(oneOf([slotsSchema(), colorSchema()], (input) => (isSlots(input) ? slotsSchema() : colorSchema()))),
};

const nightPicture = orRgba(picture(''));
const night: Field<GameArt | readonly GameArt[]> = {
  ...nightPicture,
  about: "Your own night versions of the first pictures, in their order, which then give each color's dark shade",
  schema: oneOrMany(nightPicture.schema),
};

const { ambientSeed: _, ...lighting } = LIGHTING_FIELDS;

/** The settings of live light: a scene's lighting and palette keys, with no motions, and the lamps' colors. */
export const LIVE_FIELDS = {
  colors,
  ...lighting,
  ambient: number('The light where no lamp shines. By default 0.35', 0, 1),
  ambientColor: color('The color of that light. By default a cool night'),
  glow,
  night,
  walls: orRgba(lighting.walls),
  standing: orRgba(lighting.standing),
  far: orRgba(lighting.far),
  water: orRgba(picture('Marks the water, which reflects')),
  glowMap: orRgba(lighting.glowMap),
  heightMap: orRgba(lighting.heightMap),
  normalMap: orRgba(lighting.normalMap),
  ...PALETTE_FIELDS,
};

/** Colors may be numbers too. */
export type LiveSettings = Omit<Given<typeof LIVE_FIELDS>, 'colors' | 'ambientColor' | 'glowColor'> & {
  readonly colors?: LiveColor | readonly LiveColor[];
  readonly ambientColor?: LiveColor;
  readonly glowColor?: LiveColor;
};

export const LIVE_SUN_FIELDS = {
  angle: number(
    'Where shadows point: 0 is up, 90 is right. By default it follows the ambient',
    -WORLD_REACH,
    WORLD_REACH,
  ),
  length: number("A shadow's length over its thing's height. By default it follows the ambient", 0, LONGEST_SHADOW),
  clouds: number('How much of the ground the shadows of clouds cover', 0, 1),
  morning: flag('The sun that follows the ambient is in the east'),
};

/** Any of this may be changed between frames. */
export type LiveSun = { -readonly [Key in keyof typeof LIVE_SUN_FIELDS]?: Given<typeof LIVE_SUN_FIELDS>[Key] };

const place = (about: string): Field<Point> => ({
  kind: 'point',
  about,
  hint: 'X,Y',
  schema: pairSchema(numberSchema(-WORLD_REACH, WORLD_REACH), 'a position such as 40,20', ['x', 'y']),
});

export const LIVE_LAMP_FIELDS = {
  at: place('Its place in the world. It lands on the nearest pixel'),
  radius: orElse(number('How far it reaches', 0, LIMITS.side), 64),
  intensity: orElse(number('Its strength. Above 1, the fully lit core widens', 0, 4), 1),
  color: orElse(color('Its color'), '#ffffff'),
  squash: orElse(number(SQUASH.about, 0, 1), 0),
  cone: number('Narrows it to a cone this many degrees wide', 1, 360),
  angle: number('Where the cone points: 0 is up, 90 is right', -WORLD_REACH, WORLD_REACH),
  flicker: orElse(number('How much it flickers as `time` goes on: 1 is a torch in the wind', 0, 1), 0),
  seed: number('Gives it another flicker. By default each lamp has its own', 0, 0xffffff, true),
  beam: orRgba(picture('A picture whose brightness is the beam')),
  shine: orElse(number("The strength of the relief's highlights", 0, 1), USUAL_SHINE),
};

export type LampOptions = Omit<Given<typeof LIVE_LAMP_FIELDS>, 'color'> & {
  readonly color?: LiveColor;
  /** The standing thing that holds it. By default it is the one that it is on. */
  readonly carrier?: Carrier;
};

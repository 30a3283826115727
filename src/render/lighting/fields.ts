import { movingColor } from '../../options/color-motion.ts';
import {
  amount,
  choice,
  color,
  flag,
  type Given,
  labeled,
  liveWhileGiven,
  main,
  type Need,
  needing,
  number,
  orElse,
  slots,
} from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import { isMoving } from '../../options/motion.ts';

export const RELIEF: Need = { unless: 'without relief', isMet: (_, { hasRelief }) => hasRelief };
const WALLS: Need = { unless: 'without walls', isMet: (_, { hasWalls }) => hasWalls };
const FLAT_LIGHT: Need = { unless: 'in smooth light', isMet: (_, { hasFlatLight }) => hasFlatLight };
const FLICKER: Need = {
  unless: 'unless the ambient flickers',
  isMet: ({ ambient }) => isMoving(ambient) && 'flicker' in ambient,
};

/** What belongs to the whole scene's lighting, and to no one lamp. */
export const LIGHTING_FIELDS = {
  ambient: labeled(
    'Light in the dark',
    main(amount('The light where no lamp shines. By default 0.35, 1 with a sun, and 0.2 in the smooth style', 0, 1)),
  ),
  ambientColor: labeled(
    'Color of the dark',
    movingColor('The color of that light. By default a cool night, and white in the smooth style'),
  ),
  ambientSeed: labeled(
    'Seed of the dark',
    needing(FLICKER, number('Gives an ambient that flickers another flicker', 0, 0xffffffff, true)),
  ),
  night: labeled(
    'Night version',
    picture("Your own night version of the picture, which then gives each color's dark shade"),
  ),
  bands: labeled(
    'Steps of light',
    needing(
      FLAT_LIGHT,
      orElse(number('Steps of light in the flat style, counting the dark and full light', 2, 8, true), 4),
    ),
  ),
  walls: main(
    liveWhileGiven(
      picture(
        "Casts shadows from this picture's opaque part or, if it has no transparency, its bright part",
        'paintable',
      ),
    ),
  ),
  wallDepth: needing(WALLS, orElse({ ...number('How far light reaches into a wall', 1, 255, true), hint: 'PX' }, 14)),
  standing: labeled(
    'Things that stand',
    picture('Marks trees, houses and people, as walls are marked. Each figure stands on its lowest row', 'paintable'),
  ),
  far: labeled(
    'Sky and distance',
    picture('Marks the sky and all else that is too far for lamps and shadows', 'paintable'),
  ),
  glow: labeled('Glowing colors', slots('Slots that never darken', 'picture-slots')),
  glowMap: labeled(
    'Glowing areas',
    picture('Marks the pixels that shine by themselves, and light what is near', 'paintable'),
  ),
  glowColor: labeled(
    'Color of the glow',
    needing('glowMap', color('The color of the light that glowing areas spill. By default their own')),
  ),
  bump: main(labeled('Relief', flag("Adds relief from the picture's brightness"))),
  heightMap: picture('Adds relief from a map in which white is high', 'map'),
  normalMap: picture('Adds relief from a normal map', 'map'),
  normalGreen: needing(
    'normalMap',
    orElse(choice("Where the normal map's green points: up for OpenGL, down for DirectX", ['up', 'down']), 'up'),
  ),
  depth: labeled('Relief depth', needing(RELIEF, orElse(number('How deep the relief is', 0, 4), 1))),
  table: labeled('Shading table', picture('A repainted colormap, which then decides every shade', 'colormap')),
};

export type LightingOptions = Given<typeof LIGHTING_FIELDS>;
export type LightingKey = keyof LightingOptions;

export const LIGHTING_KEYS = Object.keys(LIGHTING_FIELDS) as LightingKey[];
export const RELIEF_KEYS: readonly LightingKey[] = ['bump', 'heightMap', 'normalMap', 'normalGreen', 'depth'];
/** Any one of these makes it night, even with no lamp. */
export const NIGHT_KEYS: readonly LightingKey[] = ['ambient', 'ambientColor', 'night'];

/** A lamp's own. */
export const SQUASH = amount(
  'Flattens the pool of light, for ground seen from the side: 0 is round, and 0.5 half as tall',
  0,
  1,
);

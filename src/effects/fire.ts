import { failOption } from '../pixels/errors.ts';
import { defineEffect } from '../render/effect.ts';
import { asSpot, canvasForSource, placeSource, sourceChecks } from '../render/particles/placed-source.ts';
import { FIRE_FIELDS } from './fire/fields.ts';
import { flatFire } from './fire/flat-fire.ts';
import { jet } from './fire/jet.ts';
import { smoothFire } from './smooth/fire/smooth-fire.ts';

export const fire = defineEffect({
  name: 'fire',
  about: 'Flames: a wall, a torch, a mask, a burning sprite or burning text',
  examples: [
    '--text "GAME OVER" -o over.gif',
    'hall.png --height 40 --scale 4 -o burning.gif',
    'ghost.gif --colors blue -o wraith.gif',
    '--at 16,38 --height 34 --size 32x48 --frames 16 --palette pico-8 --background none -o torch.json',
  ],
  standsAlone: 'black',
  keepsOwnTime: true,
  trails: true,
  light: 'cast',
  fields: FIRE_FIELDS,
  moves: () => true,
  canvas: canvasForSource,
  create(layer, context) {
    const source = placeSource(layer, context);
    if (layer.spread) {
      if ((layer.shape ?? 'flame') !== 'flame') failOption('spread', `a jet cannot also be a ${layer.shape}`);
      return jet(layer, layer.spread, asSpot(source, layer, context, 'side'), context);
    }
    // The smooth style has only the plain flame, with no outline.
    const isPlain = (layer.shape ?? 'flame') === 'flame' && layer.outline === undefined;
    const draw = context.style === 'smooth' && isPlain ? smoothFire : flatFire;
    return { ...sourceChecks(source, layer, context), ...draw(layer, source, context) };
  },
});

import { describeEffect } from '../../render/effect.ts';
import { FIRE_FIELDS, isPlainFlame } from './fields.ts';

export const FIRE = describeEffect({
  name: 'fire',
  about: 'Flames: a wall, a torch, a mask, a burning sprite or burning text',
  examples: [
    '--text "GAME OVER" -o over.gif',
    'hall.png --height 40 --scale 4 -o burning.gif',
    'ghost.gif --colors blue -o wraith.gif',
    '--at 16,38 --height 34 --size 32x48 --frames 16 --palette pico-8 --background none -o torch.json',
  ],
  standsAlone: 'black',
  shinesFrom: () => 1,
  keepsOwnTime: true,
  trails: true,
  light: 'cast',
  fields: FIRE_FIELDS,
  moves: () => true,
  hasSmooth: isPlainFlame,
  widensWhenSmooth: ({ shape, spread }) => !shape && !spread,
});

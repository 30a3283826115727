import { amount, picture as file, orElse, point, required } from '../options/fields.ts';
import { defineEffect } from '../render/effect.ts';
import { overlay } from '../render/overlay.ts';

export const picture = defineEffect({
  name: 'picture',
  about: 'A plain picture or sprite',
  examples: ['hall.png ghost.gif --at 20,30 -o visitor.gif'],
  standsAlone: true,
  fields: {
    picture: required(file('The picture to draw')),
    at: point('Its top left corner. By default it is centered'),
    opacity: orElse(amount('How much of it shows', 0, 1), 1),
  },
  room: (layer, first) => (first ? undefined : layer.picture),
  create: (layer, stage) => [overlay(stage, layer.picture, layer)],
});

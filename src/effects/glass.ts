import { BLEND_MODES } from '../color/mix.ts';
import { amount, choice, labeled, main, number, orElse, point, required } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { underOption } from '../pixels/errors.ts';
import { EditedTable } from '../render/edited-table.ts';
import { defineEffect } from '../render/effect.ts';
import { overlay } from '../render/overlay.ts';
import { refractionPass } from './glass/refraction.ts';

export const glass = defineEffect({
  name: 'glass',
  about: 'A see-through picture',
  examples: [
    'hall.png ghost.gif -o haunted.gif',
    'hall.png ghost.gif --at 20,30 --mode screen --opacity 0.8 --lock -o glow.gif',
  ],
  fields: {
    picture: required(main(picture('The overlay', 'overlay'))),
    at: point('Its top left corner. By default it is centered', 'corner'),
    opacity: orElse(main(amount('How much of it shows', 0, 1)), 0.5),
    mode: labeled(
      'Blending',
      orElse(main(choice('How it mixes with what is under it', ['normal', 'multiply', 'add', 'screen'])), 'normal'),
    ),
    refract: main({ ...number('How far its edges and facets bend what is behind it', 0, 32), hint: 'PX' }),
    table: labeled('Blending table', picture('A repainted tranmap, which then decides every mix', 'tranmap')),
  },
  create(layer, context) {
    const table = underOption(['table'], () => layer.table && new EditedTable(layer.table, 'tranmap'));
    const pane = overlay(context, layer.picture, layer, { mode: BLEND_MODES[layer.mode], table });
    const bending = layer.refract ? [refractionPass(context, layer.picture, layer.refract, pane)] : [];
    return { passes: [...bending, pane], reach: pane.reach };
  },
});

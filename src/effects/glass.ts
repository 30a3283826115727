import { BLEND_MODES } from '../color/mix.ts';
import { underOption } from '../pixels/errors.ts';
import { EditedTable } from '../render/edited-table.ts';
import { defineEffect } from '../render/effect.ts';
import { overlay } from '../render/overlay.ts';
import { GLASS } from './glass/description.ts';
import { refractionPass } from './glass/refraction.ts';

export const glass = defineEffect(GLASS, {
  prepare(layer, context) {
    const table = underOption(['table'], () => layer.table && new EditedTable(layer.table, 'tranmap'));
    const pane = overlay(context, layer.picture, layer, { mode: BLEND_MODES[layer.mode], table });
    const bending = layer.refract ? [refractionPass(context, layer.picture, layer.refract, pane)] : [];
    return { passes: [...bending, pane], bounds: pane.bounds };
  },
});

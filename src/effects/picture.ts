import { defineEffect } from '../render/effect.ts';
import { overlayDrawing } from '../render/overlay.ts';
import { PICTURE } from './picture/description.ts';

export const picture = defineEffect(PICTURE, {
  canvas: (layer, first) => (first ? undefined : layer.picture),
  prepare: (layer, context) => overlayDrawing(context, layer.picture, layer, { castsShadow: layer.shadow }),
});

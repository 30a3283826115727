import { colorOf } from '../options/fields.ts';
import { CLEAR } from '../pixels/rgba.ts';
import { defineEffect } from '../render/effect.ts';
import { paintText, roomForText, setText } from '../render/lettering.ts';
import { overlayDrawing } from '../render/overlay.ts';
import { TEXT } from './text/description.ts';

const MARGIN = 8;

export const text = defineEffect(TEXT, {
  canvas(layer, picture) {
    if (picture) return undefined;
    const { ink } = setText(layer.text, layer);
    return { width: ink.width + 2 * MARGIN, height: ink.height + 2 * MARGIN };
  },
  prepare(layer, context) {
    const outline = layer.outline.toLowerCase() === 'none' ? CLEAR : colorOf(layer.outline);
    const letters = paintText(setText(layer.text, layer, roomForText(context)), [colorOf(layer.color)], outline);
    return overlayDrawing(context, letters, layer, { centered: true });
  },
});

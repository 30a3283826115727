import { amount, color, colorOf, orElse, point, required, text as words } from '../options/fields.ts';
import { CLEAR } from '../pixels/rgba.ts';
import { defineEffect } from '../render/effect.ts';
import { FONT_FIELDS, paintText, setText } from '../render/lettering.ts';
import { overlay } from '../render/overlay.ts';

const MARGIN = 8;

export const text = defineEffect({
  name: 'text',
  about: 'Plain letters',
  examples: ['hall.png --text "PRESS START" --font-size 8 --at 80,84 -o start.png'],
  standsAlone: true,
  fields: {
    text: required(words('The letters. A newline starts a new line')),
    ...FONT_FIELDS,
    at: point("The text's center. By default that of the canvas"),
    color: orElse(color('The color of the letters'), '#ffffff'),
    outline: orElse(color('The color of their outline', ['none']), '#000000'),
    opacity: orElse(amount('How much of it shows', 0, 1), 1),
  },
  room(layer, picture) {
    if (picture) return undefined;
    const { ink } = setText(layer.text, layer);
    return { width: ink.width + 2 * MARGIN, height: ink.height + 2 * MARGIN };
  },
  create(layer, stage) {
    const outline = layer.outline.toLowerCase() === 'none' ? CLEAR : colorOf(layer.outline);
    const letters = paintText(
      setText(layer.text, layer, stage.fitted ? undefined : stage),
      [colorOf(layer.color)],
      outline,
    );
    return [overlay(stage, letters, layer, { centered: true })];
  },
});

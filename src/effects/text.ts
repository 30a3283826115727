import { amount, color, colorOf, main, orElse, point, required, withRole, text as words } from '../options/fields.ts';
import { CLEAR } from '../pixels/rgba.ts';
import { defineEffect } from '../render/effect.ts';
import { FONT_FIELDS, paintText, roomForText, setText } from '../render/lettering.ts';
import { overlayDrawing } from '../render/overlay.ts';

const MARGIN = 8;

export const text = defineEffect({
  name: 'text',
  about: 'Plain letters',
  examples: ['hall.png --text "PRESS START" --font-size 8 --at 80,84 -o start.png'],
  standsAlone: 'black',
  fields: {
    text: required(main(withRole('text', words('The letters. A newline starts a new line')))),
    ...FONT_FIELDS,
    at: point("The text's center. By default that of the canvas"),
    color: orElse(main(color('The color of the letters')), '#ffffff'),
    outline: orElse(color('The color of their outline', ['none']), '#000000'),
    opacity: orElse(amount('How much of it shows', 0, 1), 1),
  },
  canvas(layer, picture) {
    if (picture) return undefined;
    const { ink } = setText(layer.text, layer);
    return { width: ink.width + 2 * MARGIN, height: ink.height + 2 * MARGIN };
  },
  create(layer, context) {
    const outline = layer.outline.toLowerCase() === 'none' ? CLEAR : colorOf(layer.outline);
    const letters = paintText(setText(layer.text, layer, roomForText(context)), [colorOf(layer.color)], outline);
    return overlayDrawing(context, letters, layer, { centered: true });
  },
});

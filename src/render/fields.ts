// Options that several effects share.

import {
  choice,
  color,
  LENGTH,
  labeled,
  liveWhileGiven,
  main,
  number,
  pixels,
  point,
  withRole,
} from '../options/fields.ts';
import { font, picture } from '../options/file-fields.ts';
import { LIMITS } from '../pixels/limits.ts';
import { SQUASH } from './lighting/fields.ts';

export const FONT_FIELDS = {
  font: font('A TTF, OTF or WOFF file in place of the built-in font'),
  fontSize: { ...number('Pixels to an em. By default 48, or what suits the canvas', 4, 2048, true), ...LENGTH },
  wrap: withRole('wrap', {
    ...number('Wraps lines at this width. By default the canvas, or 20 ems', 4, LIMITS.side, true),
    ...LENGTH,
  }),
  align: withRole('align', choice('Where short lines go. By default the center', ['left', 'center', 'right'])),
};

export const SUBJECT_FIELDS = {
  sprite: picture('A sprite to draw and work on, in place of the picture'),
  at: point("The center of that sprite. By default the canvas's"),
};

export const CAST_FIELDS = {
  cast: main(
    labeled('Casts light', liveWhileGiven(pixels('Darkens the scene, and lights it this far around the flames'))),
  ),
  castColor: labeled('Color of its light', color('The color of that light. By default a pale shade of the flames')),
  squash: SQUASH,
};

export const OUTLINE_FIELDS = { outline: color('Draws a line of this color round it, one pixel thick') };

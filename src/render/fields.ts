// Options that several effects share.

import {
  choice,
  color,
  LENGTH,
  labeled,
  liveWhileGiven,
  main,
  needing,
  number,
  pixels,
  point,
  withRole,
} from '../options/fields.ts';
import { font, picture } from '../options/file-fields.ts';
import { LIMITS } from '../pixels/limits.ts';
import { SQUASH } from './lighting/fields.ts';

export const FONT_FIELDS = {
  font: needing('text', font('A TTF, OTF or WOFF file in place of the built-in font')),
  fontSize: needing('text', {
    ...number('Pixels to an em. By default 48, or what suits the canvas', 4, 2048, true),
    ...LENGTH,
  }),
  wrap: needing(
    'text',
    withRole('wrap', {
      ...number('Wraps lines at this width. By default the canvas, or 20 ems', 4, LIMITS.side, true),
      ...LENGTH,
    }),
  ),
  align: needing(
    'text',
    withRole('align', choice('Where short lines go. By default the center', ['left', 'center', 'right'])),
  ),
};

export const SUBJECT_FIELDS = {
  sprite: picture('A sprite to draw and work on, in place of the picture'),
  at: point("The center of that sprite. By default the canvas's"),
};

export const CAST_FIELDS = {
  cast: main(
    labeled('Casts light', liveWhileGiven(pixels('Darkens the scene, and lights it this far around the flames'))),
  ),
  castColor: needing(
    'cast',
    labeled('Color of its light', color('The color of that light. By default a pale shade of the flames')),
  ),
  squash: needing('cast', SQUASH),
};

export const MOST_OUTLINE = 4;

export const OUTLINE_FIELDS = {
  outline: color('Draws a line of this color round it, to match art that has outlines'),
  // It is no length, since an outline stays as thick as the art's at any size.
  outlineWidth: needing('outline', {
    ...number('How thick that line is. By default 1', 1, MOST_OUTLINE, true),
    hint: 'PX',
  }),
};

export interface Outlined {
  readonly outline?: string;
  readonly outlineWidth?: number;
}

/** The pixels that its outline takes on each side. */
export const outlineOf = ({ outline, outlineWidth = 1 }: Outlined): number =>
  outline === undefined ? 0 : outlineWidth;

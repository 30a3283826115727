// What an effect on a sprite works on: the first picture, or a sprite that the layer brings itself.

import { type Filled, point } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { fail, failOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import type { Context } from './context.ts';

export const SUBJECT_FIELDS = {
  sprite: picture('A sprite to draw and work on, in place of the picture'),
  at: point("The center of that sprite. By default the canvas's"),
};

export interface Subject {
  readonly art: Art;
  /** The layer brought it, and must draw it. */
  readonly isOwn: boolean;
  /** False in a frame in which its anchor is missing. */
  isShown(): boolean;
  /** Its top left corner in the frame being drawn. */
  left(): number;
  top(): number;
}

/** `own` is what the layer brings, if anything. */
export function subjectOf(context: Context, layer: Filled<typeof SUBJECT_FIELDS>, own: Art | undefined): Subject {
  const { picture: first, stage, tracks } = context;
  const art = own ?? first?.art ?? fail('there is no picture to work on; give a picture or a sprite');
  if (!own && layer.at) failOption('at', 'this places a sprite, and the picture stays where it is');
  const middle = { x: stage.x + ((stage.width - art.width) >> 1), y: stage.y + ((stage.height - art.height) >> 1) };
  const { x, y } = own ? middle : (first ?? middle);
  const at = tracks.follow(() => layer.at);
  return {
    art,
    isOwn: own !== undefined,
    isShown: () => at.given || layer.at === undefined,
    left: () => (at.given ? at.x - (art.width >> 1) : x),
    top: () => (at.given ? at.y - (art.height >> 1) : y),
  };
}

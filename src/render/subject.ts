// What an effect on a sprite works on: the first picture, or a sprite that the layer brings itself.

import type { Filled } from '../options/fields.ts';
import { centeredIn } from '../pixels/bitmap.ts';
import { fail, failOption } from '../pixels/errors.ts';
import type { Art, Color, Position, Size } from '../pixels/types.ts';
import type { Context } from './context.ts';
import type { SUBJECT_FIELDS } from './fields.ts';
import { paintText, setText, type Words } from './lettering.ts';

export interface Subject {
  readonly art: Art;
  /** The layer brought it, and must draw it. */
  readonly isOwn: boolean;
  /** Its top left corner where it is given no place. */
  readonly home: Position;
  /** False in a frame in which its anchor is missing. */
  isShown(): boolean;
  /** Its top left corner in the frame being drawn. */
  left(): number;
  top(): number;
}

/** The letters or the sprite that a layer brings itself, if any. */
export function ownArtOf(
  layer: Words & { readonly text?: string; readonly sprite?: Art },
  fill: Color,
  outline: Color,
  room?: Size,
): Art | undefined {
  if (layer.text === undefined) return layer.sprite;
  if (layer.sprite) failOption('sprite', 'give text or a sprite, not both');
  return paintText(setText(layer.text, layer, room), [fill], outline);
}

/** `own` is what the layer brings, if anything. */
export function subjectOf(context: Context, layer: Filled<typeof SUBJECT_FIELDS>, own: Art | undefined): Subject {
  const { picture: first, stage, tracks } = context;
  const art = own ?? first?.art ?? fail('there is no picture to work on; give a picture or a sprite');
  if (!own && layer.at) failOption('at', 'this places a sprite, and the picture stays where it is');
  const home = first && !own ? first : centeredIn(stage, art);
  const at = tracks.follow(() => layer.at);
  return {
    art,
    home,
    isOwn: own !== undefined,
    isShown: () => at.given || layer.at === undefined,
    left: () => (at.given ? at.x - (art.width >> 1) : home.x),
    top: () => (at.given ? at.y - (art.height >> 1) : home.y),
  };
}

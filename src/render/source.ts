// Where fire, smoke and sparks come from.

import { decisive, type Filled, main, number, point, text, withRole } from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import { failOption } from '../pixels/errors.ts';
import type { Art } from '../pixels/types.ts';
import type { FirstPicture } from './context.ts';
import { FONT_FIELDS } from './lettering.ts';

export const EDGES = ['bottom', 'left', 'top', 'right'] as const;

export type Edge = (typeof EDGES)[number];

export const SOURCE_FIELDS = {
  text: main(withRole('text', text('Letters to be the source. A newline starts a new line'))),
  ...FONT_FIELDS,
  from: picture(
    "The source: an edge of the canvas, the picture's shape (the default for a sprite), or a mask",
    'paintable',
    [...EDGES, 'shape'],
  ),
  at: decisive(point('Makes the source one spot, such as a torch. With text or a mask, places its center')),
  width: { ...number("That spot's width. By default it suits the height", 1, 2048, true), hint: 'PX' },
};

export type SourceOptions = Filled<typeof SOURCE_FIELDS>;

export type Source =
  | { readonly kind: 'point' }
  | { readonly kind: 'edge'; readonly edge: Edge }
  | { readonly kind: 'shape' | 'mask'; readonly art: Art }
  | { readonly kind: 'text'; readonly text: string };

/** `usual` is the source where the options name none and the picture is no sprite. */
export function sourceOf(
  { text: letters, from, at }: SourceOptions,
  first: FirstPicture | undefined,
  usual: Source,
): Source {
  if (letters !== undefined)
    return from ? failOption('from', 'text is its own source; give one or the other') : { kind: 'text', text: letters };
  if (typeof from === 'object') return { kind: 'mask', art: from };
  if (from && at) failOption('at', `this makes one spot the source, which cannot also be the ${from}`);
  if (at) return { kind: 'point' };
  if (from === 'shape' || (!from && first?.isSprite))
    return first
      ? { kind: 'shape', art: first.art }
      : failOption('from', 'there is no picture whose shape could be the source');
  return from ? { kind: 'edge', edge: from } : usual;
}

// Where fire, smoke and sparks come from, and which way they go.

import type { Need } from '../../options/fields.ts';
import {
  amount,
  angle,
  type Filled,
  LENGTH,
  labeled,
  liveWhileGiven,
  main,
  needing,
  number,
  orElse,
  pixels,
  point,
  sideways,
  text,
  withRole,
  withUnit,
} from '../../options/fields.ts';
import { picture } from '../../options/file-fields.ts';
import { extent } from '../../options/motion.ts';
import { failOption } from '../../pixels/errors.ts';
import type { Art } from '../../pixels/types.ts';
import type { FirstPicture } from '../context.ts';
import { FONT_FIELDS } from '../fields.ts';

/** What rises from each points 0, 90, 180 and 270 degrees from straight up. */
export const EDGES = ['bottom', 'left', 'top', 'right'] as const;

export const ON_A_SPOT: Need = {
  unless: 'unless the source is one spot; give at',
  // A burst and a jet come from a spot by default.
  isMet: ({ at, from, text: letters, burst, spread }) =>
    !from && letters === undefined && Boolean(at ?? burst ?? spread),
};

export const SOURCE_FIELDS = {
  text: main(withRole('text', text('Letters to be the source. A newline starts a new line'))),
  ...FONT_FIELDS,
  from: labeled(
    'Fuel',
    withUnit(
      'fuel',
      picture(
        "The source: an edge of the canvas, the picture's shape (the default for a sprite), or a mask",
        'paintable',
        [...EDGES, 'shape'],
      ),
    ),
  ),
  at: liveWhileGiven(point('Makes the source one spot, such as a torch. With text or a mask, places its center')),
  width: needing(ON_A_SPOT, {
    ...number("That spot's width. By default it suits the height", 1, 2048, true),
    ...LENGTH,
  }),
  height: main(
    withRole('height', pixels('How far it reaches from the source. By default it suits the source and the canvas')),
  ),
  wind: orElse(sideways('Leans it left or right'), 0),
  angle: liveWhileGiven(angle('Where it points: 0 is up, and 90 is right')),
  trail: needing(
    { unless: 'while the source stands still', isMet: (_, { moves }) => moves },
    amount(
      "How much of the source's movement it is left behind by. With 0 it moves as one piece. By default 1, and 0 on an anchor",
      0,
      1,
    ),
  ),
  opacity: orElse(amount('How much of it shows', 0, 1), 1),
};

export type SourceOptions = Filled<typeof SOURCE_FIELDS>;

export type Source =
  | { readonly kind: 'point' }
  /** `quarters` counts the edges in their order. */
  | { readonly kind: 'edge'; readonly quarters: number }
  | { readonly kind: 'shape' | 'mask'; readonly art: Art }
  | { readonly kind: 'text'; readonly text: string };

/** The middle of the angles that a layer takes, in turns; or the least, if it goes round. */
export function usualTurn({ angle: degrees = 0 }: Pick<SourceOptions, 'angle'>): number {
  const [least, most] = extent(degrees);
  return most - least >= 180 ? least / 360 : (least + most) / 720;
}

export function sourceOf(options: SourceOptions, first?: FirstPicture): Source {
  const { text: letters, from, at } = options;
  if (letters !== undefined)
    return from ? failOption('from', 'text is its own source; give one or the other') : { kind: 'text', text: letters };
  if (typeof from === 'object') return { kind: 'mask', art: from };
  if (from && at) failOption('at', `this makes one spot the source, which cannot also be the ${from}`);
  if (at) return { kind: 'point' };
  if (from === 'shape' || (!from && first?.isSprite))
    return first
      ? { kind: 'shape', art: first.art }
      : failOption('from', 'there is no picture whose shape could be the source');
  return { kind: 'edge', quarters: from ? EDGES.indexOf(from) : edgeBehind(usualTurn(options) * 360) };
}

/** The number of the edge that an angle points away from. Halfway between two, it is the one nearer the bottom. */
export function edgeBehind(degrees: number): number {
  return (Math.sign(degrees) * Math.ceil(Math.abs(degrees) / 90 - 0.5)) & 3;
}

/** How far what comes from one spot reaches, if it is given no height. */
export const usualSpotHeight = (stage: { readonly height: number }): number =>
  Math.round(Math.min(160, Math.max(16, stage.height * 0.3)));

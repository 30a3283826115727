import type { Need } from '../../options/fields.ts';
import { choice, type Filled, labeled, needing, number, orElse } from '../../options/fields.ts';
import type { Span } from '../../options/time.ts';
import { CAST_FIELDS, OUTLINE_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';
import { SOURCE_FIELDS } from '../../render/particles/source.ts';

/** The smooth style has only the plain flame, with no outline. */
export const isPlainFlame = ({
  shape = 'flame',
  spread,
  outline,
}: {
  shape?: unknown;
  spread?: unknown;
  outline?: unknown;
}): boolean => shape === 'flame' && !spread && outline === undefined;

const FLAT: Need = {
  unless: 'in the smooth style',
  isMet: (options, { isSmooth }) => !(isSmooth && isPlainFlame(options)),
};

export const FIRE_FIELDS = {
  ...SOURCE_FIELDS,
  shape: labeled(
    'Shape',
    choice('A flame with tongues (the default), a ball with a tail, or a pillar', ['flame', 'ball', 'pillar']),
  ),
  spread: {
    ...number('Makes it a jet that widens by this much, such as a breath or a flamethrower', 0, 180),
    hint: 'DEG',
  },
  colors: orElse(flameColors, 'fire'),
  bands: needing(
    FLAT,
    labeled(
      'Number of colors',
      number('Flat colors in a flame. By default those listed, or 5, and fewer for a tiny flame', 1, 16, true),
    ),
  ),
  turbulence: needing(FLAT, number('How far flat tongues sway and part. By default 1, and 0.4 is a candle', 0, 2)),
  ...OUTLINE_FIELDS,
  ...CAST_FIELDS,
};

export type Fire = Filled<typeof FIRE_FIELDS> & Span;

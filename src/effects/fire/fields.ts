import { choice, type Filled, labeled, number, orElse } from '../../options/fields.ts';
import type { Span } from '../../options/time.ts';
import { CAST_FIELDS, OUTLINE_FIELDS } from '../../render/fields.ts';
import { flameColors } from '../../render/particles/color-lists.ts';
import { SOURCE_FIELDS } from '../../render/particles/source.ts';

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
  bands: labeled(
    'Number of colors',
    number('Flat colors in a flame. By default those listed, or 5, and fewer for a tiny flame', 1, 16, true),
  ),
  turbulence: number('How far flat tongues sway and part. By default 1, and 0.4 is a candle', 0, 2),
  ...OUTLINE_FIELDS,
  ...CAST_FIELDS,
};

export type Fire = Filled<typeof FIRE_FIELDS> & Span;

import * as v from 'valibot';
import { type Field, oneOrMany, required, slotsSchema } from '../../options/fields.ts';
import { MOTION_LIMITS, numberSchema, wordSchema } from '../../options/motion-schema.ts';
import type { Slots } from '../../options/slots.ts';
import { expected, isRecord, keyed, oneOf } from '../../options/validate.ts';
import { describeEffect } from '../../render/effect.ts';

export interface Range {
  readonly slots: Slots;
  /** Whole turns in a loop. */
  readonly speed?: number;
  readonly direction?: 'forward' | 'reverse';
}

const written = v.pipe(
  v.string(expected('slots such as 32-39')),
  v.regex(/^[\d\s,-]+(:\s*-?\d{1,3}\s*)?$/, expected('slots such as 32-39, or 32-39:2 for two turns')),
);

const spelledOut = keyed({
  slots: slotsSchema(),
  speed: v.optional(numberSchema(...MOTION_LIMITS.turns, true)),
  direction: v.optional(wordSchema(['forward', 'reverse'])),
});

const shorthand = v.pipe(
  written,
  v.transform((text): unknown => ({ slots: text.split(':')[0], speed: Number(text.split(':')[1] ?? 1) })),
  spelledOut,
);

const ranges: Field<string | Range | readonly (string | Range)[]> = {
  kind: 'list',
  role: 'picture-slots',
  main: true,
  label: 'Colors that move',
  about:
    'Slots that rotate; give it once for each range. A-B:2 makes two turns in a loop, and A-B:-1 one turn backward',
  hint: 'A-B[:TURNS]',
  schema: oneOrMany(oneOf([written, spelledOut], (input) => (isRecord(input) ? spelledOut : shorthand))),
};

export const CYCLE = describeEffect({
  name: 'cycle',
  about: 'Color cycling',
  examples: ['falls.png --range 16-23 -o falls.gif', 'falls.png --range 16-23:3 --range 24-27:-1 -o river.gif'],
  fields: { range: required(ranges) },
  goesFirst: true,
  moves: () => true,
});

// Times as users write them.

import * as v from 'valibot';
import { LIMITS } from '../pixels/limits.ts';
import type { Time } from './time.ts';
import { expected, expectedUnquoted, oneOf, type Schema } from './validate.ts';

const WITH_UNIT = /^\s*(\d+\s*[fF]|(\d+\.?\d*|\.\d+)\s*[sS])\s*$/;

const message = expected('a share from 0 to 1, frames such as 10f, or seconds such as 0.4s');
const share = v.pipe(v.number(message), v.minValue(0, message), v.maxValue(1, message));
const withUnit = v.pipe(
  v.string(),
  v.regex(WITH_UNIT, expectedUnquoted(message)),
  v.check((text) => Number.parseFloat(text) <= LIMITS.frames, 'is too late: the limit is 10,000 frames'),
  v.transform((text) => text.replace(/\s/g, '').toLowerCase()),
);

export const timeSchema: Schema = oneOf([share, withUnit], (input) => (typeof input === 'string' ? withUnit : share));

export const unitOf = (time: Time): 'share' | 'frames' | 'seconds' =>
  typeof time === 'number' ? 'share' : time.endsWith('f') ? 'frames' : 'seconds';

export const amountOf = (time: Time): number => (typeof time === 'number' ? time : Number.parseFloat(time));

/** Times in different units can be compared only once the scene is timed. */
export const mayBeBefore = (one: Time, other: Time): boolean =>
  unitOf(one) !== unitOf(other) || amountOf(one) < amountOf(other);

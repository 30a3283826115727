import * as v from 'valibot';
import { EASINGS, type Key } from './motion.ts';
import { mayBeBefore, timeSchema } from './time-units.ts';
import { expected, expectedUnquoted, isRecord, keyed, oneOf, type Schema, suggest } from './validate.ts';

export const MOTION_LIMITS = { turns: [-100, 100], phase: [-1, 1], speed: [0.1, 100] } as const;

export function numberSchema(min: number, max: number, whole = false): Schema<number> {
  const message = expected(`a ${whole ? 'whole ' : ''}number from ${min} to ${max}`);
  const within = v.pipe(v.number(expectedUnquoted(message)), v.minValue(min, message), v.maxValue(max, message));
  return whole ? v.pipe(within, v.integer(message)) : within;
}

/** One of a few words, in any letter case. */
export function wordSchema(words: readonly string[]): Schema {
  const exact = v.picklist(
    words,
    ({ input }) => `${expected('a known name')({ input })}; ${suggest(String(input), words)}`,
  );
  return oneOf([exact], (input) =>
    typeof input === 'string' ? v.pipe(v.string(), v.trim(), v.toLowerCase(), exact) : exact,
  );
}

/** Two numbers: as a list, as keys, or as text such as `10,20` or `320x200`. */
export function pairSchema(part: Schema<number>, what: string, keys: [string, string]): Schema {
  const message = expected(what);
  const list = v.pipe(v.array(part, message), v.length(2, message));
  const text = v.pipe(
    v.string(),
    v.regex(/^\s*-?[\d.]+\s*[,xX×]\s*-?[\d.]+\s*$/, message),
    v.transform((written): unknown => written.split(/[,xX×]/).map(Number)),
    list,
  );
  // Any object with the two keys will do: a pointer event, a game's sprite.
  const object = v.pipe(
    v.unknown(),
    v.transform((input): unknown => keys.map((key) => (input as Record<string, unknown>)[key])),
    list,
  );
  return oneOf([list, text], (input) =>
    typeof input === 'string' ? text : isRecord(input) && keys[0] in input ? object : list,
  );
}

function inOrder(keys: unknown[]): boolean {
  const times = keys.map((key) => (isRecord(key) ? (key as unknown as Key<unknown>).time : undefined));
  if (times.every((time) => time === undefined)) return true;
  return times.every((time, index) => time !== undefined && (index === 0 || mayBeBefore(times[index - 1] ?? 0, time)));
}

export function keyframesSchema(value: Schema): Schema {
  const ease = v.optional(wordSchema(Object.keys(EASINGS)));
  const timed = keyed({ time: timeSchema, value, ease });
  const key = oneOf([value, timed], (input) => (isRecord(input) && !('x' in input) ? timed : value));
  const keys = v.pipe(
    v.array(key, expected('a list of values')),
    v.minLength(1, 'needs at least one key'),
    v.maxLength(10_000, 'has over 10,000 keys'),
    v.check(inOrder, 'give every key a time, each later than the one before, or give none a time'),
  );
  return keyed({ keys, ease });
}

/** Makes the schema of a radius or a count for a value that moves. */
type Spread = (part: Schema<number>) => Schema;

/** `value`, or keyframes, an orbit or a flicker of it. Few fields are ever given, so it is built at its first use. */
export function motionSchema(value: Schema, reach: number, spread: Spread, more: Record<string, Schema> = {}): Schema {
  let built: Schema | undefined;
  return v.lazy(() => (built ??= valueOrMotion(value, reach, spread, more)));
}

function valueOrMotion(value: Schema, reach: number, spread: Spread, more: Record<string, Schema>): Schema {
  const distance = spread(numberSchema(0, reach));
  const forms = {
    keys: keyframesSchema(value),
    orbit: keyed({
      orbit: value,
      radius: distance,
      turns: v.optional(spread(numberSchema(...MOTION_LIMITS.turns, true))),
      phase: v.optional(numberSchema(...MOTION_LIMITS.phase)),
    }),
    flicker: keyed({ flicker: value, amount: distance, speed: v.optional(numberSchema(...MOTION_LIMITS.speed)) }),
    ...more,
  };
  const unknown = keyed(Object.fromEntries(Object.keys(forms).map((name) => [name, v.optional(v.unknown())])));
  return oneOf([value, ...Object.values(forms)], (input) => {
    if (!isRecord(input) || 'x' in input || Object.keys(input).length === 0) return value;
    return Object.entries(forms).find(([name]) => name in input)?.[1] ?? unknown;
  });
}

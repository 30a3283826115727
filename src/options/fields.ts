// A field is one option. From it come a flag, a scene key, a playground control and a row of the reference.

import * as v from 'valibot';
import { parseColor } from '../color/names.ts';
import { LIMITS } from '../pixels/limits.ts';
import type { Color } from '../pixels/types.ts';
import type { Motion, Point } from './motion.ts';
import { motionSchema, numberSchema, pairSchema, wordSchema } from './motion-schema.ts';
import { SLOTS_PATTERN, type Slots } from './slots.ts';
import type { Time } from './time.ts';
import { timeSchema } from './time-units.ts';
import { expected, keyed, oneOf, type Schema } from './validate.ts';

export type FileKind = 'picture' | 'font' | 'palette' | 'preset';

/** What an option is to a front end, which can then offer it without knowing its key. */
export type Role =
  /** Where the layer is: its center, or its top left corner. */
  | 'position'
  | 'corner'
  /** Lengths and a direction from there, which can have handles. */
  | 'radius'
  | 'height'
  | 'angle'
  /** A flag that mirrors the layer. */
  | 'flip'
  /** The layer's words, the width at which they wrap, and the side that short lines keep to. */
  | 'text'
  | 'wrap'
  | 'align'
  /** A picture that is drawn. */
  | 'overlay'
  /** A picture that gives only a shape, and has no say in the scene's time. */
  | 'silhouette'
  /** Pictures that lie on the first one, frame for frame: a mask that a brush can paint, or any other map. */
  | 'paintable'
  | 'map'
  | 'colormap'
  | 'tranmap'
  /** Slots of the picture's own palette, and of the output's. */
  | 'picture-slots'
  | 'output-slots'
  /** A list of colors, or the name of one. */
  | 'colors'
  | 'name'
  | 'seed'
  | 'start'
  | 'end';

/** What a value measures, which says how it is scaled, turned and mirrored. Points and angles go by their kind and role. */
export type Unit =
  | 'length'
  /** A width and a height. */
  | 'size'
  /** Pixels down from the top of the stage. */
  | 'row'
  /** A number that is positive to the right. */
  | 'sideways'
  /** A flag that mirrors the drawing. */
  | 'mirror'
  /** A picture that lies on the canvas, as a mask does. */
  | 'map'
  /** The same, unless the layer has a place, which is then the picture's center. */
  | 'fuel';

/** What makes a number a length. */
export const LENGTH = { unit: 'length', hint: 'PX' } as const;

export interface Field<T = unknown> {
  readonly kind: 'number' | 'point' | 'flag' | 'choice' | 'color' | 'text' | 'list' | FileKind;
  readonly about: string;
  /** Its name in the playground, where its key is not plain enough. */
  readonly label?: string;
  /** Stands for the value in help and docs. */
  readonly hint: string;
  readonly schema: Schema;
  /** Words with a meaning of their own. */
  readonly choices?: readonly string[];
  /** A slider's least value, greatest value and step. */
  readonly slider?: readonly [number, number, number];
  readonly role?: Role;
  readonly unit?: Unit;
  /** What else it takes for this to have an effect. */
  readonly needs?: Need;
  /** One of the few that a front end shows first. */
  readonly main?: boolean;
  /** It can follow a motion. */
  readonly movable?: boolean;
  /** Changing it between frames needs no new plan. With `while-given`, giving it or taking it away does. */
  readonly live?: 'always' | 'while-given';
  readonly required?: boolean;
  readonly default?: T;
}

/** What a layer's scene gives it. */
export interface Circumstances {
  readonly isSmooth: boolean;
  /** The layer, one of its groups or the picture can move. */
  readonly moves: boolean;
  readonly isLit: boolean;
  readonly hasFlatLight: boolean;
  readonly hasRelief: boolean;
  readonly hasWalls: boolean;
  /** Whether the layer covers other pixels without this option. It draws the layer, so ask only where no rule can tell. */
  changesShape(): boolean;
}

/** A condition on a layer's other options, or on its scene. */
export interface Need {
  /** Completes "this does nothing", as in "without cast". */
  readonly unless: string;
  isMet(options: Readonly<Record<string, unknown>>, scene: Circumstances): boolean;
}

export type Fields = Record<string, Field>;

type ValueOf<F> = F extends Field<infer T> ? T : never;
type Having<F, Trait> = { [K in keyof F]: F[K] extends Trait ? K : never }[keyof F];
type Values<F, Sure extends keyof F> = { [K in Sure]: ValueOf<F[K]> } & {
  [K in Exclude<keyof F, Sure>]?: ValueOf<F[K]>;
};

/** What a user may give. */
export type Given<F> = Values<F, Having<F, { required: true }>>;
/** The same, with the defaults filled in. */
export type Filled<F> = Values<F, Having<F, { required: true } | { filled: true }>>;

export function orElse<T>(field: Field<T>, value: NoInfer<T>): Field<T> & { filled: true } {
  return { ...field, default: value, filled: true };
}

export function required<T>(field: Field<T>): Field<T> & { required: true } {
  return { ...field, required: true };
}

export function main<F extends Field>(field: F): F {
  return { ...field, main: true };
}

export function labeled<F extends Field>(label: string, field: F): F {
  return { ...field, label };
}

export function withRole<F extends Field>(role: Role, field: F): F {
  return { ...field, role };
}

export function withUnit<F extends Field>(unit: Unit, field: F): F {
  return { ...field, unit };
}

/** An option that does nothing unless another is given, or unless a condition holds. */
export function needing<F extends Field>(need: string | Need, field: F): F {
  if (typeof need !== 'string') return { ...field, needs: need };
  return needing({ unless: `without ${need}`, isMet: (options) => Boolean(options[need]) }, field);
}

/** An option whose value may change between frames, while giving it or taking it away changes what is drawn. */
export function liveWhileGiven<F extends Field>(field: F): F {
  return { ...field, live: 'while-given' };
}

/** The key of the first field that has one of these roles. */
export function keyWithRole(fields: Fields, ...roles: Role[]): string | undefined {
  return Object.keys(fields).find((key) => roles.includes(fields[key].role as Role));
}

/** Reads an option from any kind of layer. It is undefined if that kind has no such option. */
export const optionOf = (options: object, key: string): unknown => (options as Record<string, unknown>)[key];

export const valueWithRole = (options: object, fields: Fields, ...roles: Role[]): unknown =>
  optionOf(options, keyWithRole(fields, ...roles) ?? '');

export function entriesOf(fields: Fields): v.ObjectEntries {
  const entries = Object.entries(fields).map(([key, field]) => {
    const described = v.pipe(field.schema, v.description(field.about));
    return [key, field.required ? described : v.optional(described)];
  });
  return Object.fromEntries(entries);
}

export function withDefaults<T extends object>(fields: Fields, given: T): T {
  const filled: Record<string, unknown> = { ...(given as object) };
  for (const [key, field] of Object.entries(fields)) filled[key] ??= field.default;
  return filled as T;
}

export function number(about: string, min: number, max: number, whole = false): Field<number> {
  const slider = [min, Math.min(max, 240), whole ? 1 : 0.01] as const;
  return { kind: 'number', about, hint: whole ? 'N' : `${min}..${max}`, schema: numberSchema(min, max, whole), slider };
}

/** A number that can follow a motion. */
export function amount(about: string, min: number, max: number): Field<Motion<number>> {
  const plain = number(about, min, max);
  return { ...plain, movable: true, live: 'always', schema: motionSchema(plain.schema, max - min, (part) => part) };
}

export function pixels(about: string): Field<Motion<number>> {
  return { ...amount(about, 1, LIMITS.side), ...LENGTH, slider: [1, 240, 1] };
}

export function sideways(about: string): Field<Motion<number>> {
  return { ...amount(about, -1, 1), unit: 'sideways' };
}

/** Degrees clockwise from straight up. */
export function angle(about: string): Field<Motion<number>> {
  return { ...amount(about, -3600, 3600), role: 'angle', hint: 'DEG', slider: [-180, 180, 1] };
}

const FAR = LIMITS.side * 2;
const both = (part: Schema<number>): Schema => pairSchema(part, 'a position such as 40,20', ['x', 'y']);

export const positionSchema = both(numberSchema(-FAR, FAR));

/** A marker is a picture: a scene names it, and a program gives it decoded. */
const ANCHORS = {
  slice: keyed({ slice: v.string(expected("a slice's name")) }),
  marker: keyed({ marker: v.union([v.string(), v.looseObject({})], expected('a picture')) }),
};

export function point(about: string, role: 'position' | 'corner' = 'position'): Field<Motion<Point>> {
  const spread = (part: Schema<number>): Schema =>
    oneOf([part, both(part)], (input) => (typeof input === 'number' ? part : both(part)));
  return {
    kind: 'point',
    about,
    hint: 'X,Y',
    role,
    movable: true,
    live: 'always',
    schema: motionSchema(positionSchema, FAR, spread, ANCHORS),
  };
}

export function time(about: string, role: 'start' | 'end'): Field<Time> {
  return { kind: 'number', about, role, hint: 'SHARE|Nf|Ns', schema: timeSchema, slider: [0, 1, 0.01] };
}

export function flag(about: string): Field<boolean> {
  return { kind: 'flag', about, hint: '', schema: v.boolean(expected('true or false')) };
}

export function mirroring(about: string): Field<boolean> {
  return { ...flag(about), unit: 'mirror' };
}

export function choice<const Word extends string>(about: string, choices: readonly Word[]): Field<Word> {
  return { kind: 'choice', about, hint: choices.join('|'), choices, schema: wordSchema(choices) };
}

export function text(about: string, hint = 'TEXT'): Field<string> {
  const schema = v.pipe(v.string(expected('text')), v.maxLength(2000, 'is over 2,000 characters long'));
  return { kind: 'text', about, hint, schema };
}

export function colorSchema(words: readonly string[] = []): Schema {
  const message = expected(["a color such as '#ff8800' (in quotes)", ...words].join(', or '));
  return v.pipe(
    v.string(message),
    v.check((written) => words.includes(written.toLowerCase()) || parseColor(written) !== undefined, message),
  );
}

export function color(about: string, choices: readonly string[] = []): Field<string> {
  return { kind: 'color', about, hint: ['COLOR', ...choices].join('|'), choices, schema: colorSchema(choices) };
}

/** The value of a color field, which has been checked. */
export const colorOf = (written: string): Color => parseColor(written) as Color;

/** `item`, or a list of them. */
export function oneOrMany(item: Schema): Schema {
  const many = v.pipe(
    v.array(item),
    v.minLength(1, 'the list is empty'),
    v.maxLength(256, 'the list has over 256 entries'),
  );
  return oneOf([item, many], (input) => (Array.isArray(input) ? many : item));
}

export function slotsSchema(): Schema {
  const message = expected('slots such as 32-39 or 1-3,7');
  const one = numberSchema(0, 255, true);
  const several = v.pipe(v.string(message), v.regex(SLOTS_PATTERN, message));
  return oneOrMany(oneOf([one, several], (input) => (typeof input === 'number' ? one : several)));
}

export function slots(about: string, role: 'picture-slots' | 'output-slots'): Field<Slots> {
  return { kind: 'text', about, role, hint: 'A-B,C', schema: slotsSchema() };
}

export function schemaOf(fields: Fields): Schema {
  return keyed(entriesOf(fields));
}

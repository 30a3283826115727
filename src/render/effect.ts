import type { Box } from '../kernels/plane.ts';
import {
  type Field,
  type Fields,
  type Filled,
  flag,
  type Given,
  keyWithRole,
  labeled,
  number,
  oneOrMany,
  optionOf,
  schemaOf,
  text,
  time,
  withDefaults,
  withRole,
  withUnit,
} from '../options/fields.ts';
import { isArt, picture } from '../options/file-fields.ts';
import type { Moment, Span, Time } from '../options/time.ts';
import { mayBeBefore } from '../options/time-units.ts';
import { check, isRecord } from '../options/validate.ts';
import { failOption, underOption } from '../pixels/errors.ts';
import { NotLoadedError } from '../pixels/late.ts';
import { selectTag } from '../pixels/picture.ts';
import type { Size } from '../pixels/types.ts';
import type { Context, FirstPicture } from './context.ts';
import type { Lamp } from './lighting/lamp.ts';
import type { Pass } from './pass.ts';

const only: Field<string | readonly string[]> = {
  kind: 'text',
  about: 'Runs only in these tags of the picture',
  label: 'Shows in',
  hint: 'TAG,...',
  schema: oneOrMany(text('').schema),
};

/** Every layer has these, and so does a group. */
export const NODE_FIELDS = {
  start: time("When it starts: a share of the scene's time, frames such as 10f, or seconds such as 0.4s", 'start'),
  end: time('When it ends, in the same way', 'end'),
  only,
  behind: labeled('Behind the sprite', flag('Draws it behind the first picture')),
  seed: withRole(
    'seed',
    number("Gives it other flames or flickers. The scene's seed changes every layer's", 0, 0xffffffff, true),
  ),
  name: withRole('name', text('Its name in the editor and, unless it is a light, in an Aseprite file', 'NAME')),
};

/** Every effect has these. */
export const COMMON_FIELDS = {
  mask: withUnit(
    'map',
    picture(
      "Limits the layer to this picture's opaque part or, if it has no transparency, its bright part",
      'paintable',
    ),
  ),
  ...NODE_FIELDS,
};

type Common = typeof COMMON_FIELDS;

/** The canvas that a layer needs. */
export interface CanvasSize extends Size {
  /** Rows to leave under the picture. */
  readonly below?: number;
}

/** An effect that has been prepared: what it adds to each frame. */
export interface Drawing {
  readonly passes: readonly Pass[];
  /** A scene's lamps all shine in one pass. */
  readonly lamps?: readonly Lamp[];
  /** Runs for every layer before any pass draws. When `live`, state carries on from the last frame. */
  update?(moment: Moment, live: boolean): void;
  /** Sets `box` to all that the layer can touch from where it is now. Without this, it is the whole canvas. */
  bounds?(box: Box): void;
}

/** Written as a method, so that one effect's definition can stand for any. */
type Measure<F extends Fields> = { of(layer: Filled<F>): number | undefined }['of'];

/** An effect's description: its options and its traits. It is all that checking a scene needs. */
export interface Definition<F extends Fields = Fields> {
  readonly name: string;
  readonly about: string;
  readonly fields: F;
  /** Keys of the scene that the layer may give too. They move to the scene when it is read. */
  readonly sceneFields?: Fields;
  /** For its command's help: what follows `emberglass NAME`. */
  readonly examples: readonly string[];
  /** It can draw on an empty canvas, which by default has this background. */
  readonly standsAlone?: 'black' | 'none';
  /** It plays once, and by default takes this many frames. */
  readonly oneShotFrames?: number | Measure<F>;
  /** It sees to `start` and `end` itself. Any other layer is just left out beyond them. */
  readonly keepsOwnTime?: boolean;
  /** It leaves a trail behind it when it is moved between steps. */
  readonly trails?: boolean;
  /** It is a lamp or the sun, or it can cast light as a lamp. */
  readonly light?: 'lamp' | 'sun' | 'cast';
  /** It works on the picture's own slots, so it belongs under the layers that mix colors. */
  readonly goesFirst?: boolean;
  /** It is a picture or letters, which stay through a loop's start and stop, and may slide off the canvas. */
  readonly isArt?: boolean;
  /** It goes all round a sprite, and so under its feet too. */
  readonly surrounds?: boolean;
  /** It repaints what is under it, color by color. */
  readonly recolors?: boolean;
  /** It lays a see-through color on whatever is under it. */
  readonly isSeeThrough?: boolean;
  /** It reads the scene's `standing` and `far` masks, even in a scene with no light. */
  readonly usesHeights?: boolean;
  /** Whether it goes round the first picture's own figure, which is then a sprite even if it has no transparency. */
  enclosesPicture?(layer: Filled<F>): boolean;
  /** Whether the first picture keeps one pose while it runs. */
  holdsPose?(layer: Filled<F>): boolean;
  /** Whether the smooth style has a drawing of its own for it. */
  hasSmooth?(layer: Filled<F>): boolean;
  /** If it gives light, and so is not darkened at night: the lowest of its levels that does. Those below are smoke. */
  shinesFrom?(layer: Filled<F>): number | undefined;
  /** Whether it is wider in the smooth style, so that a preset must leave it more room. */
  widensWhenSmooth?(layer: Filled<F>): boolean;
  /** Whether it takes pixels of the picture away, and so needs the background behind them. */
  erases?(layer: Filled<F>): boolean;
  /** Whether it changes over time even when none of its options follows a motion. */
  moves?(layer: Filled<F>): boolean;
  /** It is slow, so a loop that is given no length gets at least this many frames. */
  readonly usualFrames?: Measure<F>;
}

/** The code that draws an effect. */
export interface Drawer<F extends Fields = Fields> {
  /** Asked where the scene gives no size. */
  canvas?(layer: Filled<F>, picture: FirstPicture | undefined): CanvasSize | undefined;
  prepare(layer: Filled<F> & Span & { readonly seed?: number; readonly start?: Time }, context: Context): Drawing;
}

/** An effect with its options, which may be changed between frames. */
export type Layer<F extends Fields = Record<never, never>> = Filled<F & Common> & { readonly effect: Definition };

export interface Effect<F extends Fields = Fields, SceneKeys = unknown> {
  (
    ...options: object extends Given<F>
      ? [options?: Given<F & Common> & SceneKeys]
      : [options: Given<F & Common> & { tag?: string }]
  ): Layer<F>;
  readonly definition: Definition;
  readonly drawer: Drawer;
}

/** Effects by name. */
export type Effects = ReadonlyMap<string, Definition>;

/** The frames that a layer takes by default, if it plays once. */
export function oneShotFramesOf(layer: Layer): number | undefined {
  const { oneShotFrames } = layer.effect;
  return typeof oneShotFrames === 'function' ? oneShotFrames(layer) : oneShotFrames;
}

/** All the keys that a layer of this effect may be given. */
export const acceptedFields = ({ fields, sceneFields }: Definition): Fields => ({ ...fields, ...sceneFields });

/** For each layer, the keys that it was made without. */
const defaulted = new WeakMap<object, readonly string[]>();

/** Whether the user gave an option, when the layer was made or later. A default that was filled in does not count. */
export function wasGiven(layer: object, fields: Fields, key: string): boolean {
  const value = optionOf(layer, key);
  return value !== undefined && (value !== fields[key].default || !defaulted.get(layer)?.includes(key));
}

/** Checks the options of a layer or a group, and fills in their defaults. */
export function filledOptions<T>(fields: Fields, options: unknown, accepted = fields): T {
  // A key that starts with no value keeps a fraction boxed, so that reading it at every frame allocates nothing.
  const blank = Object.fromEntries(Object.keys(fields).map((key) => [key, undefined]));
  const filled = withDefaults(fields, check<Given<typeof NODE_FIELDS>>(schemaOf(accepted), options));
  const { start = 0, end = 1 } = filled;
  if (!mayBeBefore(start, end) || end === '0f' || end === '0s')
    failOption(filled.end === undefined ? 'start' : 'end', 'a layer must start before it ends');
  defaulted.set(
    blank,
    Object.keys(fields).filter((key) => optionOf(options as object, key) === undefined),
  );
  return Object.assign(blank, filled) as T;
}

/** The options with their `tag`, which belongs to the overlay, applied to it. */
function withTagChosen({ fields }: Definition, options: unknown): unknown {
  const key = keyWithRole(fields, 'overlay');
  if (!key || !isRecord(options) || !('tag' in options)) return options;
  const { tag, [key]: art, ...rest } = options;
  const chosen = tag !== undefined && isArt(art) ? underOption(['tag'], () => selectTag(art, String(tag))) : art;
  return { ...rest, [key]: chosen };
}

export function createLayer(effect: Definition, options: unknown): Layer {
  const filled = filledOptions<Layer>(effect.fields, withTagChosen(effect, options), acceptedFields(effect));
  return Object.assign(filled, { effect });
}

export function describeEffect<F extends Fields>(own: Definition<F>): Definition<F> {
  return { ...own, fields: { ...own.fields, ...COMMON_FIELDS } };
}

const drawers = new Map<Definition, Drawer>();

/** The code that draws an effect. Its module must have been imported, or loaded by `loadDrawing`. */
export function drawerOf(effect: Definition): Drawer {
  const drawer = drawers.get(effect);
  if (!drawer) throw new NotLoadedError(`the drawing of ${effect.name} has not been loaded`);
  return drawer;
}

/** Registers an effect's drawing. Importing the effect does so too, but a bundler drops an import that nothing uses. */
export function provideDrawing({ definition, drawer }: Pick<Effect, 'definition' | 'drawer'>): void {
  drawers.set(definition, drawer);
}

/** Joins a description to its drawing, and gives the function that makes its layers. */
export function defineEffect<F extends Fields>(description: Definition<F>, drawer: Drawer<F>): Effect<F> {
  const definition = description as Definition;
  const create = (options: unknown = {}): Layer => createLayer(definition, options);
  const effect = Object.assign(create, { definition, drawer }) as Effect<F>;
  provideDrawing(effect);
  return effect;
}

import type { Box } from '../kernels/plane.ts';
import {
  type Fields,
  type Filled,
  type Given,
  number,
  schemaOf,
  text,
  withDefaults,
  withRole,
} from '../options/fields.ts';
import { picture } from '../options/file-fields.ts';
import type { Moment, Span } from '../options/time.ts';
import { check } from '../options/validate.ts';
import { failOption } from '../pixels/errors.ts';
import type { Size } from '../pixels/types.ts';
import type { Context, FirstPicture } from './context.ts';
import type { Lamp } from './lighting/lamp.ts';
import type { Pass } from './pass.ts';

/** Every layer has these. */
export const COMMON_FIELDS = {
  mask: picture(
    "Limits the layer to this picture's opaque part or, if it has no transparency, its bright part",
    'paintable',
  ),
  start: withRole('start', number("When the layer starts, as a share of the scene's time", 0, 1)),
  end: withRole('end', number("When the layer ends, as a share of the scene's time", 0, 1)),
  seed: withRole(
    'seed',
    number("Gives this layer other flames or flickers. The scene's seed changes every layer's", 0, 0xffffffff, true),
  ),
  name: withRole(
    'name',
    text("The layer's name in the playground and, unless it is a light, in an Aseprite file", 'NAME'),
  ),
};

type Common = typeof COMMON_FIELDS;

/** The canvas that a layer needs. */
export interface CanvasSize extends Size {
  /** Rows to leave under the picture. */
  readonly below?: number;
}

/** What a layer adds to each frame. */
export interface Drawing {
  readonly passes: readonly Pass[];
  /** A scene's lamps all shine in one pass. */
  readonly lamps?: readonly Lamp[];
  /** Runs for every layer before any pass draws. When `live`, state carries on from the last frame. */
  update?(moment: Moment, live: boolean): void;
  /** Whether a live option has gone where this drawing cannot follow, so that the layer must be built again. */
  isStale?(): boolean;
  /** Sets `box` to all that the layer can touch from where it is now. Without this, it is the whole canvas. */
  reach?(box: Box): void;
}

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
  readonly oneShotFrames?: number;
  /** It sees to `start` and `end` itself. Any other layer is just left out beyond them. */
  readonly keepsOwnTime?: boolean;
  /** It leaves a trail behind it when it is moved between steps. */
  readonly trails?: boolean;
  /** It is a lamp, or it can cast light as one. */
  readonly light?: 'lamp' | 'cast';
  /** It works on the picture's own slots, so it belongs under the layers that mix colors. */
  readonly goesFirst?: boolean;
  /** Whether it takes pixels of the picture away, and so needs the background behind them. */
  erases?(layer: Filled<F>): boolean;
  /** Whether it changes over time even when none of its options follows a motion. */
  moves?(layer: Filled<F>): boolean;
  /** Asked where the scene gives no size. */
  canvas?(layer: Filled<F>, picture: FirstPicture | undefined): CanvasSize | undefined;
  create(layer: Filled<F> & Span & { readonly seed?: number }, context: Context): Drawing;
}

/** An effect with its options, which may be changed between frames. */
export type Layer<F extends Fields = Record<never, never>> = Filled<F & Common> & { readonly effect: Definition };

export interface Effect<F extends Fields = Fields, SceneKeys = unknown> {
  (
    ...options: object extends Given<F> ? [options?: Given<F & Common> & SceneKeys] : [options: Given<F & Common>]
  ): Layer<F>;
  readonly definition: Definition;
}

/** Effects by name. */
export type Effects = ReadonlyMap<string, Definition>;

/** All the keys that a layer of this effect may be given. */
export const acceptedFields = ({ fields, sceneFields }: Definition): Fields => ({ ...fields, ...sceneFields });

export function createLayer(effect: Definition, options: unknown): Layer {
  // A key that starts with no value keeps a fraction boxed, so that reading it at every frame allocates nothing.
  const blank = Object.fromEntries(Object.keys(effect.fields).map((key) => [key, undefined]));
  const filled = withDefaults(effect.fields, check<object>(schemaOf(acceptedFields(effect)), options));
  const layer: Layer = Object.assign(blank, filled, { effect });
  if ((layer.start ?? 0) >= (layer.end ?? 1))
    failOption(layer.end === undefined ? 'start' : 'end', 'a layer must start before it ends');
  return layer;
}

export function defineEffect<F extends Fields>(own: Definition<F>): Effect<F> {
  const definition = { ...own, fields: { ...own.fields, ...COMMON_FIELDS } } as Definition;
  const create = (options: unknown = {}): Layer => createLayer(definition, options);
  return Object.assign(create, { definition }) as Effect<F>;
}

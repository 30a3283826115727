import { type Fields, type Filled, type Given, picture, schemaOf, withDefaults } from '../options/fields.ts';
import { check } from '../options/validate.ts';
import type { Size } from '../pixels/types.ts';
import type { Backdrop, Pass, Stage } from './pass.ts';

const COMMON_FIELDS = {
  mask: picture("Limits the layer to this picture's opaque part or, if it has no transparency, its bright part"),
};

type Common = typeof COMMON_FIELDS;

export interface Definition<F extends Fields = Fields> {
  readonly name: string;
  readonly about: string;
  readonly fields: F;
  /** For its command's help: what follows `emberglass NAME`. */
  readonly examples: readonly string[];
  /** It can draw on an empty canvas. */
  readonly standsAlone?: boolean;
  /** Whether it changes over time even when none of its options follows a motion. */
  moves?(layer: Filled<F>): boolean;
  /** The canvas that it needs, where the scene gives none. */
  room?(layer: Filled<F>, picture?: Backdrop): Size | undefined;
  /** Passes read `layer` as they draw, so that a game can change it between frames. */
  create(layer: Filled<F>, stage: Stage): Pass[];
}

/** An effect with its options. Positions and amounts may be changed between frames. */
export type Layer<F extends Fields = Record<never, never>> = Filled<F & Common> & { readonly effect: Definition };

export interface Effect<F extends Fields = Fields> {
  (...options: object extends Given<F> ? [options?: Given<F & Common>] : [options: Given<F & Common>]): Layer<F>;
  readonly definition: Definition;
}

export function createLayer(effect: Definition, options: unknown): Layer {
  return { ...withDefaults(effect.fields, check<object>(schemaOf(effect.fields), options)), effect };
}

export function defineEffect<F extends Fields>(own: Definition<F>): Effect<F> {
  const definition = { ...own, fields: { ...own.fields, ...COMMON_FIELDS } } as Definition;
  const create = (options: unknown = {}): Layer => createLayer(definition, options);
  return Object.assign(create, { definition }) as Effect<F>;
}

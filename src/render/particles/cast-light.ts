import { over } from '../../color/mix.ts';
import { colorOf, type Filled } from '../../options/fields.ts';
import { extent } from '../../options/motion.ts';
import type { Track } from '../../options/track.ts';
import { WHITE } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../context.ts';
import type { Drawing, Layer } from '../effect.ts';
import type { CAST_FIELDS } from '../fields.ts';
import type { Lamp } from '../lighting/lamp.ts';

export interface CastLight {
  readonly radius: Track;
  /** The most that the radius was planned to be. */
  readonly widest: number;
  readonly opacity: Track;
  readonly color: Color;
}

/** How much white is mixed into a color of the flames, for their light. */
const PALLOR = 0.45;

/** The light that a layer's flames cast, if it asks for any. By default it is a pale shade of `flame`. */
export function castOf(
  layer: Pick<Filled<typeof CAST_FIELDS>, 'cast' | 'castColor'>,
  { tracks }: Context,
  opacity: Track,
  flame: Color,
): CastLight | undefined {
  if (layer.cast === undefined) return undefined;
  const color = layer.castColor ? colorOf(layer.castColor) : over(flame, WHITE, PALLOR);
  return { radius: tracks.follow(() => layer.cast), widest: extent(layer.cast)[1], opacity, color };
}

/** The drawing, with any light that it casts flattened by the layer's `squash`. */
export function withCastSquashed(drawing: Drawing, layer: Layer, { tracks }: Context): Drawing {
  if (!drawing.lamps?.some(({ cast }) => cast)) return drawing;
  const squash = tracks.follow(() => (layer as Layer<typeof CAST_FIELDS>).squash ?? 0);
  const squashed = (lamp: Lamp): Lamp => ({
    ...lamp,
    aim(state, moment) {
      lamp.aim(state, moment);
      state.squash = squash.value;
    },
  });
  return { ...drawing, lamps: drawing.lamps.map(squashed) };
}

import { color, colorOf, type Filled, labeled, liveWhileGiven, main, pixels } from '../../options/fields.ts';
import { extent } from '../../options/motion.ts';
import type { Track } from '../../options/track.ts';
import type { Color } from '../../pixels/types.ts';
import type { Context } from '../context.ts';

export const CAST_FIELDS = {
  cast: main(
    labeled('Casts light', liveWhileGiven(pixels('Darkens the scene, and lights it this far around the flames'))),
  ),
  castColor: labeled('Color of its light', color('The color of that light. By default a pale shade of the flames')),
};

export interface CastLight {
  readonly radius: Track;
  /** The most that the radius was planned to be. */
  readonly widest: number;
  readonly opacity: Track;
  readonly color: Color;
}

/** The light that a layer's flames cast, if it asks for any. */
export function castOf(
  layer: Filled<typeof CAST_FIELDS>,
  { tracks }: Context,
  opacity: Track,
  usual: Color,
): CastLight | undefined {
  if (layer.cast === undefined) return undefined;
  const color = layer.castColor ? colorOf(layer.castColor) : usual;
  return { radius: tracks.follow(() => layer.cast), widest: extent(layer.cast)[1], opacity, color };
}

// Layers mix in the editor's own 8-bit arithmetic.

import { fail, quote } from '../../pixels/errors.ts';
import { alpha, blue, green, red, rgba, withAlpha } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import type { Mixer } from '../paints.ts';
import { BLEND_MODES, times } from './blend-modes.ts';
import type { Layer } from './document.ts';

/** Moves each channel of `from` toward `to`, by what `step` makes of their difference. */
function toward(from: Color, to: Color, opacity: number, step: (difference: number) => number): Color {
  const moved = (channel: (color: Color) => number): number => channel(from) + step(channel(to) - channel(from));
  return rgba(moved(red), moved(green), moved(blue), opacity);
}

function normal(under: Color, color: Color, opacity: number): Color {
  const above = times(alpha(color), opacity);
  if (above === 255 || above === 0) return above ? color : under;
  const total = above + alpha(under) - times(alpha(under), above);
  return toward(under, color, total, (difference) => Math.trunc((difference * above) / total));
}

/** In a gray document, the modes that need color are normal. */
export function mixerFor(
  layer: Pick<Layer, 'name' | 'opacity' | 'blendMode'>,
  isGray: boolean,
  celOpacity = 255,
): Mixer {
  const opacity = times(layer.opacity, celOpacity);
  const { blend, needsColor } =
    BLEND_MODES[layer.blendMode] ??
    fail(`layer ${quote(layer.name)} has the unknown blend mode ${layer.blendMode}; merge it down or hide it`);
  if (layer.blendMode === 0 || (isGray && needsColor)) return (under, color) => normal(under, color, opacity);
  return (under, color) => {
    const plain = normal(under, color, opacity);
    const blended = normal(under, withAlpha(blend(under, color), alpha(color)), opacity);
    // The mode counts only as far as there is a backdrop to blend with.
    const merge = (start: Color, share: number): Color =>
      toward(start, blended, alpha(plain), (difference) => times(difference, share));
    return merge(merge(plain, alpha(under)), times(alpha(under), times(alpha(color), opacity)));
  };
}

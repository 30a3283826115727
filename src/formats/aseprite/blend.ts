// Layers mix in the editor's own 8-bit arithmetic, so that a file gives exactly the colors of its export.

import { BLEND_MODES, type BlendMode } from '../../color/mix.ts';
import { fail, quote } from '../../pixels/errors.ts';
import { alpha, channels, rgba } from '../../pixels/rgba.ts';
import type { Color } from '../../pixels/types.ts';
import type { Mixer } from '../flattener.ts';
import type { Layer } from './document.ts';

const MODE_NAMES =
  'normal,multiply,screen,overlay,darken,lighten,color dodge,color burn,hard light,soft light,difference,exclusion,hue,saturation,color,luminosity,addition,subtract,divide'.split(
    ',',
  );

const DRAWN_MODES: Record<string, BlendMode | undefined> = {
  multiply: BLEND_MODES.multiply,
  screen: BLEND_MODES.screen,
  addition: BLEND_MODES.add,
  darken: Math.min,
  lighten: Math.max,
  difference: (backdrop, source) => Math.abs(backdrop - source),
  subtract: (backdrop, source) => Math.max(0, backdrop - source),
};

const times = (a: number, b: number): number => Math.round((a * b) / 255);

function combine(a: Color, b: Color, opacity: number, channel: BlendMode): Color {
  const others = channels(b);
  const [r, g, blue] = channels(a).map((value, index) => channel(value, others[index]));
  return rgba(r, g, blue, opacity);
}

function normal(under: Color, color: Color, opacity: number): Color {
  const above = times(alpha(color), opacity);
  if (above === 255 || above === 0) return above ? color : under;
  const total = above + alpha(under) - times(alpha(under), above);
  return combine(under, color, total, (from, to) => from + Math.trunc(((to - from) * above) / total));
}

export function mixerFor(layer: Layer, celOpacity = 255): Mixer {
  const opacity = times(layer.opacity, celOpacity);
  if (layer.blendMode === 0) return (under, color) => normal(under, color, opacity);
  const name = MODE_NAMES[layer.blendMode] ?? `number ${layer.blendMode}`;
  const mode =
    DRAWN_MODES[name] ??
    fail(`layer ${quote(layer.name)} uses the blend mode "${name}", which is not supported; merge it down or hide it`);
  return (under, color) => {
    const plain = normal(under, color, opacity);
    const blended = normal(
      under,
      combine(under, color, alpha(color), (from, to) => Math.round(mode(from, to))),
      opacity,
    );
    // The mode counts only as far as there is a backdrop to blend with.
    const toward = (start: Color, share: number): Color =>
      combine(start, blended, alpha(plain), (from, to) => from + times(to - from, share));
    return toward(toward(plain, alpha(under)), times(alpha(under), times(alpha(color), opacity)));
  };
}

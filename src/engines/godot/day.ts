// Godot cannot make tables, so it gets one for each of a number of times of day.

import { NIGHTFALL } from '../../color/lit-colors.ts';
import { colorOf } from '../../options/fields.ts';
import { sequence } from '../../pixels/math.ts';
import { channels, rgba, toHex } from '../../pixels/rgba.ts';

export const USUAL_TIMES = 33;

export interface TimeOfDay {
  readonly ambient: number;
  readonly ambientColor?: string;
}

/** The value at a share of the way along evenly spaced keys. */
function along(keys: readonly number[], share: number): number {
  const place = share * (keys.length - 1);
  const from = keys[Math.floor(place)];
  return from + (keys[Math.ceil(place)] - from) * (place % 1);
}

/** A single ambient, or a single color, is the night's, and the day before it is in full white light. */
export function timesOfDay(count: number, ambients = [NIGHTFALL], colors: string[] = []): TimeOfDay[] {
  const levels = ambients.length === 1 ? [1, ...ambients] : ambients;
  const tints = (colors.length === 1 ? ['#ffffff', ...colors] : colors).map((color) => channels(colorOf(color)));
  const byChannel = [0, 1, 2].map((channel) => tints.map((tint) => tint[channel]));
  return sequence(count).map((step) => {
    const share = count === 1 ? 1 : step / (count - 1);
    if (tints.length === 0) return { ambient: along(levels, share) };
    const [r, g, b] = byChannel.map((keys) => Math.round(along(keys, share)));
    return { ambient: along(levels, share), ambientColor: `#${toHex(rgba(r, g, b))}` };
  });
}

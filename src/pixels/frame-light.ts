// The light that a drawn effect gives, for an engine's lamp. It goes by the pixels that shine.

import { sum } from './math.ts';
import { alpha, channels, rgba } from './rgba.ts';
import type { Bitmap, Color, Palette, Position } from './types.ts';

/** A lamp reaches this many times as far as a disc of the shining pixels would, and some pixels more. */
const REACH = 4;
const LEAST_REACH = 16;
/** How much white is mixed into the flames' color. */
const PALLOR = 0.45;

export interface FrameLight extends Position {
  readonly radius: number;
  /** From 0 to 1. */
  readonly intensity: number;
}

/** `shining` is 1 for each slot that shines. The place is in the frame's pixels. */
export function lightOfFrame({ width, data }: Bitmap, palette: Palette, shining: Uint8Array): FrameLight | undefined {
  const weights = Array.from(palette, (color, slot) =>
    shining[slot] ? (Math.max(...channels(color)) / 255) * (alpha(color) / 255) : 0,
  );
  let [x, y, total] = [0, 0, 0];
  for (let i = 0; i < data.length; i++) {
    const weight = weights[data[i]];
    x += weight * (i % width);
    y += weight * Math.floor(i / width);
    total += weight;
  }
  if (total < 1) return undefined;
  const disc = Math.sqrt(total / Math.PI);
  return {
    x: Math.round(x / total),
    y: Math.round(y / total),
    radius: Math.round(LEAST_REACH + REACH * disc),
    intensity: Math.min(1, 0.3 + disc / 6),
  };
}

/** A pale shade of the colors that shine, if any do. */
export function colorOfLight(palette: Palette, shining: Uint8Array): Color | undefined {
  const colors = [...palette].filter((_, slot) => shining[slot]).map(channels);
  if (colors.length === 0) return undefined;
  const mean = [0, 1, 2].map((channel) => sum(colors.map((color) => color[channel])));
  // Only the hue is kept, so that every lamp is equally pale.
  const [least, most] = [Math.min(...mean), Math.max(...mean)];
  const gray = most - least < 0.1 * most;
  const [r, g, b] = mean.map((part) =>
    gray ? 255 : Math.round(255 * (PALLOR + ((1 - PALLOR) * (part - least)) / (most - least))),
  );
  return rgba(r, g, b);
}

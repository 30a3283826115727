// Turns the screen after each layer into cels that give the same picture when they are flattened.

import { countSlots } from '../../pixels/picture.ts';
import { alpha, clearSlot, withClearSlot } from '../../pixels/rgba.ts';
import type { Bitmap, Palette } from '../../pixels/types.ts';

/** How a document leaves pixels unpainted. */
export interface Transparency {
  readonly palette: Palette;
  /** The one slot that is transparent on every layer but a background. */
  readonly slot: number;
  /** The palette has no transparent slot, so the first layer is a background, where `slot` shows its color. */
  readonly hasBackground: boolean;
}

/** Aseprite shows the right picture with any slot, but Unity and Pixelorama make holes of it, so it should be unused. */
function rarestSlot(frames: Iterable<readonly Bitmap[]>): number {
  const totals = new Float64Array(256);
  for (const screens of frames)
    for (const [slot, count] of countSlots(screens.map(({ data }) => data)).entries()) totals[slot] += count;
  return totals.lastIndexOf(Math.min(...totals));
}

/** `frames` are drawn only if the palette is full, and has no transparent slot. */
export function transparencyFor(colors: Palette, frames: Iterable<readonly Bitmap[]>): Transparency {
  const palette = withClearSlot(colors);
  const slot = clearSlot(palette);
  return { palette, slot: slot < 0 ? rarestSlot(frames) : slot, hasBackground: slot < 0 };
}

/** Leaves in each screen only what its layer changed. Under a pixel that cannot cover, the layers below give way. */
export function splitIntoCels(screens: readonly Bitmap[], { palette, slot: clear, hasBackground }: Transparency): void {
  const layers = screens.map(({ data }) => data);
  const top = layers.length - 1;
  const written = Uint8Array.from(palette, (color, slot) => (alpha(color) ? slot : clear));
  for (let i = 0; i < layers[0].length; i++) {
    const shown = layers[top][i];
    const covers = shown !== clear && alpha(palette[shown]) === 255;
    let isHidden = false;
    for (let layer = top; layer > 0; layer--) {
      const slot = layers[layer][i];
      const paints: boolean = slot !== layers[layer - 1][i] && (covers || !(isHidden || hasBackground));
      layers[layer][i] = paints ? written[slot] : clear;
      isHidden ||= paints;
    }
    layers[0][i] = covers ? written[layers[0][i]] : isHidden ? clear : written[shown];
  }
}

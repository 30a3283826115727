// Turns the screen after each layer into cels that give the same picture when they are flattened.

import { drawFrame } from '../../pixels/animation.ts';
import { sequence } from '../../pixels/math.ts';
import { countSlots } from '../../pixels/picture.ts';
import { alpha, clearSlot, withClearSlot } from '../../pixels/rgba.ts';
import type { Animation, Bitmap, Palette } from '../../pixels/types.ts';

/** How a document leaves pixels unpainted. */
export interface Transparency {
  readonly palette: Palette;
  /** The one slot that is transparent on every layer but a background. */
  readonly slot: number;
  /** The palette has no transparent slot, so the first layer is a background, where `slot` shows its color. */
  readonly hasBackground: boolean;
}

const SAMPLED_FRAMES = 8;

/** Any slot would give the right picture. With a rare one, few of an effect's pixels end up on the background. */
function rarestSlot(animation: Animation): number {
  const count = Math.min(SAMPLED_FRAMES, animation.frames);
  const samples = sequence(count).map(
    (step) => drawFrame(animation, Math.floor((step * animation.frames) / count)).data,
  );
  const counts = countSlots(samples).subarray(0, animation.palette.length);
  return counts.lastIndexOf(Math.min(...counts));
}

export function transparencyFor(animation: Animation, layerCount: number): Transparency {
  const needsSlot = layerCount > 1 || animation.palette.some((color) => alpha(color) < 255);
  const palette = needsSlot ? withClearSlot(animation.palette) : animation.palette;
  const slot = clearSlot(palette);
  return { palette, slot: slot < 0 ? rarestSlot(animation) : slot, hasBackground: slot < 0 };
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

// Turns the screen after each layer into cels that give the same picture when they are flattened.

import { remap } from '../../pixels/bitmap.ts';
import { countSlots } from '../../pixels/picture.ts';
import { alpha, clearSlot, withClearSlot } from '../../pixels/rgba.ts';
import type { Bitmap, Palette, Patch } from '../../pixels/types.ts';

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

const UNCHANGED = -1;

/** Each patch after the first, with only the slots that its layer changed. */
function changesIn([picture, ...patches]: readonly Patch[]): Int16Array[] {
  const screen = picture.data.slice();
  return patches.map(({ x, y, width, height, data }) => {
    const changes = new Int16Array(data.length).fill(UNCHANGED);
    for (let row = 0; row < height; row++) {
      const shift = (y + row) * picture.width + x - row * width;
      for (let i = row * width; i < (row + 1) * width; i++) {
        if (screen[i + shift] === data[i]) continue;
        screen[i + shift] = data[i];
        changes[i] = data[i];
      }
    }
    return changes;
  });
}

/** Leaves in each patch only what its layer changed. Under a pixel that cannot cover, the layers below give way. */
export function splitIntoCels(patches: readonly Patch[], { palette, slot: clear, hasBackground }: Transparency): void {
  const [picture] = patches;
  const render = patches[patches.length - 1].data.slice();
  const written = Uint8Array.from(palette, (color, slot) => (alpha(color) ? slot : clear));
  const covers = Array.from(palette, (color, slot) => slot !== clear && alpha(color) === 255);
  const changes = changesIn(patches);
  if (written.some((slot, own) => slot !== own)) picture.data.set(remap(picture.data, written));
  const isTaken = new Uint8Array(render.length);
  for (let layer = patches.length - 1; layer > 0; layer--) {
    const { x, y, width, height, data } = patches[layer];
    const changed = changes[layer - 1];
    data.fill(clear);
    for (let row = 0; row < height; row++) {
      const shift = (y + row) * picture.width + x - row * width;
      for (let i = row * width; i < (row + 1) * width; i++) {
        if (changed[i] === UNCHANGED || isTaken[i + shift]) continue;
        const shown = render[i + shift];
        if (covers[shown] || !hasBackground) data[i] = written[changed[i]];
        if (covers[shown]) continue;
        isTaken[i + shift] = 1;
        picture.data[i + shift] = hasBackground ? written[shown] : clear;
      }
    }
  }
}

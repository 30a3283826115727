import { optionOf } from '../options/fields.ts';
import { clearSlot } from '../pixels/rgba.ts';
import { firstOf } from '../pixels/table.ts';
import type { Layer } from '../render/effect.ts';
import type { Plan } from './compile.ts';

/** 1 for each slot that fire, a flash or sparks paint on the empty canvas, and 0 for smoke, outlines and the picture. */
export function shiningSlots({ steps, layout, palette }: Plan): Uint8Array {
  const clear = clearSlot(palette);
  const shining = new Uint8Array(palette.length);
  for (const { id, tables } of clear < 0 ? [] : steps) {
    const layer = layout.layers[id] as Layer | undefined;
    const first = layer?.effect.shinesFrom?.(layer);
    if (!layer || first === undefined) continue;
    // An outline's table has one level.
    const own = tables.filter(({ inks }) => inks.length > 2 * 256 || optionOf(layer, 'outline') === undefined);
    for (const { inks } of own)
      for (let row = first * 256; row < inks.length; row += 256) shining[firstOf(inks[row + clear])] = 1;
  }
  return shining.fill(0, clear, clear + 1);
}

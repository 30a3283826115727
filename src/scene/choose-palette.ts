import { chroma, toLab } from '../color/oklab.ts';
import { pickColors } from '../color/planner.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { listSlots } from '../options/slots.ts';
import { failOption, OptionError, underOption } from '../pixels/errors.ts';
import { sequence } from '../pixels/math.ts';
import { freeSlots } from '../pixels/picture.ts';
import { alpha, BLACK } from '../pixels/rgba.ts';
import type { Color, Palette } from '../pixels/types.ts';
import { ensureClearSlot } from './base-picture.ts';
import type { Layout } from './layout.ts';
import { layerWithoutColors, slotsToMerge } from './make-room.ts';
import { optionPathOf } from './tree/nodes.ts';
import type { Wants } from './wants.ts';

/** With fewer free slots than this, effects work as they do in a locked palette. */
const FEW_SLOTS = 12;

/** It is the first picture's fault, so whoever knows that picture's name should add it. */
export class FullPaletteError extends OptionError {}

/** Sorted by hue and then from dark to bright, as an artist keeps a palette. */
function inRamps(colors: readonly Color[]): Color[] {
  const rank = (color: Color): number => {
    const lab = toLab(color);
    const hue = Math.floor((Math.fround(Math.atan2(-lab.b, -lab.a)) / Math.PI + 1) * 6);
    return (chroma(lab) < 0.08 * lab.l + 0.001 ? -1 : hue) * 2 + lab.l;
  };
  return colors.toSorted((p, q) => rank(p) - rank(q));
}

/** The palette with the colors that are most needed in the `free` slots. It is full if some had to go without. */
function filled(
  wants: Wants,
  free: readonly number[],
  reserved: readonly number[],
): { palette: Palette; isFull: boolean } {
  const colors = [...wants.palette];
  const existing = colors.filter((_, slot) => !free.includes(slot) && !reserved.includes(slot));
  const added = pickColors(wants.colors, existing, free.length);
  for (const [index, color] of inRamps(added).entries()) colors[free[index]] = color;
  return { palette: Uint32Array.from(colors, (color) => color ?? BLACK), isFull: added.length === free.length };
}

/** The picture's palette with the effects' colors. Where they do not fit, true color makes room. */
function withEffects(wants: Wants, { reserved, style, placed }: Layout): { palette: Palette; fixed: boolean } {
  const isOpen = (slot: number): boolean => !reserved.includes(slot);
  const lacking = (palette: Palette): number | undefined =>
    layerWithoutColors(
      wants,
      [...palette].filter((_, slot) => isOpen(slot)),
    );
  let free = freeSlots(wants.palette, wants.counts).filter((slot) => isOpen(slot) && !wants.claims.includes(slot));
  let { palette, isFull } = filled(wants, free, reserved);
  // The smooth style dithers between the colors that it has, so it needs room only where none is alike.
  if (isFull && wants.mayMerge && (style === 'flat' || lacking(palette) !== undefined)) {
    const taken = [...wants.palette.keys()].filter((slot) => isOpen(slot) && !free.includes(slot));
    const merged = slotsToMerge(wants, taken, free.length);
    free = [...free, ...merged].sort((p, q) => p - q);
    if (merged.length) ({ palette, isFull } = filled(wants, free, reserved));
  }
  const id =
    isFull && !wants.mayMerge && palette.some((color, slot) => isOpen(slot) && alpha(color))
      ? lacking(palette)
      : undefined;
  if (id !== undefined)
    throw new FullPaletteError(
      optionPathOf(placed[id].leaf.path),
      `the picture's palette is full, and has nothing like the colors of the ${placed[id].layer.effect.name}; free some slots, save the picture in true color, or give --lock to use the colors that it has`,
    );
  return { palette, fixed: isFull && free.length < FEW_SLOTS };
}

/** Settles the palette of a scene or a batch: the picture's own, with what the effects need in its free slots, or the one given. */
export function choosePalette(wants: Wants, layout: Layout): ScenePalette {
  const { target, reserved, settings } = layout;
  let { palette } = wants;
  let fixed = true;
  if (target) {
    const isUsed = (slot: number): boolean =>
      target.indexOf(target[slot]) === slot && wants.palette.includes(target[slot]);
    palette = wants.needsClearSlot ? ensureClearSlot(target, isUsed) : target;
  } else if (!settings.lock) ({ palette, fixed } = withEffects(wants, layout));
  if (reserved.length && sequence(palette.length).every((slot) => reserved.includes(slot) || !alpha(palette[slot]))) {
    failOption('reserve', 'this leaves the effects no color');
  }
  const ramps = (settings.ramps ?? []).map((ramp, index) =>
    underOption(['ramps', index], () => listSlots(ramp, palette.length)),
  );
  return new ScenePalette(palette, { fixed, dither: settings.dither === 'ordered', reserved, ramps });
}

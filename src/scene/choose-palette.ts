import { grownPalette } from '../color/grow-palette.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { withRules } from '../options/palette-fields.ts';
import { OptionError } from '../pixels/errors.ts';
import { alpha } from '../pixels/rgba.ts';
import type { Palette } from '../pixels/types.ts';
import { ensureClearSlot } from './base-picture.ts';
import type { Layout } from './layout.ts';
import { layerWithoutColors } from './make-room.ts';
import { optionPathOf } from './tree/nodes.ts';
import type { Wants } from './wants.ts';

/** It is the first picture's fault, so whoever knows that picture's name should add it. */
export class FullPaletteError extends OptionError {}

/** The picture's palette with the effects' colors. Where they do not fit, true color makes room. */
function withEffects(wants: Wants, { reserved, style, timed }: Layout): { palette: Palette; fixed: boolean } {
  const isOpen = (slot: number): boolean => !reserved.includes(slot);
  const lacking = (palette: Palette): number | undefined =>
    layerWithoutColors(
      wants,
      [...palette].filter((_, slot) => isOpen(slot)),
    );
  // The smooth style dithers between the colors that it has, so it needs room only where none is alike.
  const mayMerge = (full: Palette): boolean => wants.mayMerge && (style === 'flat' || lacking(full) !== undefined);
  const { palette, isFull, fixed } = grownPalette(wants, reserved, mayMerge);
  const id =
    isFull && !wants.mayMerge && palette.some((color, slot) => isOpen(slot) && alpha(color))
      ? lacking(palette)
      : undefined;
  if (id !== undefined)
    throw new FullPaletteError(
      optionPathOf(timed[id].leaf.path),
      `the picture's palette is full, and has nothing like the colors of the ${timed[id].layer.effect.name}; free some slots, save the picture in true color, or give --lock to use the colors that it has`,
    );
  return { palette, fixed };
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
  return withRules(palette, fixed, reserved, settings);
}

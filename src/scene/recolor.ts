import { isPhoto } from '../color/drawn-art.ts';
import { over } from '../color/mix.ts';
import { squaredDistance, toLab } from '../color/oklab.ts';
import { ScenePalette } from '../color/scene-palette.ts';
import { alpha } from '../pixels/rgba.ts';
import { identityTable, type Table } from '../pixels/table.ts';
import type { Draft } from './draft.ts';

/** In Oklab. */
const FAR = 0.11;

/** The one row that takes the picture's slots to the scene's: the background filled in, and any new palette applied. */
export function recoloring({ base, layout }: Pick<Draft, 'base' | 'layout'>, { palette, rules }: ScenePalette): Table {
  const shown = base.palette.map((color) => over(layout.background, color));
  // Reserved slots are closed to effects, but not to the picture.
  const open = new ScenePalette(palette, { ...rules, reserved: [] });
  const inks = open.match(shown, true);
  const isFar = (slot: number): boolean =>
    alpha(shown[slot]) === 255 && squaredDistance(toLab(shown[slot]), open.shades[inks[slot]]) > FAR * FAR;
  const isDithered = (slot: number): boolean =>
    layout.picture !== undefined &&
    !palette.includes(shown[slot]) &&
    (isPhoto(layout.picture.art) || (layout.style === 'smooth' && alpha(base.palette[slot]) > 0 && isFar(slot)));
  for (const slot of [...shown.keys()].filter(isDithered)) [inks[slot]] = open.match([shown[slot]]);
  const table = identityTable(1);
  shown.forEach((color, slot) => {
    const stays = color === palette[slot] || (!alpha(color) && slot < palette.length && !alpha(palette[slot]));
    if (!stays) table[slot] = inks[slot];
  });
  return table;
}

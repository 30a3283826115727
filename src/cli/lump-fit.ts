import { COLORMAP_SHADES } from '../color/doom.ts';
import { toLab } from '../color/oklab.ts';
import { OptionError } from '../pixels/errors.ts';
import type { Art, Palette } from '../pixels/types.ts';
import { type Assets, shortName } from '../scene/asset.ts';
import type { Scene } from '../scene/normalize.ts';

/** In the right palette, each column of a COLORMAP darkens steadily. In a wrong one, its lightness zigzags. */
const MOST_ZIGZAG = 2;

function fits({ width, frames: [slots] }: Art, palette: Palette): boolean {
  const lightness = Array.from(palette, (color) => toLab(color).l);
  let [traveled, direct] = [0, 0];
  for (let column = 0; column < Math.min(width, palette.length); column++) {
    const at = (row: number): number => lightness[slots[row * width + column]];
    for (let row = 1; row < COLORMAP_SHADES; row++) traveled += Math.abs(at(row) - at(row - 1));
    direct += Math.abs(at(0) - at(COLORMAP_SHADES - 1));
  }
  return !(traveled > MOST_ZIGZAG * direct);
}

/** A COLORMAP lump holds slots and no colors, so on a picture of another palette it would scramble them. */
export function misfitLump(scene: Scene, assets: Assets, palette: Palette): OptionError | undefined {
  const file = scene.files.find(({ role, hidden }) => role === 'colormap' && !hidden);
  const table = file && (assets(file) as Art);
  if (!file || table?.palette?.length !== 0 || scene.document.palette || scene.document.swap || fits(table, palette))
    return undefined;
  const problem = "was made for another palette than the picture's; give that one with --palette, as the game's WAD";
  return new OptionError(file.path, `${shortName(file.name)} ${problem}`);
}

// What the add-on needs for water and air, since Godot has none of the drawings.

import { THICKNESS } from '../../effects/fog/banks.ts';
import { THINNING } from '../../effects/fog/patches.ts';
import { STRIP, WAVE } from '../../effects/haze/shimmer.ts';
import { HIGHEST_REFLECTED } from '../../effects/mirror/surface.ts';
import { STRENGTHS } from '../../effects/shafts/beams.ts';
import { DOTS_FROM, FOG_DRIFT, TALLEST_BANKS, TURN_SPEED } from '../../live/air/draw-air.ts';
import { DEEPEST_REFLECTION, GLINT_SHARES } from '../../live/air/draw-water.ts';
import { TILE_FRAMES, TILES } from '../../live/air/tiles.ts';
import { createBitmap, paste } from '../../pixels/bitmap.ts';

export const AIR_NUMBERS = {
  DEEPEST_REFLECTION,
  DOTS_FROM,
  FOG_DRIFT,
  GLINT_SHARES,
  HIGHEST_REFLECTED,
  STRENGTHS,
  STRIP,
  TALLEST_BANKS,
  THICKNESS,
  THINNING,
  TILE_FRAMES,
  TURN_SPEED,
};

/** The tables' `air`. `picture` writes a picture from its width and its bytes. */
export function airOf(isLocked: boolean, picture: (width: number, bytes: Uint8Array) => string): string {
  const tiles = Object.entries(TILES).map(([name, tile]) => {
    const { width, height } = tile;
    // Side by side, a row follows its like in the last frame, which deflates well.
    const strip = createBitmap({ width: width * TILE_FRAMES, height });
    for (let index = 0; index < TILE_FRAMES; index++)
      paste(strip, { width, height, data: tile.frame(index) }, index * width, 0);
    return `"${name}": {"height": ${height}, "seconds": ${tile.seconds}, "frames": ${picture(strip.width, strip.data)}}`;
  });
  return `{"is_locked": ${isLocked}, "waves": PackedInt32Array(${WAVE.join(', ')}), ${tiles.join(', ')}}`;
}

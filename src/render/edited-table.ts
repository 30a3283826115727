import { COLORMAP_SHADES } from '../color/doom.ts';
import { addSwatch, type Swatches } from '../color/planner.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { remap } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { countSlots } from '../pixels/picture.ts';
import type { Art, Bitmap, Picture } from '../pixels/types.ts';

/** A table that `emberglass table` wrote and an artist may have repainted. It has a column for each slot. */
export class EditedTable {
  private readonly picture: Picture;

  constructor(art: Art, kind: 'colormap' | 'tranmap') {
    const height = kind === 'colormap' ? COLORMAP_SHADES + 2 : art.width;
    if (!art.palette) fail('a table may have at most 256 colors');
    if (art.width > 256 || art.height !== height) {
      const shape = kind === 'colormap' ? `${height} pixels tall` : 'square';
      fail(
        `it is ${art.width}x${art.height}, but a ${kind} is ${shape} and at most 256 wide; "emberglass table ${kind}" writes one`,
      );
    }
    this.picture = art;
  }

  /** Colors that the artist painted in outrank any that we would choose. */
  addWants(wanted: Swatches): void {
    const counts = countSlots(this.picture.frames);
    this.picture.palette.forEach((color, slot) => {
      addSwatch(wanted, color, counts[slot] ? 1000 : 0);
    });
  }

  /** The cells as slots of the scene. They go by color, since a paint program may have saved them in any order. */
  resolve(scenePalette: ScenePalette): Bitmap {
    const { width, height, palette, frames } = this.picture;
    const slots = Uint8Array.from(scenePalette.match(palette, true), (ink, slot) => {
      if (palette[slot] === scenePalette.palette[slot]) return slot;
      return scenePalette.palette.includes(palette[slot]) ? scenePalette.palette.indexOf(palette[slot]) : ink;
    });
    return { width, height, data: remap(frames[0], slots) };
  }
}

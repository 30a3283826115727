import { COLORMAP_SHADES } from '../color/doom.ts';
import { addSwatch, type Swatches } from '../color/planner.ts';
import type { ScenePalette } from '../color/scene-palette.ts';
import { crop } from '../pixels/bitmap.ts';
import { fail } from '../pixels/errors.ts';
import { still } from '../pixels/picture.ts';
import { alpha, withAlpha } from '../pixels/rgba.ts';
import type { Art, Bitmap, Color, Picture } from '../pixels/types.ts';

/** A lump has slots and no colors. As a picture, it has an empty palette. */
export function pictureOfLump(lump: Bitmap): Picture {
  // A short palette's table is padded with columns of zeros, and a tranmap with such rows too.
  const filled = lump.data.reduce((most, slot, i) => (slot ? Math.max(most, (i % lump.width) + 1) : most), 0);
  const width = lump.data.every((slot) => slot < filled) ? filled : lump.width;
  const height = lump.height === lump.width ? width : lump.height;
  return still(crop(lump, { x: 0, y: 0, width, height }), new Uint32Array(0));
}

/** A table that `emberglass table` wrote and an artist may have repainted, or a lump. It has a column for each slot. */
export class EditedTable {
  private readonly art: Art;
  /** Each cell's color. A lump has none. */
  private readonly colors?: Uint32Array;

  constructor(art: Art, kind: 'colormap' | 'tranmap') {
    const height = kind === 'colormap' ? COLORMAP_SHADES + 2 : art.width;
    if (art.width > 256 || art.height !== height) {
      const shape = kind === 'colormap' ? `${height} pixels tall` : 'square';
      fail(
        `it is ${art.width}x${art.height}, but a ${kind} is ${shape} and at most 256 wide; "emberglass table ${kind}" writes one`,
      );
    }
    this.art = art;
    if (!art.palette) this.colors = art.frames[0];
    else if (art.palette.length) this.colors = Uint32Array.from(art.frames[0], (slot) => art.palette[slot]);
  }

  /** Colors that the artist painted in outrank any that we would choose. */
  addWants(wanted: Swatches): void {
    const { palette } = this.art;
    const painted = new Set(this.colors);
    for (const color of palette?.filter((each) => painted.has(each)) ?? painted) addSwatch(wanted, color, 1000);
  }

  /** The cells as slots of the scene. They go by color, since a paint program may have saved them in any order. */
  resolve(scenePalette: ScenePalette): Bitmap {
    const { art, colors } = this;
    const { width, height } = art;
    const { palette } = scenePalette;
    if (!colors) return this.slotsOfLump(scenePalette);
    const distinct = [...new Set(colors)];
    const nearest = scenePalette.match(distinct, true);
    const slotOf = new Map<Color, number>(
      distinct.map((color, index) => [color, palette.includes(color) ? palette.indexOf(color) : nearest[index]]),
    );
    // Of duplicates, a cell takes the slot that it was saved with, or else its column's.
    const data = Uint8Array.from(colors, (color, i) => {
      if (art.palette && !art.trueColor && palette[art.frames[0][i]] === color) return art.frames[0][i];
      return palette[i % width] === color ? i % width : (slotOf.get(color) as number);
    });
    return { width, height, data };
  }

  private slotsOfLump(scenePalette: ScenePalette): Bitmap {
    const { width, height, frames } = this.art;
    const { palette } = scenePalette;
    // A sprite's transparent slot is a color to the lump, and must not make holes.
    const opaqueSlots = scenePalette.match(
      palette.map((color) => withAlpha(color, 255)),
      true,
    );
    const data = Uint8Array.from(frames[0], (slot, i) => {
      if (slot >= palette.length)
        fail(`the table is a lump for more than these ${palette.length} slots; give the palette that it was made for`);
      return alpha(palette[slot]) || slot === i % width ? slot : opaqueSlots[slot];
    });
    return { width, height, data };
  }
}

import { sequence } from '../pixels/math.ts';
import { alpha, BLACK, luma, rgba, withAlpha } from '../pixels/rgba.ts';
import type { Bitmap, Color, Palette } from '../pixels/types.ts';
import { Matcher } from './matcher.ts';
import { illuminate, over } from './mix.ts';

/** A COLORMAP's rows of light. Two more follow them. */
export const COLORMAP_SHADES = 32;

/** The nearest slot for each cell. A cell that wants its column's own color keeps that slot, even a duplicate. */
function lookupTable(palette: Palette, height: number, wanted: (row: number, column: Color) => Color): Bitmap {
  const width = palette.length;
  const colors = new Uint32Array(width * height);
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++) colors[i++] = wanted(row, palette[column]);
  }
  const opaque = sequence(width).filter((slot) => alpha(palette[slot]) > 0);
  const data = new Uint8Array(new Matcher(palette, opaque.length ? opaque : [0]).match(colors));
  for (let i = 0; i < data.length; i += width) {
    for (let column = 0; column < width; column++) {
      if (colors[i + column] === palette[column] || !alpha(palette[column])) data[i + column] = column;
    }
  }
  return { width, height, data };
}

/** Doom's COLORMAP: 32 rows from full light down, the inverted gray of invulnerability, and black. */
export function colormap(palette: Palette): Bitmap {
  return lookupTable(palette, COLORMAP_SHADES + 2, (row, color) => {
    const light = (COLORMAP_SHADES - row) / COLORMAP_SHADES;
    if (row < COLORMAP_SHADES) return illuminate(color, light, light, light);
    const gray = 255 - Math.round(luma(color));
    return row === COLORMAP_SHADES ? rgba(gray, gray, gray) : BLACK;
  });
}

/** Boom's TRANMAP: a row for each background, a column for each foreground. */
export function tranmap(palette: Palette, opacity = 0.66): Bitmap {
  const table = lookupTable(palette, palette.length, (row, color) =>
    over(withAlpha(palette[row], 255), color, opacity),
  );
  if (opacity === 0) for (let i = 0; i < table.data.length; i++) table.data[i] = i / table.width;
  return table;
}

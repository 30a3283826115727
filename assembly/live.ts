// What light needs to work on a game's own screen and world.

import { firstLanes } from './bytes';

/** Copies a rectangle of bytes, with the bits of `flip` flipped. */
export function copyRectangle(
  to: usize,
  toStride: i32,
  from: usize,
  fromStride: i32,
  width: i32,
  rows: i32,
  flip: i32,
): void {
  const flips = i8x16.splat(<i8>flip);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const at = to + row * toStride + column;
      const bytes = v128.xor(v128.load(from + row * fromStride + column), flips);
      v128.store(at, v128.bitselect(bytes, v128.load(at), inline.always(firstLanes(width - column))));
    }
  }
}

/** Four times a color's column. */
function columnOf(color: u32, pairs: usize, exact: usize, nearest: usize): u32 {
  const found = <u32>load<u16>(exact + (((<u32>load<u16>(pairs + (color & 0xffff) * 2)) << 9) | ((color >> 15) & 510)));
  if (found) return found * 4 - 4;
  return <u32>load<u16>(nearest + (((color >> 2) & 63) | ((color >> 4) & 0xfc0) | ((color >> 6) & 0x3f000)) * 2) * 4;
}

/**
 * Gives each RGBA pixel its shade in its row of `table`, which is `columns` wide, and keeps its alpha. `pairs`, `exact`
 * and `nearest` find its column, as src/live/columns.ts says.
 */
export function lightRgba(
  pixels: usize,
  width: i32,
  height: i32,
  rows: usize,
  stride: i32,
  table: usize,
  columns: i32,
  pairs: usize,
  exact: usize,
  nearest: usize,
): void {
  const pitch = columns * 4;
  for (let y = 0; y < height; y++) {
    const line = pixels + y * width * 4;
    const levels = rows + y * stride;
    let x = 0;
    for (; x + 4 <= width; x += 4) {
      const at = line + x * 4;
      const colors = v128.load(at);
      const four = load<u32>(levels + x);
      let shades = v128.load32_zero(
        table + (four & 255) * pitch + inline.always(columnOf(load<u32>(at), pairs, exact, nearest)),
      );
      shades = v128.load32_lane(
        table + ((four >> 8) & 255) * pitch + inline.always(columnOf(load<u32>(at, 4), pairs, exact, nearest)),
        shades,
        1,
      );
      shades = v128.load32_lane(
        table + ((four >> 16) & 255) * pitch + inline.always(columnOf(load<u32>(at, 8), pairs, exact, nearest)),
        shades,
        2,
      );
      shades = v128.load32_lane(
        table + (four >> 24) * pitch + inline.always(columnOf(load<u32>(at, 12), pairs, exact, nearest)),
        shades,
        3,
      );
      const isShown = i32x4.gt_u(colors, i32x4.splat(0xffffff));
      v128.store(at, v128.bitselect(shades, colors, i32x4.shr_u(isShown, 8)));
    }
    for (; x < width; x++) {
      const color = load<u32>(line + x * 4);
      const shade = load<u32>(table + <i32>load<u8>(levels + x) * pitch + columnOf(color, pairs, exact, nearest));
      if (color > 0xffffff) store<u32>(line + x * 4, (color | 0xffffff) & shade);
    }
  }
}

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
  for (let y = 0; y < height; y++) {
    const line = pixels + y * width * 4;
    for (let x = 0; x < width; x++) {
      const color = load<u32>(line + x * 4);
      if (color < 0x1000000) continue;
      const pair = <u32>load<u16>(pairs + (color & 0xffff) * 2);
      let column = <i32>load<u16>(exact + ((pair << 8) | ((color >> 16) & 255)) * 2) - 1;
      if (column < 0)
        column = load<u16>(nearest + (((color >> 2) & 63) | ((color >> 4) & 0xfc0) | ((color >> 6) & 0x3f000)) * 2);
      const shade = load<u32>(table + (<i32>load<u8>(rows + y * stride + x) * columns + column) * 4);
      store<u32>(line + x * 4, (color | 0xffffff) & shade);
    }
  }
}

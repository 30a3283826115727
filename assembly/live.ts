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

/** One more than a color's column, or 0 if the art lacks it. */
function columnOf(color: u32, pairs: usize, exact: usize): u32 {
  return <u32>load<u16>(exact + (((<u32>load<u16>(pairs + (color & 0xffff) * 2)) << 9) | ((color >> 15) & 510)));
}

function channelsOf(color: u32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(color)));
}

/** A color that the art lacks keeps its difference from the nearest, times the alpha of that one's shade. */
function shadeOfOther(color: u32, row: usize, ownRow: usize, nearest: usize): u32 {
  const place = ((color >> 2) & 63) | ((color >> 4) & 0xfc0) | ((color >> 6) & 0x3f000);
  const column = <u32>load<u16>(nearest + place * 2) * 4;
  const shade = load<u32>(row + column);
  const difference = i32x4.sub(channelsOf(color), channelsOf(load<u32>(ownRow + column)));
  const gain = (shade >> 24) + (shade >> 31);
  const kept = i32x4.shr_s(i32x4.add(i32x4.mul(difference, i32x4.splat(gain)), i32x4.splat(128)), 8);
  const sum = i32x4.add(channelsOf(shade), kept);
  const narrow = i16x8.narrow_i32x4_s(sum, sum);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(narrow, narrow), 0);
}

/**
 * Gives each RGBA pixel its shade in its row of `table`, which is `columns` wide, and keeps its alpha. `pairs`, `exact`
 * and `nearest` find its column, as src/live/columns.ts says. `ownRow` is the row of the columns' own colors.
 */
export function lightRgba(
  pixels: usize,
  width: i32,
  height: i32,
  rows: usize,
  stride: i32,
  table: usize,
  columns: i32,
  ownRow: i32,
  pairs: usize,
  exact: usize,
  nearest: usize,
): void {
  const pitch = columns * 4;
  const own = table + ownRow * pitch;
  for (let y = 0; y < height; y++) {
    const line = pixels + y * width * 4;
    const levels = rows + y * stride;
    for (let x = 0; x < width; x++) {
      while (x + 4 <= width) {
        const at = line + x * 4;
        const first = inline.always(columnOf(load<u32>(at), pairs, exact));
        const second = inline.always(columnOf(load<u32>(at, 4), pairs, exact));
        const third = inline.always(columnOf(load<u32>(at, 8), pairs, exact));
        const fourth = inline.always(columnOf(load<u32>(at, 12), pairs, exact));
        if (<i32>((first - 1) | (second - 1) | (third - 1) | (fourth - 1)) < 0) break;
        const colors = v128.load(at);
        const four = load<u32>(levels + x);
        let shades = v128.load32_zero(table - 4 + (four & 255) * pitch + first * 4);
        shades = v128.load32_lane(table - 4 + ((four >> 8) & 255) * pitch + second * 4, shades, 1);
        shades = v128.load32_lane(table - 4 + ((four >> 16) & 255) * pitch + third * 4, shades, 2);
        shades = v128.load32_lane(table - 4 + (four >> 24) * pitch + fourth * 4, shades, 3);
        const isShown = i32x4.gt_u(colors, i32x4.splat(0xffffff));
        v128.store(at, v128.bitselect(shades, colors, i32x4.shr_u(isShown, 8)));
        x += 4;
      }
      if (x === width) break;
      const color = load<u32>(line + x * 4);
      if (color <= 0xffffff) continue;
      const row = table + <i32>load<u8>(levels + x) * pitch;
      const found = inline.always(columnOf(color, pairs, exact));
      const shade = found ? load<u32>(row + found * 4 - 4) : shadeOfOther(color, row, own, nearest);
      store<u32>(line + x * 4, (color & 0xff000000) | (shade & 0xffffff));
    }
  }
}

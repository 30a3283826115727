// A flat lamp's light, exactly as src/light/reference.ts defines it. It is worked out in a `pool`: a rectangle whose rows
// are padded with zeros to whole vectors. `x` and `y` are the lamp's place from that rectangle's top left.

import { CORE_LIGHT, FULL_LIGHT, GLINT, GRAIN_SIDE, LAMP_HEIGHT, POOL_EDGE } from '../src/kernels/constants';
import { firstLanes } from './bytes';

export function pitchOf(width: i32): i32 {
  return (width + 15) & ~15;
}

export function squared(distance: i32, scale: i32): i32 {
  const share = (abs(distance) * scale) >> 8;
  return (share * share) >> 14;
}

function roughLength(dx: v128, dy: v128): v128 {
  const across = i32x4.abs(dx);
  const down = i32x4.abs(dy);
  return i32x4.add(i32x4.max_s(across, down), i32x4.shr_s(i32x4.min_s(across, down), 1));
}

/** SIMD cannot divide integers. Below 2^24, dividing floats and truncating gives the same result. */
export function divide(dividend: v128, divisor: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.div(f32x4.convert_i32x4_s(dividend), f32x4.convert_i32x4_s(divisor)));
}

function asBytes(values: v128): v128 {
  const halves = i16x8.narrow_i32x4_s(values, values);
  return i8x16.narrow_i16x8_u(halves, halves);
}

export function eightLevels(left: v128, grain: v128, fray: v128, gain: v128): v128 {
  const t = i16x8.max_s(i16x8.splat(0), i16x8.sub(left, i16x8.shr_u(i16x8.mul(grain, fray), 4)));
  return i16x8.q15mulr_sat_s(i16x8.q15mulr_sat_s(t, i16x8.add(t, i16x8.splat(<i16>(POOL_EDGE - 1)))), gain);
}

/**
 * `columns` has room for two bytes a column. `grain` has each row of the tile twice over, and `grainX`, `grainY` and
 * `parity` are those of the top left pixel.
 */
export function drawPool(
  pool: usize,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  scaleX: i32,
  scaleY: i32,
  gain: i32,
  top: i32,
  seam: i32,
  parity: i32,
  fray: i32,
  grain: usize,
  grainX: i32,
  grainY: i32,
  streak: i32,
  columns: usize,
): void {
  const pitch = pitchOf(width);
  for (let column = 0; column < pitch; column++)
    store<i16>(columns + column * 2, column < width ? squared(column - x, scaleX) : POOL_EDGE);
  const frays = i16x8.splat(<i16>fray);
  const gains = i16x8.splat(<i16>gain);
  const tops = i8x16.splat(<i8>top);
  for (let row = 0; row < rows; row++) {
    const checker = i32x4.splat((row + parity) & 1 ? seam : seam << 16);
    const inRow = i16x8.sub(i16x8.splat(<i16>(POOL_EDGE - squared(row - y, scaleY))), checker);
    const grainRow = grain + (((row + grainY) * streak) & (GRAIN_SIDE - 1)) * GRAIN_SIDE * 2;
    for (let column = 0; column < pitch; column += 16) {
      const grains = v128.load(grainRow + ((column + grainX) & (GRAIN_SIDE - 1)));
      const first = i16x8.sub(inRow, v128.load(columns + column * 2));
      const second = i16x8.sub(inRow, v128.load(columns + column * 2, 16));
      const levels = i8x16.narrow_i16x8_u(
        inline.always(eightLevels(first, i16x8.extend_low_i8x16_u(grains), frays, gains)),
        inline.always(eightLevels(second, i16x8.extend_high_i8x16_u(grains), frays, gains)),
      );
      v128.store(pool + row * pitch + column, i8x16.min_u(levels, tops));
    }
  }
}

export function limitToCone(
  pool: usize,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  isWide: bool,
  leftX: i32,
  leftY: i32,
  rightX: i32,
  rightY: i32,
  blur: i32,
): void {
  const half = i32x4.splat(2048);
  for (let row = 0; row < rows; row++) {
    const dy = row - y;
    for (let column = 0; column < width; column += 4) {
      const at = pool + row * pitchOf(width) + column;
      if (load<u32>(at) === 0) continue;
      const dx = i32x4.add(i32x4.splat(column - x), i32x4(0, 1, 2, 3));
      const left = i32x4.add(i32x4.mul(dx, i32x4.splat(leftX)), i32x4.splat(dy * leftY));
      const right = i32x4.add(i32x4.mul(dx, i32x4.splat(rightX)), i32x4.splat(dy * rightY));
      const inside = i32x4.add(isWide ? i32x4.max_s(left, right) : i32x4.min_s(left, right), half);
      const length = inline.always(roughLength(dx, i32x4.splat(dy)));
      const fade = i32x4.shr_s(i32x4.add(half, i32x4.mul(length, i32x4.splat(blur))), 8);
      const share = i32x4.min_s(i32x4.shr_s(i32x4.max_s(inside, i32x4.splat(0)), 8), fade);
      const limit = inline.always(divide(i32x4.mul(share, i32x4.splat(255)), fade));
      v128.store32_lane(at, i8x16.min_u(v128.load32_zero(at), inline.always(asBytes(limit))), 0);
    }
  }
}

function signedBytes(four: u32): v128 {
  return i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(i32x4.splat(four)));
}

/** The normals are signed bytes. They count only where `exposed`, unless that is 0, has 255. All three have `stride`. */
export function shadeRelief(
  pool: usize,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  normalX: usize,
  normalY: usize,
  exposed: usize,
  stride: i32,
  top: i32,
  shine: i32,
): void {
  const zero = i32x4.splat(0);
  const whole = i32x4.splat(128);
  const core = i32x4.splat(CORE_LIGHT);
  for (let row = 0; row < rows; row++) {
    const dy = i32x4.splat(row - y);
    for (let column = 0; column < width; column += 4) {
      const at = pool + row * pitchOf(width) + column;
      const i = row * stride + column;
      if ((column & 15) === 0) {
        const slopes = v128.or(v128.load(normalX + i), v128.load(normalY + i));
        if (!v128.any_true(slopes) || !v128.any_true(v128.load(at))) {
          column += 12;
          continue;
        }
      }
      const shown: u32 = exposed ? load<u32>(exposed + i) : 0xffffffff;
      const xs = load<u32>(normalX + i) & shown;
      const ys = load<u32>(normalY + i) & shown;
      if ((xs | ys) === 0) continue;
      const level = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(at)));
      const dx = i32x4.add(i32x4.splat(column - x), i32x4(0, 1, 2, 3));
      const away = i32x4.add(
        i32x4.mul(inline.always(signedBytes(xs)), dx),
        i32x4.mul(inline.always(signedBytes(ys)), dy),
      );
      const length = i32x4.add(inline.always(roughLength(dx, dy)), i32x4.splat(LAMP_HEIGHT));
      const facing = inline.always(divide(i32x4.abs(away), length));
      const twice = i32x4.add(facing, facing);
      const shaded = i32x4.shr_s(i32x4.mul(i32x4.min_s(level, core), i32x4.max_s(zero, i32x4.sub(whole, twice))), 7);
      const lit = i32x4.min_s(i32x4.splat(top), i32x4.shr_s(i32x4.mul(level, i32x4.add(whole, twice)), 7));
      const glints = v128.and(
        i32x4.ge_s(lit, core),
        i32x4.gt_s(i32x4.mul(facing, i32x4.splat(shine)), i32x4.splat(GLINT)),
      );
      const sloped = v128.bitselect(shaded, v128.bitselect(i32x4.splat(255), lit, glints), i32x4.gt_s(away, zero));
      v128.store32_lane(at, inline.always(asBytes(v128.bitselect(level, sloped, i32x4.eq(facing, zero)))), 0);
    }
  }
}

/** Adds levels that have a `pitch` to `sum`, where `mask`, unless that is 0, has 255. Those two have `stride`. */
export function addPool(sum: usize, mask: usize, stride: i32, pool: usize, pitch: i32, width: i32, rows: i32): void {
  const highlight = i8x16.splat(-1);
  const full = i8x16.splat(<i8>FULL_LIGHT);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      let level = v128.and(v128.load(pool + row * pitch + column), inline.always(firstLanes(width - column)));
      if (mask) level = v128.and(level, v128.load(mask + i));
      const before = v128.load(sum + i);
      const highlights = i8x16.eq(i8x16.max_u(before, level), highlight);
      v128.store(sum + i, v128.or(i8x16.min_u(i8x16.add_sat_u(before, level), full), highlights));
    }
  }
}

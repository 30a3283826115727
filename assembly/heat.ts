// Flames are drawn on a plane of heat, whose contours are their bands.

import { FULL_HEAT, OUTLINE_HEAT } from '../src/kernels/constants';

/** The high bytes of sixteen products. */
function scaled(one: v128, other: v128): v128 {
  const low = i16x8.extmul_low_i8x16_u(one, other);
  const high = i16x8.extmul_high_i8x16_u(one, other);
  return i8x16.shuffle(low, high, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
}

/**
 * Raises sixteen heats to others, and by up to a quarter of `softness` more where the two are alike. That rounds the
 * corner between two tongues. `softness` is `OUTLINE_HEAT >> hardness`.
 */
export function united(before: v128, heat: v128, softness: v128, hardness: i32): v128 {
  const lower = i8x16.min_u(before, heat);
  const higher = i8x16.max_u(before, heat);
  const nearness = i8x16.sub_sat_u(softness, i8x16.sub(higher, lower));
  const fill = inline.always(scaled(nearness, i8x16.shl(nearness, hardness)));
  return i8x16.add_sat_u(higher, i8x16.min_u(fill, i8x16.shr_u(lower, 2)));
}

/** The lengths of eight vectors from their two sides, to within 1%: the longest of their shadows at every 15 degrees. */
export function distanceOf(across: v128, down: v128): v128 {
  const longer = i16x8.max_s(across, down);
  const shorter = i16x8.min_s(across, down);
  const at15 = i16x8.add(i16x8.sub(longer, i16x8.shr_u(longer, 5)), i16x8.shr_u(shorter, 2));
  const at30 = i16x8.add(i16x8.sub(longer, i16x8.shr_u(longer, 3)), i16x8.shr_u(shorter, 1));
  const at45 = i16x8.q15mulr_sat_s(i16x8.add_sat_s(longer, shorter), i16x8.splat(23_170));
  return i16x8.max_s(i16x8.max_s(longer, at15), i16x8.max_s(at30, at45));
}

export function four(value: f64): v128 {
  return f32x4.splat(<f32>value);
}

/** `a + t * b` */
export function along(a: v128, t: v128, b: v128): v128 {
  return f32x4.add(a, f32x4.mul(t, b));
}

/** Adds a rectangle of heat, made colder by `cooling`, to a plane. Both must have room after each row. */
export function addHeat(
  plane: usize,
  stride: i32,
  heat: usize,
  heatStride: i32,
  width: i32,
  rows: i32,
  cooling: i32,
): void {
  const softness = i8x16.splat(<i8>(OUTLINE_HEAT >> 1));
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 16) {
      const added = i8x16.sub_sat_u(v128.load(heat + y * heatStride + x), i8x16.splat(<i8>cooling));
      const at = plane + y * stride + x;
      v128.store(at, inline.always(united(v128.load(at), added, softness, 1)));
    }
  }
}

/**
 * Fills a rectangle from a square plane that is turned. Its first pixel comes from `firstU`, `firstV` of that plane, and a step
 * right moves that by `cosine`, `-sine`.
 */
export function turnHeat(
  target: usize,
  stride: i32,
  width: i32,
  rows: i32,
  source: usize,
  side: i32,
  firstU: f64,
  firstV: f64,
  cosine: f64,
  sine: f64,
): void {
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x++) {
      const u = <i32>((firstU + x * cosine + y * sine) * 16 + 0.5);
      const v = <i32>((firstV - x * sine + y * cosine) * 16 + 0.5);
      const at = source + (v >> 4) * side + (u >> 4);
      const upper = <i32>load<u8>(at) * (16 - (u & 15)) + <i32>load<u8>(at, 1) * (u & 15);
      const lower = <i32>load<u8>(at + side) * (16 - (u & 15)) + <i32>load<u8>(at + side, 1) * (u & 15);
      store<u8>(target + y * stride + x, (upper * (16 - (v & 15)) + lower * (v & 15) + 128) >> 8);
    }
  }
}

/** Cuts heat into levels, in place: 0 outside the flames, and 1 to `bands` from their outline to their core. */
export function cutBands(plane: usize, stride: i32, width: i32, rows: i32, bands: i32): void {
  const perHeat = i8x16.splat(<i8>((bands * 256) / FULL_HEAT));
  const outline = i8x16.splat(<i8>OUTLINE_HEAT);
  const highest = i8x16.splat(<i8>(bands - 1));
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < width; x += 16) {
      const heat = v128.load(plane + y * stride + x);
      const band = inline.always(scaled(i8x16.sub_sat_u(heat, outline), perHeat));
      // A comparison that holds is -1, so this counts from 1 inside the outline.
      v128.store(plane + y * stride + x, i8x16.sub(i8x16.min_u(band, highest), i8x16.ge_u(heat, outline)));
    }
  }
}

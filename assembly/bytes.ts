/** Rounds four levels, and stores them as bytes. */
export function storeFour(to: usize, values: v128): void {
  const whole = i32x4.trunc_sat_f32x4_s(f32x4.add(values, f32x4.splat(0.5)));
  const halves = i16x8.narrow_i32x4_s(whole, whole);
  v128.store32_lane(to, i8x16.narrow_i16x8_u(halves, halves), 0);
}

export function lanes(): v128 {
  return i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
}

/** 255 in the first `count` lanes: those that are still within a row. */
export function firstLanes(count: i32): v128 {
  return i8x16.lt_u(lanes(), i8x16.splat(<i8>min(16, count)));
}

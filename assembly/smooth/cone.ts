// As in light.ts, each address is the top left of the rectangle being lit, and positions are relative to that corner.
// Fractions come in 65,536ths, because JavaScript may allocate to pass them as they are.

import { firstLanes, storeFour } from '../bytes';

function fraction(fixed: i32): f32 {
  return <f32>fixed / 65_536;
}

/**
 * 255 inside a cone from (`x`, `y`) along a unit vector, and 0 outside. `sine` and `cosine` are those of half its
 * width. Its edges fade inward, over `blur` of the distance from its tip.
 */
export function cone(
  target: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  towardX: i32,
  towardY: i32,
  sine: i32,
  cosine: i32,
  blur: i32,
): void {
  const half = f32x4.splat(0.5);
  for (let row = 0; row < rows; row++) {
    const dy = f32x4.splat(<f32>(row - y));
    for (let column = 0; column < width; column += 4) {
      const dx = f32x4.add(f32x4.splat(<f32>(column - x)), f32x4(0, 1, 2, 3));
      const along = f32x4.add(
        f32x4.mul(dx, f32x4.splat(fraction(towardX))),
        f32x4.mul(dy, f32x4.splat(fraction(towardY))),
      );
      const across = f32x4.abs(
        f32x4.sub(f32x4.mul(dx, f32x4.splat(fraction(towardY))), f32x4.mul(dy, f32x4.splat(fraction(towardX)))),
      );
      const distance = f32x4.sqrt(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)));
      const inside = f32x4.sub(
        f32x4.mul(along, f32x4.splat(fraction(sine))),
        f32x4.mul(across, f32x4.splat(fraction(cosine))),
      );
      // Over a quarter turn from the edge, its nearest point is the tip.
      const onEdge = f32x4.add(
        f32x4.mul(along, f32x4.splat(fraction(cosine))),
        f32x4.mul(across, f32x4.splat(fraction(sine))),
      );
      const fromTip = cosine < 0 ? distance : f32x4.neg(distance);
      const depth = v128.bitselect(fromTip, inside, f32x4.lt(onEdge, f32x4.splat(0)));
      const share = f32x4.div(
        f32x4.add(depth, half),
        f32x4.add(half, f32x4.mul(distance, f32x4.splat(fraction(blur)))),
      );
      const level = f32x4.mul(f32x4.min(share, f32x4.splat(1)), f32x4.splat(255));
      inline.always(storeFour(target + row * stride + column, level));
    }
  }
}

/** Multiplies `light` by `shares`, of which 255 is the whole. */
export function dim(light: usize, shares: usize, stride: i32, width: i32, rows: i32): void {
  const round = i16x8.splat(255);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      const share = v128.or(v128.load(shares + i), v128.not(inline.always(firstLanes(width - column))));
      const level = v128.load(light + i);
      const low = i16x8.shr_u(i16x8.add(i16x8.extmul_low_i8x16_u(level, share), round), 8);
      const high = i16x8.shr_u(i16x8.add(i16x8.extmul_high_i8x16_u(level, share), round), 8);
      v128.store(light + i, i8x16.narrow_i16x8_u(low, high));
    }
  }
}

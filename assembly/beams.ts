// As in light.ts, each address is the top left of the rectangle being lit, and positions are relative to that corner.
// Fractions come in 65,536ths, because JavaScript may allocate to pass them as they are.

import { firstLanes, storeFour } from './bytes';

function fraction(fixed: i32): f32 {
  return <f32>fixed / 65_536;
}

/** How far a disc reaches to each side, in the row `dy` from its center. It is -1 where the row misses it. */
function halfChord(radius: f32, dy: i32): i32 {
  return radius > <f32>abs(dy) ? <i32>sqrt<f32>(radius * radius - <f32>dy * <f32>dy) : -1;
}

/**
 * A round beam for cutting into bands. Its level is `gain * u * (1 + u) / 2`, where u is 0 at `radius`, and 1 a
 * `ramp` further in. The cells of a checker, whose first is given by `parity`, lie `seam` pixels nearer and farther by turns.
 * The rings are drawn in by two waves, of three and of five crests, each given as a vector of its phase and its depth.
 */
export function flatBeam(
  target: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  radius: i32,
  ramp: i32,
  gain: i32,
  seam: i32,
  parity: i32,
  cos3: i32,
  sin3: i32,
  cos5: i32,
  sin5: i32,
): void {
  const one = f32x4.splat(1);
  const depth = (sqrt<f32>(<f32>(cos3 * cos3 + sin3 * sin3)) + sqrt<f32>(<f32>(cos5 * cos5 + sin5 * sin5))) / 65_536;
  const slope = f32x4.splat(1 / fraction(ramp));
  const halfGain = f32x4.splat(<f32>gain / 2);
  // Only the ring between these two has to be worked out. Within it the level is 255.
  const outer = fraction(radius) + fraction(seam);
  const fullAt = (sqrt<f32>(1 + <f32>(8 * 255) / <f32>gain) - 1) / 2;
  const inner = (fraction(radius) - fraction(seam) - fullAt * fraction(ramp)) / (1 + 2 * depth);
  for (let row = 0; row < rows; row++) {
    const lit = halfChord(outer, row - y);
    const core = halfChord(inner, row - y);
    const dy = f32x4.splat(<f32>(row - y));
    const checker = f32x4.mul(f32x4(1, -1, 1, -1), f32x4.splat(fraction((row + parity) & 1 ? -seam : seam)));
    const rim = f32x4.add(f32x4.splat(fraction(radius)), checker);
    for (let column = 0; column < width; column += 4) {
      const isDark = column + 3 < x - lit || column > x + lit;
      if (isDark || (column >= x - core && column + 3 <= x + core)) {
        store<u32>(target + row * stride + column, isDark ? 0 : 0xffffffff);
        continue;
      }
      const dx = f32x4.add(f32x4.splat(<f32>(column - x)), f32x4(0, 1, 2, 3));
      let distance = f32x4.sqrt(f32x4.add(f32x4.mul(dx, dx), f32x4.mul(dy, dy)));
      if (depth > 0) {
        // Powers of the direction, as a complex number, are its multiple angles.
        const inverse = f32x4.div(one, f32x4.max(distance, one));
        const c = f32x4.mul(dx, inverse);
        const s = f32x4.mul(dy, inverse);
        const c2 = f32x4.sub(f32x4.mul(c, c), f32x4.mul(s, s));
        const s2 = f32x4.mul(f32x4.add(c, c), s);
        const c3 = f32x4.sub(f32x4.mul(c2, c), f32x4.mul(s2, s));
        const s3 = f32x4.add(f32x4.mul(c2, s), f32x4.mul(s2, c));
        const c5 = f32x4.sub(f32x4.mul(c3, c2), f32x4.mul(s3, s2));
        const s5 = f32x4.add(f32x4.mul(c3, s2), f32x4.mul(s3, c2));
        const three = f32x4.add(f32x4.mul(c3, f32x4.splat(fraction(cos3))), f32x4.mul(s3, f32x4.splat(fraction(sin3))));
        const five = f32x4.add(f32x4.mul(c5, f32x4.splat(fraction(cos5))), f32x4.mul(s5, f32x4.splat(fraction(sin5))));
        distance = f32x4.mul(distance, f32x4.add(f32x4.splat(1 + depth), f32x4.add(three, five)));
      }
      const u = f32x4.max(f32x4.splat(0), f32x4.mul(f32x4.sub(rim, distance), slope));
      const level = f32x4.mul(f32x4.mul(u, f32x4.add(one, u)), halfGain);
      inline.always(storeFour(target + row * stride + column, level));
    }
  }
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

/** Multiplies `light` by `shares`, of which 255 is the whole. With `caps`, it takes the lesser of the two. */
export function dim(light: usize, shares: usize, stride: i32, width: i32, rows: i32, caps: bool): void {
  const round = i16x8.splat(255);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      const share = v128.or(v128.load(shares + i), v128.not(inline.always(firstLanes(width - column))));
      const level = v128.load(light + i);
      const low = i16x8.shr_u(i16x8.add(i16x8.extmul_low_i8x16_u(level, share), round), 8);
      const high = i16x8.shr_u(i16x8.add(i16x8.extmul_high_i8x16_u(level, share), round), 8);
      v128.store(light + i, caps ? i8x16.min_u(level, share) : i8x16.narrow_i16x8_u(low, high));
    }
  }
}

/** Writes how many of the `count` bytes at `starts` each level reaches, and sets the level back to 0. */
export function takeBands(bands: usize, levels: usize, size: i32, starts: usize, count: i32): void {
  for (let i = 0; i < size; i += 16) {
    const level = v128.load(levels + i);
    let band = i8x16.splat(0);
    if (v128.any_true(level)) {
      // A comparison that holds is -1.
      for (let start = 0; start < count; start++)
        band = i8x16.sub(band, i8x16.ge_u(level, v128.load8_splat(starts + start)));
      v128.store(levels + i, i8x16.splat(0));
    }
    v128.store(bands + i, band);
  }
}

// All planes here share one stride, and each address is the top left of the rectangle being lit.
// Positions are relative to that corner.

import { firstLanes, storeFour } from '../bytes';

function signedBytes(four: u32): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(i32x4.splat(four))));
}

/** A beam: 255 in its core, easing to 0 at `radius` to the sides and at `radiusY` above and below. */
export function beam(
  target: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  radius: i32,
  radiusY: i32,
): void {
  const one = f32x4.splat(1);
  const inverse = f32x4.splat(1 / <f32>(radius * radius));
  for (let row = 0; row < rows; row++) {
    const dy = <f32>(row - y) * (<f32>radius / <f32>radiusY);
    const dy2 = f32x4.splat(dy * dy);
    let dx = f32x4.sub(f32x4(0, 1, 2, 3), f32x4.splat(<f32>x));
    for (let column = 0; column < width; column += 4) {
      const distance2 = f32x4.mul(f32x4.add(f32x4.mul(dx, dx), dy2), inverse);
      const t = f32x4.min(one, f32x4.max(f32x4.splat(0), f32x4.mul(f32x4.sub(one, distance2), f32x4.splat(1.06))));
      // It starts gently, so the rim leaves no ring.
      const rise = f32x4.mul(t, f32x4.sub(f32x4.splat(1.3), f32x4.mul(t, f32x4.splat(0.9))));
      const eased = f32x4.mul(t, f32x4.add(f32x4.splat(0.6), rise));
      inline.always(storeFour(target + row * stride + column, f32x4.mul(eased, f32x4.splat(255))));
      dx = f32x4.add(dx, f32x4.splat(4));
    }
  }
}

/**
 * Shades a beam by the surface under it, and writes its Phong highlight. `normalX` and `normalY` are signed bytes,
 * and the lamp hangs `z` above (`x`, `y`). Flat surface, and the pixel right under the lamp, are left as they are.
 * So is everything where `exposed` is 0 and not 255. `shine` is in 256ths.
 */
export function relief(
  shaded: usize,
  highlight: usize,
  light: usize,
  normalX: usize,
  normalY: usize,
  exposed: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  z: i32,
  shine: i32,
): void {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const unit = f32x4.splat(1 / <f32>127);
  const dz = f32x4.splat(<f32>z);
  const gloss = f32x4.splat(<f32>shine / 256);
  for (let row = 0; row < rows; row++) {
    const dy = f32x4.splat(<f32>(y - row));
    const dyz2 = f32x4.add(f32x4.mul(dy, dy), f32x4.mul(dz, dz));
    for (let column = 0; column < width; column += 4) {
      const i = row * stride + column;
      const slopes = v128.or(v128.load(normalX + i), v128.load(normalY + i));
      if (column + 16 <= width && !(v128.any_true(slopes) && v128.any_true(v128.load(light + i)))) {
        v128.store(shaded + i, v128.load(light + i));
        v128.store(highlight + i, i8x16.splat(0));
        column += 12;
        continue;
      }
      const xs = load<u32>(normalX + i) & load<u32>(exposed + i);
      const ys = load<u32>(normalY + i) & load<u32>(exposed + i);
      if (load<u32>(light + i) === 0 || (xs | ys) === 0) {
        store<u32>(shaded + i, load<u32>(light + i));
        store<u32>(highlight + i, 0);
        continue;
      }
      const level = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_u(v128.load8x8_u(light + i)));
      const nx = f32x4.mul(inline.always(signedBytes(xs)), unit);
      const ny = f32x4.mul(inline.always(signedBytes(ys)), unit);
      const nz = f32x4.sqrt(f32x4.max(zero, f32x4.sub(one, f32x4.add(f32x4.mul(nx, nx), f32x4.mul(ny, ny)))));
      const dx = f32x4.sub(f32x4.splat(<f32>(x - column)), f32x4(0, 1, 2, 3));
      const inverse = f32x4.div(one, f32x4.sqrt(f32x4.add(f32x4.mul(dx, dx), dyz2)));
      const facing = f32x4.mul(f32x4.add(f32x4.mul(nx, dx), f32x4.mul(ny, dy)), inverse);
      const lz = f32x4.mul(dz, inverse);
      inline.always(storeFour(shaded + i, f32x4.mul(level, f32x4.add(one, f32x4.mul(facing, f32x4.splat(1.5))))));

      // The reflected ray's share toward the viewer, to the fourth power.
      const incidence = f32x4.add(facing, f32x4.mul(nz, lz));
      const reflected = f32x4.max(zero, f32x4.sub(f32x4.mul(f32x4.add(incidence, incidence), nz), lz));
      const squared = f32x4.mul(reflected, reflected);
      const tilted = f32x4.min(one, f32x4.max(zero, f32x4.mul(facing, f32x4.splat(5))));
      const glint = f32x4.mul(f32x4.mul(squared, squared), f32x4.mul(tilted, gloss));
      inline.always(storeFour(highlight + i, f32x4.mul(level, glint)));
    }
  }
}

/** Adds `light * weight / 256` to `sum`, which this does not take past `limit`. Where `mask` is 0 it adds nothing. */
export function addLight(
  sum: usize,
  light: usize,
  mask: usize,
  stride: i32,
  width: i32,
  rows: i32,
  weight: i32,
  limit: i32,
): void {
  const weights = i16x8.splat(<i16>(weight * 128));
  const limits = i8x16.splat(<i8>limit);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      let source = v128.and(v128.load(light + i), inline.always(firstLanes(width - column)));
      if (mask) source = v128.and(source, v128.load(mask + i));
      const added = i8x16.narrow_i16x8_u(
        i16x8.q15mulr_sat_s(i16x8.extend_low_i8x16_u(source), weights),
        i16x8.q15mulr_sat_s(i16x8.extend_high_i8x16_u(source), weights),
      );
      const before = v128.load(sum + i);
      v128.store(sum + i, i8x16.max_u(before, i8x16.min_u(i8x16.add_sat_u(before, added), limits)));
    }
  }
}

/**
 * Replaces each 6-bit `red` with the table row for it, `green` and `blue`. `cube` has 32x32x32 entries of four rows,
 * one for each cell of a 2x2 dither.
 */
export function mixTints(red: usize, green: usize, blue: usize, width: i32, rows: i32, cube: usize): void {
  for (let y = 0; y < rows; y++) {
    for (let start = 0; start < width; start += 16) {
      const run = y * width + start;
      if (!v128.any_true(v128.or(v128.load(red + run), v128.or(v128.load(green + run), v128.load(blue + run)))))
        continue;
      for (let x = start; x < min(width, start + 16); x++) {
        const i = y * width + x;
        const r = <usize>load<u8>(red + i) >> 1;
        const g = <usize>load<u8>(green + i) >> 1;
        const b = <usize>load<u8>(blue + i) >> 1;
        store<u8>(red + i, load<u8>(cube + ((r << 12) | (g << 7) | (b << 2)) + (y & 1) * 2 + (x & 1)));
      }
    }
  }
}

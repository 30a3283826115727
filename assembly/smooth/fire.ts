/** New heat for eight cells, from the row below them and two noise values each. */
function rise(below: usize, slow: usize, fast: usize, gain: v128): v128 {
  const left = v128.load(below - 2);
  const sides = i16x8.avgr_u(left, v128.load(below, 2));
  const noise = v128.load(fast);
  const sway = i16x8.q15mulr_sat_s(i16x8.sub(left, sides), i16x8.shl(noise, 10));
  const heat = i16x8.avgr_u(i16x8.add(sides, sway), v128.load(below));
  return i16x8.sub_sat_u(heat, i16x8.q15mulr_sat_s(i16x8.add(v128.load(slow), noise), gain));
}

/**
 * Moves 15-bit heat up one row, in place, and writes `heat >> levelShift` to `levels` unless that is 0.
 * A cell reads only the row below, which is why any frame can be computed alone.
 *
 * `slow` and `fast` are planes of cooling, `slowRows` and `fastRows` tall, whose rows hold a `period` of cells twice
 * over; the low six bits of `fast` are a signed sway. Wind shears the rows by `wind / 256` cells each, counting from
 * `depth` rows below the first. With `wrap`, heat that leaves one side enters at the other.
 *
 * The planes' sizes are arguments, because reading them from a record in memory makes the step a third slower.
 */
export function fireStep(
  heat: usize,
  stride: i32,
  width: i32,
  rows: i32,
  levels: usize,
  levelShift: i32,
  slow: usize,
  slowRows: i32,
  slowRow: i32,
  fast: usize,
  fastRows: i32,
  fastRow: i32,
  period: i32,
  column: i32,
  wind: i32,
  depth: i32,
  gain: i32,
  wrap: bool,
): void {
  const gains = i16x8.splat(<i16>gain);
  for (let y = 0; y < rows; y++) {
    const row = heat + y * stride * 2;
    const next = row + stride * 2;
    const end = next + width * 2;
    store<u32>(next - 4, wrap ? load<u32>(end - 4) : <u32>load<u16>(next) * 0x10001);
    store<u32>(end, wrap ? load<u32>(next) : <u32>load<u16>(end - 2) * 0x10001);

    const shear = ((depth - y) * wind) >> 8;
    const below = next - (shear - (((depth - y - 1) * wind) >> 8)) * 2;
    const start = (((column - shear) % period) + period) % period;
    const slowCells = slow + (((slowRow + y) % slowRows) * period * 2 + start) * 2;
    const fastCells = fast + (((fastRow + y) % fastRows) * period * 2 + start) * 2;
    const out = levels + y * stride;
    for (let x = 0; x < width * 2; x += 32) {
      const a = inline.always(rise(below + x, slowCells + x, fastCells + x, gains));
      const b = inline.always(rise(below + x + 16, slowCells + x + 16, fastCells + x + 16, gains));
      v128.store(row + x, a);
      v128.store(row + x, b, 16);
      if (levels) {
        v128.store(out + (x >> 1), i8x16.narrow_i16x8_u(i16x8.shr_u(a, levelShift), i16x8.shr_u(b, levelShift)));
      }
    }
  }
}

/** Raises heat to at least `fuel * strength` over a rectangle. `strength` is at most 128. */
export function stoke(
  heat: usize,
  stride: i32,
  fuel: usize,
  fuelStride: i32,
  width: i32,
  rows: i32,
  strength: i32,
): void {
  const scale = i16x8.splat(<i16>strength);
  for (let y = 0; y < rows; y++) {
    const cells = heat + y * stride * 2;
    const source = fuel + y * fuelStride;
    let x = 0;
    for (; x + 8 <= width; x += 8) {
      const fed = i16x8.mul(v128.load8x8_u(source + x), scale);
      v128.store(cells + x * 2, i16x8.max_u(v128.load(cells + x * 2), fed));
    }
    for (; x < width; x++) {
      store<u16>(cells + x * 2, max<i32>(load<u16>(cells + x * 2), <i32>load<u8>(source + x) * strength));
    }
  }
}

function storeDoubled(to: usize, cells: v128, next: v128, shift: i32): void {
  const even = i8x16.shr_u(cells, shift);
  const odd = i8x16.shr_u(i8x16.avgr_u(cells, next), shift);
  v128.store(to, i8x16.shuffle(even, odd, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  v128.store(to, i8x16.shuffle(even, odd, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31), 16);
}

/** Bilinear enlargement by two of a `width` by `rows` rectangle, whose last column and row repeat. */
export function doubleSize(
  target: usize,
  targetStride: i32,
  source: usize,
  stride: i32,
  width: i32,
  rows: i32,
  shift: i32,
): void {
  for (let y = 0; y < rows; y++) store<u8>(source + y * stride + width, load<u8>(source + y * stride + width - 1));
  for (let y = 0; y < rows; y++) {
    const upper = source + y * stride;
    const lower = y + 1 < rows ? upper + stride : upper;
    const out = target + y * 2 * targetStride;
    for (let x = 0; x < width; x += 16) {
      const cells = v128.load(upper + x);
      const next = v128.load(upper + x, 1);
      const cellsBetween = i8x16.avgr_u(cells, v128.load(lower + x));
      const nextBetween = i8x16.avgr_u(next, v128.load(lower + x, 1));
      inline.always(storeDoubled(out + x * 2, cells, next, shift));
      inline.always(storeDoubled(out + targetStride + x * 2, cellsBetween, nextBetween, shift));
    }
  }
}

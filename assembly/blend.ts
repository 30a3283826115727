/** Eight lookups. `pairs` holds level * 256 + slot in each lane; `t0` to `t3` are the tables of four dither columns. */
function lookUpEight(to: usize, pairs: v128, t0: usize, t1: usize, t2: usize, t3: usize): void {
  const low = <u64>i64x2.extract_lane(pairs, 0);
  const high = <u64>i64x2.extract_lane(pairs, 1);
  store<u64>(
    to,
    <u64>load<u8>(t0 + <usize>(low & 0xffff)) |
      ((<u64>load<u8>(t1 + <usize>((low >> 16) & 0xffff))) << 8) |
      ((<u64>load<u8>(t2 + <usize>((low >> 32) & 0xffff))) << 16) |
      ((<u64>load<u8>(t3 + <usize>(low >> 48))) << 24) |
      ((<u64>load<u8>(t0 + <usize>(high & 0xffff))) << 32) |
      ((<u64>load<u8>(t1 + <usize>((high >> 16) & 0xffff))) << 40) |
      ((<u64>load<u8>(t2 + <usize>((high >> 32) & 0xffff))) << 48) |
      ((<u64>load<u8>(t3 + <usize>(high >> 48))) << 56),
  );
}

/** Sixteen lookups in a table of 64 entries that is held in four vectors. */
function remap(at: v128, map0: v128, map1: v128, map2: v128, map3: v128): v128 {
  const lower = v128.or(i8x16.swizzle(map0, at), i8x16.swizzle(map1, v128.xor(at, i8x16.splat(16))));
  const upper = v128.or(
    i8x16.swizzle(map2, v128.xor(at, i8x16.splat(32))),
    i8x16.swizzle(map3, v128.xor(at, i8x16.splat(48))),
  );
  return v128.or(lower, upper);
}

/**
 * The compositor: `frame[i] = table[plane[i]][frame[i]]` over a rectangle at canvas position `left`, `top`.
 * A dithered table is 16 tables, `phaseSize` apart, one for each cell of the 4x4 pattern; otherwise `phaseSize` is 0.
 * Row `keep`, unless -1, changes nothing, so runs of it are skipped. Runs of row 0 over slots below `quickSlots` are remapped in
 * registers: pass 64 if that row is solid, 32 if it repeats every two pixels, and 0 if neither.
 */
export function blend(
  frame: usize,
  frameStride: i32,
  plane: usize,
  planeStride: i32,
  left: i32,
  top: i32,
  width: i32,
  height: i32,
  table: usize,
  phaseSize: i32,
  keep: i32,
  quickSlots: i32,
): void {
  const kept = i8x16.splat(<i8>keep);
  const slowBits = i8x16.splat(<i8>-quickSlots);
  const oddColumns = i16x8.splat(quickSlots === 32 ? 0x2000 : 0);
  for (let y = 0; y < height; y++) {
    const phases = table + ((top + y) & 3) * 4 * phaseSize;
    const t0 = phases + (left & 3) * phaseSize;
    const t1 = phases + ((left + 1) & 3) * phaseSize;
    const t2 = phases + ((left + 2) & 3) * phaseSize;
    const t3 = phases + ((left + 3) & 3) * phaseSize;
    const upperHalf = quickSlots === 32 ? t1 : t0 + 32;
    const map0 = v128.load(t0);
    const map1 = v128.load(t0, 16);
    const map2 = v128.load(upperHalf);
    const map3 = v128.load(upperHalf, 16);
    const pixels = frame + y * frameStride;
    const levels = plane + y * planeStride;
    let x = 0;
    for (; x + 16 <= width; x += 16) {
      const level = v128.load(levels + x);
      if (keep >= 0 && !v128.any_true(v128.xor(level, kept))) continue;
      const slots = v128.load(pixels + x);
      if (quickSlots !== 0 && !v128.any_true(v128.or(level, v128.and(slots, slowBits)))) {
        v128.store(pixels + x, inline.always(remap(v128.or(slots, oddColumns), map0, map1, map2, map3)));
        // The dark goes on for long, so the rest of it is taken in double strides.
        for (; x + 48 <= width; x += 32) {
          const a = v128.load(pixels + x, 16);
          const b = v128.load(pixels + x, 32);
          const lit = v128.or(v128.load(levels + x, 16), v128.load(levels + x, 32));
          if (v128.any_true(v128.or(lit, v128.and(v128.or(a, b), slowBits)))) break;
          v128.store(pixels + x, inline.always(remap(v128.or(a, oddColumns), map0, map1, map2, map3)), 16);
          v128.store(pixels + x, inline.always(remap(v128.or(b, oddColumns), map0, map1, map2, map3)), 32);
        }
        continue;
      }
      const first = i8x16.shuffle(slots, level, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
      const second = i8x16.shuffle(slots, level, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
      inline.always(lookUpEight(pixels + x, first, t0, t1, t2, t3));
      inline.always(lookUpEight(pixels + x + 8, second, t0, t1, t2, t3));
    }
    for (; x < width; x++) {
      const row = phases + ((left + x) & 3) * phaseSize + ((<usize>load<u8>(levels + x)) << 8);
      store<u8>(pixels + x, load<u8>(row + load<u8>(pixels + x)));
    }
  }
}

/** Writes `inside` where `mask` is 255, and `outside` where it is 0. */
export function choose(target: usize, mask: usize, inside: usize, outside: usize, size: i32): void {
  for (let i = 0; i < size; i += 16) {
    v128.store(target + i, v128.bitselect(v128.load(inside + i), v128.load(outside + i), v128.load(mask + i)));
  }
}

/** Copies a rectangle from one plane to another. */
export function copyRows(target: usize, targetStride: i32, source: usize, stride: i32, width: i32, rows: i32): void {
  for (let y = 0; y < rows; y++) memory.copy(target + y * targetStride, source + y * stride, width);
}

// A flat lamp's shadows, exactly as src/light/reference.ts defines them. `floor` is 255 where there is no wall, and 0
// where there is. `rays` holds 16 bits for each ray's entry, quadrant by quadrant, and then the same for its end.

import { divide, pitchOf } from './pools';

const NOTCH = 4;

/** The first ray that is at least `down` from the lamp's row at this step. */
function firstRay(down: i32, step: i32, fan: i32): i32 {
  return down > 0 ? min(fan, ((2 * down - 1) * fan + step - 1) / (2 * step)) : 0;
}

/** Notes that the rays from `first` up to `last` are in a wall at this step. */
function noteWall(entries: usize, ends: usize, first: i32, last: i32, step: i32): void {
  const steps = i16x8.splat(<i16>step);
  const newEnds = i16x8.splat(<i16>(step + NOTCH));
  for (let ray = first; ray < last; ray += 8) {
    const end = v128.load(ends + ray * 2);
    const entry = v128.load(entries + ray * 2);
    const counts = v128.and(
      i16x8.lt_s(i16x8(0, 1, 2, 3, 4, 5, 6, 7), i16x8.splat(<i16>(last - ray))),
      i16x8.le_u(steps, end),
    );
    v128.store(entries + ray * 2, v128.bitselect(i16x8.min_u(entry, steps), entry, counts));
    v128.store(ends + ray * 2, v128.bitselect(newEnds, end, counts));
  }
}

/**
 * Walks all rays of a lamp at (`x`, `y`) from the top left of a rectangle of `floor`, beyond which there is no wall.
 * All rays of a quadrant take each step together, so a run of wall along that diagonal stops a run of rays. Returns the
 * first step at which any ray is in a wall.
 */
export function walkRays(
  rays: usize,
  fan: i32,
  floor: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  steps: i32,
): i32 {
  let nearest = 0xffff;
  for (let i = 0; i < fan * 16; i += 16) v128.store(rays + i, i8x16.splat(-1));
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const signX = quadrant & 1 ? -1 : 1;
    const signY = quadrant & 2 ? -1 : 1;
    const nearX = max(0, signX > 0 ? -x : x - width + 1);
    const farX = signX > 0 ? width - 1 - x : x;
    const nearY = max(0, signY > 0 ? -y : y - rows + 1);
    const farY = signY > 0 ? rows - 1 - y : y;
    const entries = rays + quadrant * fan * 2;
    const along = signY * stride - signX;
    for (let step = max(1, nearX + nearY); step <= min(steps, farX + farY); step++) {
      const last = min(farY, step - nearX);
      let down = max(nearY, step - farX);
      let at = floor + y * stride + x + signX * step + down * along;
      while (down <= last) {
        // Most of a diagonal is floor, which is passed four pixels at a time.
        while (
          down + 3 <= last &&
          load<u8>(at) & load<u8>(at + along) & load<u8>(at + along * 2) & load<u8>(at + along * 3)
        ) {
          down += 4;
          at += along * 4;
        }
        for (; down <= last && load<u8>(at); down++) at += along;
        const first = down;
        for (; down <= last && !load<u8>(at); down++) at += along;
        if (down === first) continue;
        nearest = min(nearest, step);
        noteWall(entries, entries + fan * 8, firstRay(first, step, fan), firstRay(down, step, fan), step);
      }
    }
  }
  return nearest;
}

/** Where the rays of four pixels are kept, from the start of `rays`. */
function raysThrough(dx: v128, dy: i32, steps: v128, fan: i32): v128 {
  const ray = inline.always(divide(i32x4.splat(abs(dy) * fan), i32x4.max_s(steps, i32x4.splat(1))));
  const quadrants = i32x4.add(v128.and(i32x4.shr_s(dx, 31), i32x4.splat(fan)), i32x4.splat(dy < 0 ? fan * 2 : 0));
  return i32x4.shl(i32x4.add(i32x4.min_s(ray, i32x4.splat(fan - 1)), quadrants), 1);
}

function gather(rays: usize, offsets: v128): v128 {
  let values = v128.load16_lane(rays + i32x4.extract_lane(offsets, 0), i32x4.splat(0), 0);
  values = v128.load16_lane(rays + i32x4.extract_lane(offsets, 1), values, 2);
  values = v128.load16_lane(rays + i32x4.extract_lane(offsets, 2), values, 4);
  return v128.load16_lane(rays + i32x4.extract_lane(offsets, 3), values, 6);
}

/** Whether a pixel of floor is before its ray's entry. */
function isSeen(rays: usize, fan: i32, dx: i32, dy: i32): bool {
  const step = abs(dx) + abs(dy);
  const ray = min(fan - 1, (abs(dy) * fan) / max(1, step)) + (i32(dx < 0) + 2 * i32(dy < 0)) * fan;
  return step < <i32>load<u16>(rays + ray * 2);
}

/**
 * Takes from a pool the light that walls keep out. `floor` is the pixel at the pool's top left, and has a pixel more
 * on every side. (`x`, `y`) is where the rays start, and `nearest` is what `walkRays` returned.
 */
export function limitByWalls(
  pool: usize,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  floor: usize,
  stride: i32,
  rays: usize,
  fan: i32,
  nearest: i32,
  depth: i32,
): void {
  const fade = i32x4.splat((509 + depth) / depth);
  const zero = i32x4.splat(0);
  for (let row = 0; row < rows; row++) {
    const dy = row - y;
    const lampward = (i32(dy < 0) - i32(dy > 0)) * stride;
    const levels = pool + row * pitchOf(width);
    const floors = floor + row * stride;
    for (let column = 0; column < width; column += 4) {
      if (load<u32>(levels + column) === 0) continue;
      if (max(abs(column - x), abs(column + 3 - x)) + abs(dy) < nearest) continue;
      const dx = i32x4.add(i32x4.splat(column - x), i32x4(0, 1, 2, 3));
      const steps = i32x4.add(i32x4.abs(dx), i32x4.splat(abs(dy)));
      const offsets = inline.always(raysThrough(dx, dy, steps, fan));
      const entry = inline.always(gather(rays, offsets));
      const seen = i32x4.lt_s(steps, entry);
      const level = v128.load32_zero(levels + column);
      if (load<u32>(floors + column) === 0xffffffff) {
        const halves = i16x8.narrow_i32x4_s(seen, seen);
        v128.store32_lane(levels + column, v128.and(level, i8x16.narrow_i16x8_s(halves, halves)), 0);
        continue;
      }
      const isFloor = v128.load32_zero(floors + column);
      const left = i32x4.sub(i32x4.splat(depth), i32x4.max_s(zero, i32x4.sub(steps, entry)));
      const inWall = v128.and(i32x4.mul(left, fade), i32x4.le_s(steps, inline.always(gather(rays + fan * 8, offsets))));
      const onFloor = v128.and(seen, i32x4.splat(255));
      const limits = v128.bitselect(onFloor, inWall, i32x4.extend_low_i16x8_s(i16x8.extend_low_i8x16_s(isFloor)));
      const halves = i16x8.narrow_i32x4_s(limits, limits);
      const limited = i8x16.min_u(level, i8x16.narrow_i16x8_u(halves, halves));
      v128.store32_lane(levels + column, limited, 0);
      const dimmedWalls = v128.andnot(i8x16.ne(limited, level), isFloor);
      const beside = v128.or(v128.load32_zero(floors + column - 1), v128.load32_zero(floors + column + 1));
      const faces = v128.and(dimmedWalls, v128.or(beside, v128.load32_zero(floors + column + lampward)));
      for (let lanes = i8x16.bitmask(faces); lanes; lanes &= lanes - 1) {
        const at = column + ctz(lanes);
        const toward = i32(at < x) - i32(at > x);
        if (
          (load<u8>(floors + at + toward) && isSeen(rays, fan, at + toward - x, dy)) ||
          (load<u8>(floors + at + lampward) && isSeen(rays, fan, at - x, dy + i32(dy < 0) - i32(dy > 0)))
        )
          store<u8>(levels + at, <u32>i32x4.extract_lane(level, 0) >> (ctz(lanes) * 8));
      }
    }
  }
}

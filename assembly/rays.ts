// A flat lamp's shadows, exactly as src/light/reference.ts defines them. `floor` is 255 where there is no wall, and 0
// where there is. `rays` holds 16 bits for each ray's entry, quadrant by quadrant, and then the same for its end.

import { NOTCH } from '../src/kernels/constants';
import { lanes } from './bytes';
import { divide, pitchOf } from './pools';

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
 * Sets a row's `bit` in the 64 bits of each step's diagonal that passes there from floor to wall or back. It looks at
 * the columns from `from` to `to` of `row`. `along` leads down a diagonal, and the lamp is at column `x`.
 */
function markEdges(edges: usize, bit: u64, row: usize, along: i32, from: i32, to: i32, x: i32): void {
  for (let column = from; column <= to; column += 16) {
    const differs = i8x16.bitmask(v128.xor(v128.load(row + column), v128.load(row + column - along)));
    for (let lanes = differs & ((2 << min(15, to - column)) - 1); lanes; lanes &= lanes - 1) {
      const at = edges + abs(column + ctz(lanes) - x) * 8;
      store<u64>(at, load<u64>(at) | bit);
    }
  }
}

/**
 * Walks all rays of a lamp at (`x`, `y`) from the top left of a rectangle of `floor`, beyond which there is no wall.
 * All rays of a quadrant take each step together, so a run of wall along that diagonal stops a run of rays. `edges` has
 * eight bytes for each step, and is left zeroed as it must be found. Says whether any ray meets a wall.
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
  edges: usize,
): bool {
  let meetsWall = false;
  for (let i = 0; i < fan * 16; i += 16) v128.store(rays + i, i8x16.splat(-1));
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const signX = quadrant & 1 ? -1 : 1;
    const signY = quadrant & 2 ? -1 : 1;
    const nearX = max(0, signX > 0 ? -x : x - width + 1);
    const farX = signX > 0 ? width - 1 - x : x;
    const farY = min(steps, signY > 0 ? rows - 1 - y : y);
    const entries = rays + quadrant * fan * 2;
    const along = signY * stride - signX;
    for (let nearY = max(0, signY > 0 ? -y : y - rows + 1); nearY <= farY && nearX <= farX; nearY += 64) {
      const lastRow = min(farY, nearY + 63);
      for (let down = nearY + 1; down <= lastRow; down++) {
        const far = min(farX - 1, steps - down);
        const row = floor + (y + signY * down) * stride;
        const bit = (<u64>1) << (down - nearY);
        inline.always(
          markEdges(
            edges + down * 8,
            bit,
            row,
            along,
            signX > 0 ? x + nearX : x - far,
            signX > 0 ? x + far : x - nearX,
            x,
          ),
        );
      }
      for (let step = max(1, nearX + nearY); step <= min(steps, farX + lastRow); step++) {
        let down = max(nearY, step - farX);
        let isWall = !load<u8>(floor + y * stride + x + signX * step + down * along);
        let turns = load<u64>(edges + step * 8);
        store<u64>(edges + step * 8, 0);
        for (; isWall || turns; isWall = !isWall) {
          const next = turns ? nearY + <i32>ctz(turns) : min(lastRow, step - nearX) + 1;
          if (isWall)
            inline.always(
              noteWall(entries, entries + fan * 8, firstRay(down, step, fan), firstRay(next, step, fan), step),
            );
          meetsWall = true;
          down = next;
          turns &= turns - 1;
        }
      }
    }
  }
  return meetsWall;
}

/** Writes where the ray of each pixel in a row `down` from the lamp is kept. The first is `x` to the left of the lamp. */
function findRays(offsets: usize, from: i32, to: i32, x: i32, down: i32, fan: i32): void {
  for (let column = from; column < to; column += 4) {
    const dx = i32x4.add(i32x4.splat(column - x), i32x4(0, 1, 2, 3));
    const steps = i32x4.max_s(i32x4.add(i32x4.abs(dx), i32x4.splat(down)), i32x4.splat(1));
    const ray = i32x4.min_s(inline.always(divide(i32x4.splat(down * fan), steps)), i32x4.splat(fan - 1));
    const inQuadrant = i32x4.add(ray, v128.and(i32x4.shr_s(dx, 31), i32x4.splat(fan)));
    v128.store(offsets + column * 4, i32x4.shl(inQuadrant, 1));
  }
}

function gather(rays: usize, offsets: usize): v128 {
  let even = v128.load16_splat(rays + load<u32>(offsets));
  let odd = v128.load16_splat(rays + load<u32>(offsets, 4));
  even = v128.load16_lane(rays + load<u32>(offsets, 8), even, 2);
  odd = v128.load16_lane(rays + load<u32>(offsets, 12), odd, 3);
  even = v128.load16_lane(rays + load<u32>(offsets, 16), even, 4);
  odd = v128.load16_lane(rays + load<u32>(offsets, 20), odd, 5);
  even = v128.load16_lane(rays + load<u32>(offsets, 24), even, 6);
  odd = v128.load16_lane(rays + load<u32>(offsets, 28), odd, 7);
  return v128.bitselect(even, odd, i32x4.splat(0xffff));
}

function limitRow(
  limits: usize,
  floor: usize,
  offsets: usize,
  from: i32,
  to: i32,
  x: i32,
  down: i32,
  entries: usize,
  ends: usize,
  depth: i32,
): void {
  const fade = i16x8.splat(<i16>((509 + depth) / depth));
  for (let column = from; column < to; column += 8) {
    const dx = i16x8.add(i16x8.splat(<i16>(column - x)), i16x8(0, 1, 2, 3, 4, 5, 6, 7));
    const steps = i16x8.add(i16x8.abs(dx), i16x8.splat(<i16>down));
    const entry = inline.always(gather(entries, offsets + column * 4));
    let limit = i16x8.shr_u(i16x8.lt_u(steps, entry), 8);
    if (load<i64>(floor + column) !== -1) {
      const left = i16x8.sub_sat_u(i16x8.splat(<i16>depth), i16x8.sub_sat_u(steps, entry));
      const inFirstWall = i16x8.le_u(steps, inline.always(gather(ends, offsets + column * 4)));
      limit = v128.bitselect(limit, v128.and(i16x8.mul(left, fade), inFirstWall), v128.load8x8_s(floor + column));
    }
    v128.store64_lane(limits + column, i8x16.narrow_i16x8_u(limit, limit), 0);
  }
}

/**
 * Writes the most light that reaches each pixel of a rectangle, within `steps` of (`x`, `y`), where the rays start.
 * The rows of `limits` have room for 16 bytes more, and `offsets` has room for four bytes a column.
 */
export function traceLimits(
  limits: usize,
  pitch: i32,
  floor: usize,
  stride: i32,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  rays: usize,
  fan: i32,
  steps: i32,
  depth: i32,
  offsets: usize,
): void {
  // A row above the lamp has the same rays as that as far below it, in other quadrants.
  for (let down = max(0, max(-y, y - rows + 1)); down <= max(y, rows - 1 - y); down++) {
    const from = max(0, x - (steps - down));
    const to = min(width, x + (steps - down) + 1);
    findRays(offsets, from, to + 7, x, down, fan);
    for (let side = 0; side <= min(down, 1); side++) {
      const row = side ? y - down : y + down;
      if (row < 0 || row >= rows) continue;
      const entries = rays + side * fan * 4;
      const ends = entries + fan * 8;
      inline.always(
        limitRow(limits + row * pitch, floor + row * stride, offsets, from, to, x, down, entries, ends, depth),
      );
    }
  }
}

/** The lit floor among 16 pixels. */
function litFloor(limits: usize, floor: usize): v128 {
  return v128.and(v128.load(limits), v128.load(floor));
}

/**
 * Takes from a pool what `limits` keeps out, but for the walls that face lit floor. `limits` and `floor` start at the
 * pool's top left, and have a pixel more on every side.
 */
export function limitPool(
  pool: usize,
  width: i32,
  rows: i32,
  x: i32,
  y: i32,
  limits: usize,
  pitch: i32,
  floor: usize,
  stride: i32,
): void {
  for (let row = 0; row < rows; row++) {
    const lampward = i32(row < y) - i32(row > y);
    for (let column = 0; column < width; column += 16) {
      const limit = limits + row * pitch + column;
      const ground = floor + row * stride + column;
      const lamp = i8x16.splat(<i8>max(-1, min(x - column, 16)));
      const fromRight = v128.and(
        inline.always(litFloor(limit + 1, ground + 1)),
        i8x16.lt_s(inline.always(lanes()), lamp),
      );
      const fromLeft = v128.and(
        inline.always(litFloor(limit - 1, ground - 1)),
        i8x16.gt_s(inline.always(lanes()), lamp),
      );
      const before = inline.always(litFloor(limit + lampward * pitch, ground + lampward * stride));
      const faces = v128.andnot(v128.or(before, v128.or(fromLeft, fromRight)), v128.load(ground));
      const at = pool + row * pitchOf(width) + column;
      v128.store(at, i8x16.min_u(v128.load(at), v128.or(v128.load(limit), faces)));
    }
  }
}

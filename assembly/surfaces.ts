// What each pixel is: its kind, its height and its thing's depth, as src/light/reference.ts reads them. The planes of one
// call share a `stride`, which leaves room for a vector after each row.

import {
  EDGE_LEFT,
  EDGE_RIGHT,
  EDGE_UP,
  FAR,
  GLOW,
  HIDES_GLOWS,
  RIM_WIDTH,
  RUN_TOP,
  SPILL_REACH,
  STANDING,
  UNLIT,
} from '../src/kernels/constants';
import { firstLanes } from './bytes';

function covered(shape: usize, left: i32): v128 {
  return v128.andnot(inline.always(firstLanes(left)), i8x16.eq(v128.load(shape), i8x16.splat(0)));
}

function put(at: usize, value: v128, where: v128): void {
  v128.store(at, v128.bitselect(value, v128.load(at), where));
}

/** Draws a shape. Its first row is `height` above its foot, and no pixel's height is under `lowest` or over `highest`. */
export function stampSurface(
  kinds: usize,
  heights: usize,
  depths: usize,
  stride: i32,
  shape: usize,
  pitch: i32,
  width: i32,
  rows: i32,
  kind: i32,
  depth: i32,
  height: i32,
  lowest: i32,
  highest: i32,
): void {
  for (let row = 0; row < rows; row++) {
    const rowHeight = i8x16.splat(<i8>max(lowest, min(highest, height - row)));
    for (let column = 0; column < width; column += 16) {
      const where = inline.always(covered(shape + row * pitch + column, width - column));
      const i = row * stride + column;
      inline.always(put(kinds + i, i8x16.splat(<i8>kind), where));
      inline.always(put(heights + i, rowHeight, where));
      inline.always(put(depths + i, i8x16.splat(<i8>depth), where));
    }
  }
}

/** Makes a shape a wall. A plain wall, whose owner is 0, stays one under a footprint. */
export function stampWall(
  floor: usize,
  owners: usize,
  stride: i32,
  shape: usize,
  pitch: i32,
  width: i32,
  rows: i32,
  owner: i32,
): void {
  const zero = i8x16.splat(0);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      const isPlain = i8x16.eq(v128.or(v128.load(floor + i), v128.load(owners + i)), zero);
      const where = v128.andnot(inline.always(covered(shape + row * pitch + column, width - column)), isPlain);
      inline.always(put(floor + i, zero, where));
      inline.always(put(owners + i, i8x16.splat(<i8>owner), where));
    }
  }
}

/** Sets the floor to `value` in one owner's footprint. */
export function setFootprint(
  floor: usize,
  owners: usize,
  stride: i32,
  width: i32,
  rows: i32,
  owner: i32,
  value: i32,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      const isOwn = i8x16.eq(v128.load(owners + i), i8x16.splat(<i8>owner));
      inline.always(put(floor + i, i8x16.splat(<i8>value), v128.and(isOwn, inline.always(firstLanes(width - column)))));
    }
  }
}

/** Makes a glow of each pixel where `glows` has 255, unless its kind has the bit `HIDES_GLOWS`, which goes. */
export function markGlows(kinds: usize, glows: usize, size: i32): void {
  const bit = i8x16.splat(<i8>HIDES_GLOWS);
  for (let i = 0; i < size; i += 16) {
    const kind = v128.load(kinds + i);
    const shows = v128.andnot(v128.load(glows + i), i8x16.ge_u(kind, bit));
    v128.store(kinds + i, v128.bitselect(i8x16.splat(<i8>GLOW), v128.andnot(kind, bit), shows));
  }
}

function flag(where: v128, bit: i32): v128 {
  return v128.and(where, i8x16.splat(<i8>bit));
}

/** Gives each standing pixel the highest bit, and those for the edges that it is on. All others get 0. */
export function findEdges(
  edges: usize,
  kinds: usize,
  heights: usize,
  depths: usize,
  stride: i32,
  width: i32,
  rows: i32,
): void {
  const standing = i8x16.splat(<i8>STANDING);
  for (let row = 0; row < rows; row++) {
    for (let i = row * stride; i < row * stride + width; i += 16) {
      const stands = i8x16.eq(v128.load(kinds + i), standing);
      const height = v128.load(heights + i);
      const lower = i8x16.sub_sat_u(height, i8x16.splat(<i8>RIM_WIDTH));
      const goesOn = v128.and(
        v128.and(
          i8x16.eq(v128.load(kinds + i - stride), standing),
          i8x16.eq(v128.load(depths + i - stride), v128.load(depths + i)),
        ),
        i8x16.eq(v128.load(heights + i - stride), i8x16.add(height, i8x16.splat(1))),
      );
      let bits = v128.or(i8x16.splat(-128), inline.always(flag(v128.not(goesOn), RUN_TOP)));
      bits = v128.or(
        bits,
        inline.always(flag(i8x16.lt_u(v128.load(heights + i - RIM_WIDTH * stride), height), EDGE_UP)),
      );
      bits = v128.or(bits, inline.always(flag(i8x16.lt_u(v128.load(heights + i - RIM_WIDTH), lower), EDGE_LEFT)));
      bits = v128.or(bits, inline.always(flag(i8x16.lt_u(v128.load(heights + i + RIM_WIDTH), lower), EDGE_RIGHT)));
      v128.store(edges + i, v128.and(bits, stands));
    }
  }
}

/** Adds a row's weighted count of glows to the rows of `near` within reach. */
function spread(near: usize, pitch: i32, row: i32, rows: i32, across: v128): void {
  for (let y = max(0, row - SPILL_REACH); y <= min(rows - 1, row + SPILL_REACH); y++) {
    const weight = i8x16.splat(<i8>(SPILL_REACH + 1 - abs(y - row)));
    const at = near + y * pitch * 2;
    v128.store(at, i16x8.add(v128.load(at), i16x8.extmul_low_i8x16_u(across, weight)));
    v128.store(at, i16x8.add(v128.load(at, 16), i16x8.extmul_high_i8x16_u(across, weight)), 16);
  }
}

/**
 * Writes the level that glows spill on each pixel of a rectangle, from `levels`, to a pool. `kinds` reaches
 * `SPILL_REACH` further. `near` has two bytes for each of the pool's, and is left zeroed as it must be found.
 */
export function spillGlows(
  pool: usize,
  width: i32,
  rows: i32,
  kinds: usize,
  stride: i32,
  near: usize,
  levels: usize,
): void {
  const pitch = (width + 15) & ~15;
  const glow = i8x16.splat(<i8>GLOW);
  for (let row = -SPILL_REACH; row < rows + SPILL_REACH; row++) {
    for (let column = 0; column < width; column += 16) {
      const at = kinds + row * stride + column;
      if (
        !v128.any_true(
          v128.or(i8x16.eq(v128.load(at - SPILL_REACH), glow), i8x16.eq(v128.load(at + SPILL_REACH), glow)),
        )
      )
        continue;
      let across = i8x16.splat(0);
      for (let dx = -SPILL_REACH; dx <= SPILL_REACH; dx++)
        across = i8x16.add(across, inline.always(flag(i8x16.eq(v128.load(at + dx), glow), SPILL_REACH + 1 - abs(dx))));
      inline.always(spread(near + column * 2, pitch, row, rows, across));
    }
  }
  for (let i = 0; i < pitch * rows; i += 8) {
    store<u64>(pool + i, 0);
    if (!v128.any_true(v128.load(near + i * 2))) continue;
    for (let j = i; j < i + 8; j++) store<u8>(pool + j, load<u8>(levels + (load<u16>(near + j * 2) >> 3)));
    v128.store(near + i * 2, i8x16.splat(0));
  }
}

/** Gives row 0 to what is far, and `glowRow` to what is unlit. */
export function keepFromLamps(
  tableRows: usize,
  rowsStride: i32,
  kinds: usize,
  stride: i32,
  width: i32,
  rows: i32,
  glowRow: i32,
): void {
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < width; column += 16) {
      const kind = v128.and(v128.load(kinds + row * stride + column), inline.always(firstLanes(width - column)));
      const isUnlit = v128.or(i8x16.eq(kind, i8x16.splat(<i8>UNLIT)), i8x16.eq(kind, i8x16.splat(<i8>GLOW)));
      const where = v128.or(isUnlit, i8x16.eq(kind, i8x16.splat(<i8>FAR)));
      inline.always(put(tableRows + row * rowsStride + column, inline.always(flag(isUnlit, glowRow)), where));
    }
  }
}

// The sun's shadows, exactly as src/light/reference.ts defines them. Every pixel's ray takes the same steps, so a step
// compares the plane with a shifted copy of itself.

import { BLOCK_DEPTH, CLOUDS_HEIGHT, SUN_STEP_BYTES } from '../src/kernels/constants';
import { firstLanes } from './bytes';

function trueHeights(height: v128, depth: v128): v128 {
  return i8x16.min_u(height, v128.or(depth, i8x16.lt_u(depth, i8x16.splat(<i8>BLOCK_DEPTH))));
}

function highestOf(bytes: v128): i32 {
  let highest = i8x16.max_u(bytes, i64x2.splat(i64x2.extract_lane(bytes, 1)));
  highest = i8x16.max_u(highest, i64x2.shr_u(highest, 32));
  highest = i8x16.max_u(highest, i64x2.shr_u(highest, 16));
  return i8x16.extract_lane_u(i8x16.max_u(highest, i64x2.shr_u(highest, 8)), 0);
}

/** Writes the highest and the lowest ray that each pixel stops, and for each row the highest of all. */
export function findBlockers(
  highs: usize,
  lows: usize,
  rowHighs: usize,
  heights: usize,
  depths: usize,
  stride: i32,
  rows: i32,
): void {
  for (let row = 0; row < rows; row++) {
    let highest = i8x16.splat(0);
    for (let i = row * stride; i < (row + 1) * stride; i += 16) {
      const height = v128.load(heights + i);
      const depth = v128.load(depths + i);
      const high = v128.andnot(inline.always(trueHeights(height, depth)), i8x16.eq(depth, i8x16.splat(0)));
      highest = i8x16.max_u(highest, high);
      v128.store(highs + i, high);
      v128.store(lows + i, i8x16.sub_sat_u(height, depth));
    }
    store<u8>(rowHighs + row, inline.always(highestOf(highest)));
  }
}

/**
 * Lists the steps at which a row's rays can meet anything, and returns the end of the list. Each has the offset in the
 * planes, the rise less one, the rise with its slack, how many rows up and down the offset goes, and how deep a thing
 * must be for its own ray to be inside it still.
 */
function listSteps(
  list: usize,
  rowHighs: usize,
  stride: i32,
  rises: i32,
  stepX: i32,
  stepY: i32,
  spread: i32,
  slack: i32,
): usize {
  let end = list;
  for (let rise = 1; rise <= rises; rise++) {
    const down = -((rise * stepY + 128) >> 8) - rise;
    if (<i32>load<u8>(rowHighs + down) < rise) continue;
    store<i32>(end, down * stride - ((rise * stepX + 128) >> 8));
    store<u8>(end, rise - 1, 4);
    store<u8>(end, rise + ((rise * spread) >> 8) + slack, 5);
    store<u8>(end, min(255, max(0, -down)), 6);
    store<u8>(end, min(255, max(0, down)), 7);
    const back = -down - rise;
    store<u8>(end, back < 0 ? 255 : min(255, max(0, back - ((rise * spread) >> 8) - slack)), 8);
    end += SUN_STEP_BYTES;
  }
  return end;
}

function shadeOnGround(highs: usize, lows: usize, list: usize, end: usize): v128 {
  let shade = i8x16.splat(0);
  for (let step = list; step < end; step += SUN_STEP_BYTES) {
    const offset = load<i32>(step);
    const isUnder = i8x16.gt_u(v128.load(highs + offset), v128.load8_splat(step, 4));
    shade = v128.or(shade, v128.and(isUnder, i8x16.le_u(v128.load(lows + offset), v128.load8_splat(step, 5))));
  }
  return shade;
}

function shadeOnThings(highs: usize, lows: usize, heights: usize, depths: usize, list: usize, end: usize): v128 {
  const height = v128.load(heights);
  const depth = v128.load(depths);
  const deepest = inline.always(highestOf(depth));
  const start = inline.always(trueHeights(height, depth));
  let shade = i8x16.splat(0);
  for (let step = list; step < end; step += SUN_STEP_BYTES) {
    const offset = load<i32>(step);
    const isUnder = i8x16.gt_u(v128.load(highs + offset), i8x16.add_sat_u(start, v128.load8_splat(step, 4)));
    const isOver = i8x16.le_u(v128.load(lows + offset), i8x16.add_sat_u(start, v128.load8_splat(step, 5)));
    if (<i32>load<u8>(step, 8) > deepest) {
      shade = v128.or(shade, v128.and(isUnder, isOver));
      continue;
    }
    const hasSameFoot = i8x16.eq(
      i8x16.sub_sat_u(v128.load(heights + offset), v128.load8_splat(step, 6)),
      i8x16.sub_sat_u(height, v128.load8_splat(step, 7)),
    );
    const isOwn = v128.and(hasSameFoot, i8x16.eq(v128.load(depths + offset), depth));
    shade = v128.or(shade, v128.andnot(v128.and(isUnder, isOver), isOwn));
  }
  return shade;
}

/**
 * Writes 255 to a pool where things shade it. The planes and `rowHighs` start at its top left, and reach as far as the
 * rays do in `rises` steps. `list` has `SUN_STEP_BYTES` for each of those.
 */
export function castSunShadows(
  pool: usize,
  width: i32,
  rows: i32,
  highs: usize,
  lows: usize,
  rowHighs: usize,
  heights: usize,
  depths: usize,
  stride: i32,
  rises: i32,
  stepX: i32,
  stepY: i32,
  spread: i32,
  slack: i32,
  list: usize,
): void {
  const pitch = (width + 15) & ~15;
  for (let row = 0; row < rows; row++) {
    const end = listSteps(list, rowHighs + row, stride, rises, stepX, stepY, spread, slack);
    for (let column = 0; column < width; column += 16) {
      const i = row * stride + column;
      const shade = v128.any_true(v128.load(heights + i))
        ? inline.always(shadeOnThings(highs + i, lows + i, heights + i, depths + i, list, end))
        : inline.always(shadeOnGround(highs + i, lows + i, list, end));
      v128.store(pool + row * pitch + column, shade);
    }
  }
}

/**
 * Gives each pixel the row that its lamps are added to: `shadeRow` where the pool or a cloud shades it, `rimRow` where
 * `edges` has the bit `rim`, and 0. `clouds` has each row of the tile twice over.
 */
export function startSunRows(
  tableRows: usize,
  rowsStride: i32,
  pool: usize,
  width: i32,
  rows: i32,
  edges: usize,
  stride: i32,
  rim: i32,
  clouds: usize,
  cloudsWidth: i32,
  cloudX: i32,
  cloudY: i32,
  cover: i32,
  shadeRow: i32,
  rimRow: i32,
): void {
  const pitch = (width + 15) & ~15;
  for (let row = 0; row < rows; row++) {
    const cloudRow = clouds + ((row + cloudY) & (CLOUDS_HEIGHT - 1)) * cloudsWidth * 2;
    for (let column = 0; column < width; column += 16) {
      let shade = v128.load(pool + row * pitch + column);
      if (cover)
        shade = v128.or(
          shade,
          i8x16.le_u(v128.load(cloudRow + ((column + cloudX) & (cloudsWidth - 1))), i8x16.splat(<i8>(cover - 1))),
        );
      const isInner = i8x16.eq(
        v128.and(v128.load(edges + row * stride + column), i8x16.splat(<i8>rim)),
        i8x16.splat(0),
      );
      const start = v128.bitselect(i8x16.splat(<i8>shadeRow), v128.andnot(i8x16.splat(<i8>rimRow), isInner), shade);
      const at = tableRows + row * rowsStride + column;
      v128.store(at, v128.bitselect(start, v128.load(at), inline.always(firstLanes(width - column))));
    }
  }
}
